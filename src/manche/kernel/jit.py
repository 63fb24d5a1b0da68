"""How functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit, types

F = TypeVar("F", bound=Callable[..., Any])

# Nothing here allocates, and only compiled code calls it.
_OPTIONS = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
}


def compiled(function: F) -> F:
    return cast(F, _with_wide_integers(njit(**_OPTIONS)(function)))


def inlined(function: F) -> F:
    """For a small function on the hot path."""
    return cast(F, _with_wide_integers(njit(forceinline=True, **_OPTIONS)(function)))


def spliced(function: F) -> F:
    """For a function that returns structs, which Numba can do only by pasting it in its caller."""
    return cast(F, njit(inline="always", **_OPTIONS)(function))


def _with_wide_integers(dispatcher: Any) -> Any:
    """Makes every `int` argument 64 bits. Numba would compile a copy for each width and literal."""
    template_for = dispatcher.get_call_template

    def widened(kind: Any) -> Any:
        return types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)

    dispatcher.get_call_template = lambda kinds, named: template_for(
        tuple(map(widened, kinds)), named
    )
    return dispatcher
