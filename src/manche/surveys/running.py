"""A survey from start to finish."""

import json
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from pathlib import Path

from manche.engine.errors import MancheError
from manche.surveys.backlog import Backlog
from manche.surveys.out_file import OutFile
from manche.surveys.rows import Row
from manche.surveys.tally import Tally
from manche.surveys.task import Batch, Task
from manche.surveys.workers import Workers
from manche.words import surveying

# On Windows, a wait without a limit does not notice Ctrl-C.
_WAIT_SECONDS = 0.2


class Survey:
    """Making one reads `out`, so that `tally` starts with the deals that are there already."""

    def __init__(
        self,
        task: Task,
        spans: Sequence[range],
        out: Path | None = None,
        rows: dict[int, Row] | None = None,
    ) -> None:
        """`spans` are the deals, ascending. If `rows` is given, it is filled by deal number."""
        self.task = task
        self.total = sum(span.stop - span.start for span in spans)
        self.tally = Tally(task.outcomes)
        # Of the deals that a guest forfeits in this run: how many, and the lowest with its cause.
        self.forfeits = 0
        self.first_forfeit: tuple[int, str] | None = None
        self._rows = rows
        self._out = None if out is None else OutFile(out, task, rows)
        self._backlog = Backlog(spans, self._out.resume() if self._out else (), self.tally)

    @property
    def finished(self) -> bool:
        return self.tally.deals == self.total

    def run(self, workers: Workers, on_progress: Callable[[], None] = lambda: None) -> None:
        """Does the deals that are left, writing each batch to `out` as it comes in."""
        backlog, with_rows = self._backlog, self._out is not None or self._rows is not None
        busy: dict[Future[Batch], range] = {}
        retried: set[range] = set()
        while busy or backlog.left:
            size = workers.size()
            while backlog.left and len(busy) < size:
                numbers = backlog.take(size)
                busy[workers.submit(self.task, numbers, with_rows)] = numbers
            done, _ = wait(busy, _WAIT_SECONDS, FIRST_COMPLETED)
            for future in sorted(done, key=lambda future: future.exception() is not None):
                numbers = busy.pop(future)
                if isinstance(future.exception(), BrokenExecutor):
                    if numbers in retried:
                        raise MancheError(surveying.STOPPED())
                    retried.add(numbers)
                    busy[workers.submit(self.task, numbers, with_rows)] = numbers
                    continue
                self._take_in(future.result())
                on_progress()

    def _take_in(self, batch: Batch) -> None:
        if self._out:
            self._out.add(batch)
        if self._rows is not None:
            self._rows.update(enumerate(map(json.loads, batch.lines.splitlines()), batch.first))
        if batch.forfeits:
            self.forfeits += len(batch.forfeits)
            self.first_forfeit = min(batch.forfeits[0], self.first_forfeit or batch.forfeits[0])
        self.tally.add(batch.codes)
        self._backlog.learn_from(batch)
