"""All that the solver needs of a WebAssembly host."""

from typing import Protocol

from manche.engine.errors import MancheError

PAGE = 1 << 16


class SolverError(MancheError):
    """The kernel trapped, or could not be loaded. It says nothing about the position."""


class NoHostError(MancheError):
    """This Python cannot run WebAssembly."""


class NoMemoryError(MancheError, MemoryError):
    """The system refused an instance its memory."""


class Instance(Protocol):
    """The kernel with a memory of its own, for one thread at a time. Dropping it frees that."""

    def write(self, address: int, data: bytes) -> None: ...

    def read(self, address: int, size: int) -> bytes: ...

    def work(self) -> None:
        """Calls the module's one export. Raises `SolverError` if it traps."""


class Kernel(Protocol):
    def instantiate(self, pages: int) -> Instance:
        """With that much memory, or `NoMemoryError`."""
