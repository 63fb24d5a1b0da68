"""What the coach is working out about the present position, and has worked out."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Protocol, TypeVar

from manche.coach.hints import Advice
from manche.coach.outlook import Outlook
from manche.engine.moves import Move
from manche.engine.position import Position
from manche.play.steps import succeeded

T = TypeVar("T")


class Worker(Protocol):
    """Thinks elsewhere, so that no move waits."""

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        """Runs a module's function. Cancelling stops it, and it fails only with `MancheError`."""

    def close(self) -> None: ...


def answered(value: T) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(value)
    return future


class AtOnce:
    """A `Worker` for a command that has nothing else to do meanwhile."""

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        return answered(function(*arguments))

    def close(self) -> None: ...


class Analysis:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._asked: dict[tuple[object, ...], Future[Any]] = {}
        # Lines already found, kept for as long as the player stays on them.
        self.hints: dict[Position, Advice] = {}
        self.outlooks: dict[Position, Outlook] = {}
        self.win: dict[Position, Advice] = {}  # the one that is being shown, in order
        self.advised: Move | None = None  # what the player was told to play in this position

    def ask(self, job: Callable[..., T], *about: object) -> Future[T]:
        """Each question is put once while the position stands, unless it fails."""
        future = self._asked.get((job, *about))
        if future is None or (future.done() and not succeeded(future)):
            future = self._asked[job, *about] = self._worker.submit(job, *about)
        return future

    def knows(self, job: Callable[..., T], *about: object) -> bool:
        future = self._asked.get((job, *about))
        return future is not None and succeeded(future)

    def pending(self) -> Future[Any] | None:
        """Any question that the worker has yet to answer."""
        return next((future for future in self._asked.values() if not future.done()), None)

    def position_changed(self) -> None:
        self.advised = None
        asked, self._asked = self._asked, {}
        for future in asked.values():
            future.cancel()
