"""A survey from start to finish."""

from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from pathlib import Path

from manche.survey.backlog import Backlog
from manche.survey.crews import Crew
from manche.survey.ledger import Ledger
from manche.survey.tally import Tally
from manche.survey.task import Batch, Task

# On Windows, a wait without a limit does not notice Ctrl-C.
_WAIT_SECONDS = 0.2


class Survey:
    """Making one reads `out`, so that `tally` starts with the deals that are there already."""

    def __init__(self, task: Task, deals: range, out: Path | None = None) -> None:
        self.task = task
        self.total = deals.stop - deals.start
        self.tally = Tally(task.outcomes)
        self._ledger = None if out is None else Ledger(out, task)
        self._backlog = Backlog(deals, self._ledger.resume() if self._ledger else (), self.tally)

    @property
    def finished(self) -> bool:
        return self.tally.deals == self.total

    def run(self, crew: Crew, on_progress: Callable[[], None] = lambda: None) -> None:
        """Does the deals that are left, writing each batch to `out` as it comes in."""
        backlog = self._backlog
        busy: set[Future[Batch]] = set()
        while busy or backlog.left:
            size = crew.size()
            while backlog.left and len(busy) < size:
                busy.add(crew.submit(self.task, backlog.take(size)))
            done, busy = wait(busy, _WAIT_SECONDS, FIRST_COMPLETED)
            for future in sorted(done, key=lambda future: future.exception() is not None):
                batch = future.result()
                if self._ledger:
                    self._ledger.add(batch)
                self.tally.add(batch.codes)
                backlog.learn_from(batch)
                on_progress()
