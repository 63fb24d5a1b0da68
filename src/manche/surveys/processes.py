"""A survey's batches in processes on this machine."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, resource_tracker
from multiprocessing.connection import Connection

from loky import ProcessPoolExecutor

from manche.engine.errors import MancheError
from manche.surveys.batches import run_batch
from manche.surveys.task import Batch, Task
from manche.words import surveying, verdicts


class Processes:
    """`Workers` with a pool each: a pool breaks as a whole, and a death should cost one batch."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pools: dict[ProcessPoolExecutor, Future[Batch]] = {}  # each with its latest batch
        # Nothing is ever sent. The pipe closes when this process ends, however it ends.
        self._lifeline, self._held_end = Pipe(duplex=False)

    def size(self) -> int:
        return self._jobs

    def submit(self, task: Task, numbers: range, with_rows: bool) -> Future[Batch]:
        for pool in [pool for pool, batch in self._pools.items() if batch.done()]:
            try:
                self._pools[pool] = pool.submit(_run_in_worker, task, numbers, with_rows)
                return self._pools[pool]
            except BrokenExecutor:
                pool.shutdown()
                del self._pools[pool]
        try:
            with _safe_path(), _ctrl_c_held_back():
                pool = ProcessPoolExecutor(1, initializer=_start_worker, initargs=(self._lifeline,))
                self._pools[pool] = pool.submit(_run_in_worker, task, numbers, with_rows)
        except OSError as error:
            raise MancheError(surveying.NO_WORKER(cause=str(error))) from None
        return self._pools[pool]

    def close(self) -> None:
        while self._pools:
            self._pools.popitem()[0].shutdown(kill_workers=True)
        self._held_end.close()
        self._lifeline.close()


@contextmanager
def _safe_path() -> Iterator[None]:
    """Or else each new process would import a random.py that lies in the current folder."""
    before = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ["PYTHONSAFEPATH"] = before


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker inherits this, and so prints no traceback if Ctrl-C comes while it is starting."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # starting it lets the signal through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Connection) -> None:
    """Left alone, a worker of loky's outlives a parent that is killed."""

    def end_with_the_survey() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_the_survey, daemon=True).start()


def _run_in_worker(task: Task, numbers: range, with_rows: bool) -> Batch:
    try:
        return run_batch(task, numbers, with_rows)
    except MancheError:
        raise
    except Exception as error:
        raise MancheError(verdicts.SOLVER_FAILED(cause=repr(error))) from error
