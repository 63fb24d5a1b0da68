"""Thinking in another process, so that no table waits for it."""

import itertools
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from manche.engine.errors import MancheError
from manche.words import Fact, surveying, verdicts

T = TypeVar("T")

_MOST_TRIES = 2


@dataclass
class _Job:
    call: tuple[Callable[..., Any], tuple[Any, ...]]
    future: Future[Any]
    tries: int = 1


class ProcessWorker:
    """A `Worker` that starts on first use, is started again if it dies, and ends when this
    process does. Its futures call back on another thread.
    """

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._process: subprocess.Popen[bytes] | None = None
        self._jobs: dict[int, _Job] = {}
        self._numbers = itertools.count()

    def submit(self, function: Callable[..., T], *arguments: Any) -> Future[T]:
        job = _Job((function, arguments), Future())
        number = next(self._numbers)
        with self._lock:
            self._jobs[number] = job
            self._send(number, job)
        job.future.add_done_callback(lambda _: self._forget(number))
        return job.future

    def close(self) -> None:
        with self._lock:
            worker, self._process = self._process, None
            jobs, self._jobs = self._jobs, {}
        for job in jobs.values():
            job.future.cancel()
        if worker:
            worker.kill()
            worker.wait()

    def _forget(self, number: int) -> None:
        with self._lock:
            job = self._jobs.pop(number, None)
            if job and job.future.cancelled():
                self._write((number, None))

    def _send(self, number: int, job: _Job) -> None:
        try:
            self._process = self._process or self._start()
        except OSError as error:
            _settle(job.future, None, verdicts.SOLVER_NOT_STARTED(cause=str(error)))
        else:
            self._write((number, job.call))

    def _write(self, message: object) -> None:
        if self._process and self._process.stdin:
            # If the worker has died, `_listen` notices and sends the job again.
            with suppress(OSError):
                self._process.stdin.write(pickle.dumps(message))
                self._process.stdin.flush()

    def _start(self) -> subprocess.Popen[bytes]:
        # A group of its own keeps the terminal's Ctrl-C away from the worker.
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", "manche.desktop.jobs"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._listen, args=(worker,), daemon=True).start()
        return worker

    def _listen(self, worker: subprocess.Popen[bytes]) -> None:
        assert worker.stdout
        # The end of the pipe, or an answer cut short, which can fail to unpickle in any way.
        with suppress(Exception):
            while True:
                number, value, failure = pickle.load(worker.stdout)
                if job := self._jobs.get(number):
                    _settle(job.future, value, failure)
        worker.kill()
        with self._lock:
            with suppress(OSError), worker:  # closes the pipes and waits
                pass
            if worker is self._process:
                self._process = None
                self._try_again()

    def _try_again(self) -> None:
        for number, job in list(self._jobs.items()):
            job.tries += 1
            if job.tries > _MOST_TRIES:
                _settle(job.future, None, surveying.STOPPED())
            else:
                self._send(number, job)


def _settle(future: Future[T], value: T, failure: Fact | None) -> None:
    with suppress(InvalidStateError):  # it was cancelled meanwhile
        if failure is None:
            future.set_result(value)
        else:
            future.set_exception(MancheError(failure))
