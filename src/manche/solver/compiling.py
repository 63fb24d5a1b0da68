"""Where the compiled search is cached, and whether it is ready. This loads no compiler."""

import hashlib
import importlib.util
import os
import sys
import tempfile
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

_KERNEL = Path(__file__).with_name("kernel")
_READY = "ready"
_lock = threading.Lock()
_warm = False


def _fingerprint() -> str:
    """Numba checks only a function's own file, and would miss a change to one that it calls."""
    digest = hashlib.sha256(f"{sys.version} {os.environ.get('NUMBA_BOUNDSCHECK')}".encode())
    sources = sorted(_KERNEL.glob("*.py"))
    numba = importlib.util.find_spec("numba")
    for path in sources + ([Path(numba.origin)] if numba and numba.origin else []):
        digest.update(f"{path} {path.stat().st_mtime_ns}".encode(errors="replace"))
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def cache_folder() -> Path | None:
    """Beside the package, else in the user's cache. None if neither can be written."""
    from platformdirs import user_cache_path

    name = f"compiled-{_fingerprint()}"
    for parent in (_KERNEL / "__pycache__", user_cache_path("manche", appauthor=False)):
        with suppress(OSError):
            (parent / name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=parent / name).close()
            return parent / name
    return None


def is_compiled() -> bool:
    """Whether the solver starts in about a second. If not, its first use compiles it."""
    folder = cache_folder()
    return _warm or (folder is not None and (folder / _READY).exists())


def warm_up() -> None:
    """Loads the compiled search, compiling it if this installation has not yet."""
    global _warm
    if _warm:
        return
    with _lock:
        from manche.solver.workspace import load_compiled

        # If the cache cannot be written, as on a full disk, the compiled code is still in memory.
        with suppress(OSError):
            load_compiled()
            if folder := cache_folder():
                (folder / _READY).touch()
        _warm = True
