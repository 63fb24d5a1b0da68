"""The `survey` command."""

import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from manche.cli.inputs import load_rules
from manche.cli.output import is_terminal, print_json, tell
from manche.engine.deals import read_deal_number
from manche.engine.errors import MancheError, counted, quoted
from manche.engine.typography import typewritten
from manche.surveys.running import Survey
from manche.surveys.task import Task
from manche.surveys.workers import Workers, local_workers


def survey(arguments: Namespace) -> None:
    task = Task(load_rules(arguments.game), arguments.player, arguments.seconds)
    deals = _deal_range(arguments.deals)
    if arguments.out == "-":
        raise MancheError("--out needs a file to write and resume from, not -")
    work = Survey(task, deals, None if arguments.out is None else Path(arguments.out))
    if work.tally.deals and is_terminal(sys.stderr):
        tell(f"{arguments.out} has {work.tally.deals:,} of these deals already.")
    try:
        if not work.finished:
            with closing(_workers(arguments)) as workers, _progress_bar(work) as on_progress:
                work.run(workers, on_progress)
    except KeyboardInterrupt:
        resume = " Run the same command to go on." if arguments.out else ""
        tell(f"Stopped after {work.tally.deals:,} of {counted(work.total, 'deal')}.{resume}")
        raise
    (_print_json if arguments.json else _print_table)(work, deals)


def _deal_range(text: str) -> range:
    ends = re.split(r"-|\.\.|…| to ", typewritten(text).lower())
    if len(ends) > 2 or not all(end.strip() for end in ends):
        raise MancheError(f"--deals takes the first and last deal, like 1-1000, not {quoted(text)}")
    first, last = read_deal_number(ends[0]), read_deal_number(ends[-1])
    if first > last:
        raise MancheError(f"--deals runs backwards: write {last}-{first}")
    return range(first, last + 1)


def _workers(arguments: Namespace) -> Workers:
    if arguments.scheduler is not None:
        from manche.surveys.cluster import Cluster

        return Cluster(arguments.scheduler, tell)
    return local_workers(arguments.jobs)


@contextmanager
def _progress_bar(work: Survey) -> Iterator[Callable[[], None]]:
    if not is_terminal(sys.stderr):
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

    columns = (
        BarColumn(bar_width=None),
        TextColumn("{task.completed:,}/{task.total:,}"),
        TextColumn("{task.description}"),
        TimeRemainingColumn(),
    )
    console = Console(stderr=True)
    console.width -= 3  # if the terminal's ^C wrapped, the bar would be left on the screen
    with Progress(*columns, console=console, transient=True, refresh_per_second=4) as progress:
        bar = progress.add_task("", total=work.total, completed=work.tally.deals)

        def show() -> None:
            counts = ", ".join(f"{n:,} {outcome}" for outcome, n in work.tally.counts.items())
            progress.update(bar, completed=work.tally.deals, description=counts)

        show()
        yield show


def _print_json(work: Survey, deals: range) -> None:
    task = work.task
    about: dict[str, object] = {"game": task.rules.name, "player": task.player}
    if task.player == "solver":
        about["seconds"] = task.seconds
    span = {"first": str(deals[0]), "last": str(deals[-1]), "deals": work.total}
    print_json(about | span | work.tally.counts | {"interval": work.tally.interval})


def _print_table(work: Survey, deals: range) -> None:
    task, counts = work.task, work.tally.counts
    by_solver = task.player == "solver"
    player = f"the solver at {task.seconds:g} s a deal" if by_solver else "the coach's hints"
    print(f"{task.rules.title}, deals {deals[0]} to {deals[-1]}, by {player}")
    # As many decimals as the number of deals can bear.
    decimals = min(max(len(str(work.total - 1)) - 2, 1), 4)
    width = len(f"{work.total:,}")
    for outcome, count in counts.items():
        print(
            f"  {outcome:<10}  {count:>{width},}  {count / work.total:{decimals + 5}.{decimals}%}"
        )
    low, high = (f"{end:.{decimals}%}" for end in work.tally.interval)
    both_ways = ", counting unknown deals both ways" if counts.get("unknown") else ""
    print(f"{task.outcomes[0].capitalize()}: {low} to {high} (95% interval{both_ways})")
