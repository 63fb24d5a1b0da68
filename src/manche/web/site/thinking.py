"""Jobs for the second browser worker. The page carries them, and their answers, as text."""

import base64
import itertools
import pickle
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from manche.engine.errors import MancheError
from manche.web.site.trial import check_kernel
from manche.words import surveying, verdicts

T = TypeVar("T")

_ASK_EVERY = 0.05  # seconds: asking the page takes about a millisecond


class PageWorker:
    """A `Worker` whose jobs wait in `outbox`, by number. A number with None cancels that job."""

    def __init__(self) -> None:
        self.outbox: list[tuple[int, str | None]] = []
        self._futures: dict[int, Future[Any]] = {}
        self._numbers = itertools.count()

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        number = next(self._numbers)
        future: Future[T] = Future()
        self._futures[number] = future
        self.outbox.append((number, _packed((function, arguments))))
        future.add_done_callback(lambda _: self._forget(number))
        return future

    def settle(self, number: int, answer: str | None) -> None:
        """There is no answer if the worker died."""
        if future := self._futures.pop(number, None):
            died = (None, surveying.STOPPED())
            value, failure = _unpacked(answer) if answer else died
            future.set_exception(MancheError(failure)) if failure else future.set_result(value)

    def close(self) -> None:
        for future in list(self._futures.values()):
            future.cancel()

    def _forget(self, number: int) -> None:
        if self._futures.pop(number, None):
            self.outbox.append((number, None))


def think(job: str, wanted: Callable[[], bool]) -> str | None:
    """Runs a job, in the second worker. There is no answer if it was stopped."""
    asked, stopped = time.monotonic(), False

    def cancelled() -> bool:
        nonlocal asked, stopped
        if not stopped and time.monotonic() - asked > _ASK_EVERY:
            asked, stopped = time.monotonic(), not wanted()
        return stopped

    try:
        check_kernel()
        function, arguments = _unpacked(job)
        answer = _packed((function(*arguments, cancelled=cancelled), None))
    except Exception as error:
        unforeseen = verdicts.SOLVER_FAILED(cause=repr(error))
        answer = _packed((None, error.fact if isinstance(error, MancheError) else unforeseen))
    return None if stopped else answer


def _packed(value: object) -> str:
    return base64.b64encode(pickle.dumps(value)).decode()


def _unpacked(text: str) -> Any:
    return pickle.loads(base64.b64decode(text))
