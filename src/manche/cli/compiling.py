"""The wait for the solver to load, or on its first use to compile."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor, wait

from manche.cli.output import INTERRUPTED, is_terminal, tell
from manche.solver.compiling import is_compiled, warm_up


def announce_compile() -> None:
    if is_terminal(sys.stderr) and not is_compiled():
        tell("Compiling the solver. This happens once, and takes up to a minute.")


def load_solver() -> None:
    """On another thread, because the compiler delays Ctrl-C or turns it into a traceback."""
    announce_compile()
    with ThreadPoolExecutor(1) as pool:
        try:
            loading = pool.submit(warm_up)
            while not wait([loading], 0.1).done:  # on Windows, an endless wait is deaf to Ctrl-C
                pass
        except KeyboardInterrupt:
            os._exit(INTERRUPTED)  # nothing is unsaved, and the thread cannot be stopped
    loading.result()
