"""Who does a survey's batches: this process, or others."""

from concurrent.futures import Future
from typing import Protocol

from loky import cpu_count

from manche.surveys.processes import Processes
from manche.surveys.task import Batch, Task, run_batch


class Workers(Protocol):
    def size(self) -> int:
        """How many batches they should have in hand at once."""

    def submit(self, task: Task, numbers: range) -> Future[Batch]:
        """The future fails with `BrokenExecutor` if its worker died, or else a `MancheError`."""

    def close(self) -> None:
        """Stops at once, without waiting for batches."""


def local_workers(jobs: int | None = None) -> Workers:
    """One for each core that this process may use, unless `jobs` says how many."""
    jobs = jobs or cpu_count()
    return _ThisProcess() if jobs == 1 else Processes(jobs)


class _ThisProcess:
    def size(self) -> int:
        return 1

    def submit(self, task: Task, numbers: range) -> Future[Batch]:
        future: Future[Batch] = Future()
        future.set_result(run_batch(task, numbers))
        return future

    def close(self) -> None:
        pass
