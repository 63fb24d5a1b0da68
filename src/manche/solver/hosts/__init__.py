"""What runs kernel.wasm: wasmtime on the desktop, and under Pyodide the browser itself.

Nothing is loaded until the first search.
"""

import atexit
import sys
from functools import cache
from pathlib import Path

from manche.solver.hosts.interface import Kernel, NoHostError, SolverError
from manche.words import verdicts

MODULE_PATH = Path(__file__).parents[1] / "kernel.wasm"
_IN_BROWSER = sys.platform == "emscripten"
# For one instance. A module can address 4 GB, and a phone has far less to give.
MOST_MEMORY = (128 if _IN_BROWSER else 4000) << 20


@cache
def load_kernel(path: Path) -> Kernel:
    try:
        code = path.read_bytes()
    except OSError as error:
        raise SolverError(
            verdicts.KERNEL_UNREAD(file=path.name, cause=str(error.strerror))
        ) from error
    if _IN_BROWSER:
        from manche.solver.hosts.browser import BrowserKernel

        return BrowserKernel(code)
    try:
        from manche.solver.hosts.desktop import DesktopKernel
    except (ImportError, OSError, RuntimeError) as error:  # wasmtime loads a native library
        raise NoHostError(verdicts.NO_HOST(cause=str(error))) from error
    return DesktopKernel(code)


# Later in Python's exit, wasmtime can no longer free its objects, and complains.
atexit.register(load_kernel.cache_clear)
