"""How functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from manche.solver.compiling import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

# Nothing here allocates, so reference counts are left out: they cost more than the search.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_njit: Any = numba.njit
_config: Any = numba.config


def compiled(function: F) -> F:
    """For a function that only compiled code calls."""
    return cast(F, _njit(no_cpython_wrapper=True, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """For a small function on the hot path."""
    return cast(F, _njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def spliced(function: F) -> F:
    """For a large function with one caller, which would otherwise be optimised twice over."""
    return cast(F, _njit(inline="always", **_OPTIONS)(function))


def entry(function: F) -> F:
    """For a function that Python calls. It is cached on disk with all that it calls."""
    folder = cache_folder()
    # Numba reads this setting as it decorates. Restore it for the host program's own functions.
    theirs, _config.CACHE_DIR = _config.CACHE_DIR, str(folder)
    try:
        return cast(F, _njit(cache=folder is not None, nogil=True, **_OPTIONS)(function))
    finally:
        _config.CACHE_DIR = theirs
