"""Surveys from Python."""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path

from manche.engine.deals import read_deal_number
from manche.engine.errors import MancheError, quoted
from manche.engine.moves import Move
from manche.engine.position import View
from manche.engine.rules import Rules, find_rules
from manche.surveys.cluster import Cluster, check_scheduler
from manche.surveys.progress import progress_bar
from manche.surveys.rows import Row
from manche.surveys.running import Survey
from manche.surveys.task import make_task
from manche.surveys.workers import MOST_JOBS, Workers, local_workers
from manche.words import reading

_MOST_ROWS = 10**7  # some gigabytes


@dataclass(frozen=True, slots=True)
class SurveyResult:
    rows: list[Row]  # in the order of the deals that were given
    interval: tuple[float, float]
    _summary: str

    def __repr__(self) -> str:
        low, high = self.interval
        return f"<Survey {self._summary}; interval {low:.1%} to {high:.1%}>"


def survey(
    game: str | Rules,
    deals: Iterable[int | str],
    player: str | Callable[[View], Move | str | Sequence[Move | str] | None] = "solver",
    *,
    seconds: float | None = None,
    nodes: int | None = None,
    jobs: int | None = None,
    scheduler: object = None,
    out: str | os.PathLike[str] | None = None,
) -> SurveyResult:
    """Tries each deal, on all cores. The options are those of `manche survey`.

    `player` is "solver", "coach", or a function that takes a `View` and returns a move, a
    sequence of moves, or None to give up. A function runs in other processes. `scheduler` is a Dask
    cluster, a client of one, or its address.
    """
    task, numbers = make_task(find_rules(game), player, seconds, nodes), _numbers(deals)
    if jobs is not None and (type(jobs) is not int or not 1 <= jobs <= MOST_JOBS):
        raise MancheError(f"jobs must be a whole number from 1 to {MOST_JOBS}, not {quoted(jobs)}")
    if scheduler is not None:
        check_scheduler(scheduler)
        if jobs is not None:
            raise MancheError("jobs cannot go with scheduler, as a cluster has its own workers")
    if not isinstance(out, str | os.PathLike | None):
        raise MancheError(reading.TAKES_PATH(name="out", text=quoted(out)))
    found: dict[int, Row] = {}
    work = Survey(task, _spans(numbers), None if out is None else Path(out), found)
    finish(work, jobs, scheduler)
    rows = [found[number] for number in numbers]
    forfeits = sum(bool(row.get("cause")) for row in rows)
    summary = f"of {task.rules.name}: {work.tally.as_fact()}"
    summary += f" ({forfeits:,} forfeited)" * bool(forfeits)
    return SurveyResult(rows, work.tally.interval, summary)


def finish(work: Survey, jobs: int | None, scheduler: object) -> None:
    """Does the deals that are left, here or on a cluster, with a progress bar."""
    if not work.finished:
        with closing(_workers(jobs, scheduler)) as workers, progress_bar(work) as on_progress:
            work.run(workers, on_progress)


def _workers(jobs: int | None, scheduler: object) -> Workers:
    return local_workers(jobs) if scheduler is None else Cluster(scheduler)


def _numbers(deals: Iterable[int | str]) -> Sequence[int]:
    """Each once, in the order given."""
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise MancheError(f"deals takes deal numbers, like range(1, 1001), not {quoted(deals)}")
    given = (
        deals[: _MOST_ROWS + 1] if isinstance(deals, range) else [*islice(deals, _MOST_ROWS + 1)]
    )
    if len(given) > _MOST_ROWS:
        raise MancheError(f"Over {_MOST_ROWS:,} rows would fill the memory: use manche survey")
    if not given:
        raise MancheError("There are no deals to survey")
    return list(dict.fromkeys(map(read_deal_number, given)))


def _spans(numbers: Sequence[int]) -> list[range]:
    runs = groupby(enumerate(sorted(numbers)), key=lambda item: item[1] - item[0])
    stretches = ([number for _, number in run] for _, run in runs)
    return [range(stretch[0], stretch[-1] + 1) for stretch in stretches]
