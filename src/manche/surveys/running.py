"""A survey from start to finish."""

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from pathlib import Path

from manche.engine.errors import MancheError
from manche.surveys.backlog import Backlog
from manche.surveys.out_file import OutFile
from manche.surveys.tally import Tally
from manche.surveys.task import Batch, Task
from manche.surveys.workers import Workers

# On Windows, a wait without a limit does not notice Ctrl-C.
_WAIT_SECONDS = 0.2


class Survey:
    """Making one reads `out`, so that `tally` starts with the deals that are there already."""

    def __init__(self, task: Task, deals: range, out: Path | None = None) -> None:
        self.task = task
        self.total = deals.stop - deals.start
        self.tally = Tally(task.outcomes)
        self._out = None if out is None else OutFile(out, task)
        self._backlog = Backlog(deals, self._out.resume() if self._out else (), self.tally)

    @property
    def finished(self) -> bool:
        return self.tally.deals == self.total

    def run(self, workers: Workers, on_progress: Callable[[], None] = lambda: None) -> None:
        """Does the deals that are left, writing each batch to `out` as it comes in."""
        backlog = self._backlog
        busy: dict[Future[Batch], range] = {}
        retried: set[range] = set()
        while busy or backlog.left:
            size = workers.size()
            while backlog.left and len(busy) < size:
                numbers = backlog.take(size)
                busy[workers.submit(self.task, numbers)] = numbers
            done, _ = wait(busy, _WAIT_SECONDS, FIRST_COMPLETED)
            for future in sorted(done, key=lambda future: future.exception() is not None):
                numbers = busy.pop(future)
                if isinstance(future.exception(), BrokenExecutor):
                    if numbers in retried:
                        raise MancheError("The solver stopped unexpectedly. Try again")
                    retried.add(numbers)
                    busy[workers.submit(self.task, numbers)] = numbers
                    continue
                batch = future.result()
                if self._out:
                    self._out.add(batch)
                self.tally.add(batch.codes)
                backlog.learn_from(batch)
                on_progress()
