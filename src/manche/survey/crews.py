"""Who does a survey's batches: this process, or workers on this machine."""

import os
from concurrent.futures import Future
from typing import Protocol

from manche.play.thinker import Thinker, answered
from manche.survey.task import Batch, Task, run_batch


class Crew(Protocol):
    def size(self) -> int:
        """How many batches it should have in hand at once."""

    def submit(self, task: Task, numbers: range) -> Future[Batch]:
        """The future fails only with a `MancheError`, or is cancelled."""

    def close(self) -> None:
        """Stops at once, without waiting for batches."""


def local_crew(jobs: int | None = None) -> Crew:
    """One worker for each core that this process may use, unless `jobs` says how many."""
    if jobs is None:
        affinity = getattr(os, "sched_getaffinity", None)
        jobs = len(affinity(0)) if affinity else os.cpu_count() or 1
    return _Alone() if jobs == 1 else _Workers(jobs)


class _Alone:
    def size(self) -> int:
        return 1

    def submit(self, task: Task, numbers: range) -> Future[Batch]:
        return answered(run_batch(task, numbers))

    def close(self) -> None:
        pass


class _Workers:
    """A `Thinker` is spawned on first use, is replaced if it dies, and dies with its parent."""

    def __init__(self, jobs: int) -> None:
        self._jobs: dict[Thinker, Future[Batch] | None] = {Thinker(): None for _ in range(jobs)}

    def size(self) -> int:
        return len(self._jobs)

    def submit(self, task: Task, numbers: range) -> Future[Batch]:
        thinker = next(thinker for thinker, job in self._jobs.items() if job is None or job.done())
        job = self._jobs[thinker] = thinker.submit(run_batch, task, numbers)
        return job

    def close(self) -> None:
        for thinker in self._jobs:
            thinker.close()
