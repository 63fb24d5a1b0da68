"""The `survey` command."""

import re
import sys
from argparse import Namespace
from pathlib import Path

from manche.cli.inputs import load_rules
from manche.cli.output import is_terminal, print_json, tell
from manche.engine.deals import read_deal_number
from manche.engine.errors import MancheError, counted, printable, quoted
from manche.engine.typography import typewritten
from manche.surveys.running import Survey
from manche.surveys.survey import finish
from manche.surveys.task import Task, make_task


def survey(arguments: Namespace) -> None:
    rules = load_rules(arguments.game)
    task = make_task(rules, arguments.player, arguments.seconds, arguments.nodes)
    deals = _deal_range(arguments.deals)
    if arguments.out == "-":
        raise MancheError("--out needs a file to write and resume from, not -")
    work = Survey(task, [deals], None if arguments.out is None else Path(arguments.out))
    if work.tally.deals and is_terminal(sys.stderr):
        tell(f"{arguments.out} has {work.tally.deals:,} of these deals already.")
    try:
        finish(work, arguments.jobs, arguments.scheduler)
    except KeyboardInterrupt:
        resume = " Run the same command to go on." if arguments.out else ""
        tell(f"Stopped after {work.tally.deals:,} of {counted(work.total, 'deal')}.{resume}")
        raise
    (_print_json if arguments.json else _print_table)(work, deals)
    if work.first_forfeit:
        number, cause = work.first_forfeit
        tell(f"The player forfeited {counted(work.forfeits, 'deal')}. Deal {number}: {cause}")


def _deal_range(text: str) -> range:
    ends = re.split(r"-|\.\.|…| to ", typewritten(text).lower())
    if len(ends) > 2 or not all(end.strip() for end in ends):
        raise MancheError(f"--deals takes the first and last deal, like 1-1000, not {quoted(text)}")
    first, last = read_deal_number(ends[0]), read_deal_number(ends[-1])
    if first > last:
        raise MancheError(f"--deals runs backwards: write {last}-{first}")
    return range(first, last + 1)


def _print_json(work: Survey, deals: range) -> None:
    about = {key: value for key, value in work.task.about.items() if key != "rules"}
    span = {"first": str(deals[0]), "last": str(deals[-1]), "deals": work.total}
    print_json(about | span | work.tally.counts | {"interval": work.tally.interval})


def _print_table(work: Survey, deals: range) -> None:
    task, counts = work.task, work.tally.counts
    print(f"{task.rules.title}, deals {deals[0]} to {deals[-1]}, by {_player(task)}")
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


def _player(task: Task) -> str:
    names: dict[object, str] = {"solver": "the solver", "coach": "the coach's hints"}
    limits = [f"{task.seconds:g} s"] if task.seconds else []
    limits += [counted(task.nodes, "node")] if task.nodes else []
    name = names.get(task.player, printable(str(task.player)))
    return f"{name} at {' and '.join(limits)} a deal" if limits else name
