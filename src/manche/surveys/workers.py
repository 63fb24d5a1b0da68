"""Who does a survey's batches: this process, or others."""

from concurrent.futures import Future
from typing import Protocol

from loky import cpu_count

from manche.surveys.batches import run_batch
from manche.surveys.guests import Guest
from manche.surveys.processes import Processes
from manche.surveys.referee import dismiss
from manche.surveys.task import Batch, Task

MOST_JOBS = 1024


class Workers(Protocol):
    def size(self) -> int:
        """How many batches they should have in hand at once."""

    def submit(self, task: Task, numbers: range, with_rows: bool) -> Future[Batch]:
        """The future fails with `BrokenExecutor` if its worker died, or else a `MancheError`."""

    def close(self) -> None:
        """Stops at once, without waiting for batches."""


def local_workers(jobs: int | None = None) -> Workers:
    """One for each core that this process may use, unless `jobs` says how many."""
    jobs = jobs or cpu_count()
    return _ThisProcess() if jobs == 1 else Processes(jobs)


class _ThisProcess:
    def __init__(self) -> None:
        self._player: object = None

    def size(self) -> int:
        return 1

    def submit(self, task: Task, numbers: range, with_rows: bool) -> Future[Batch]:
        self._player = task.player
        future: Future[Batch] = Future()
        future.set_result(run_batch(task, numbers, with_rows))
        return future

    def close(self) -> None:
        if isinstance(self._player, Guest):
            dismiss(self._player)
