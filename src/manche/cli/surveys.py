"""The `survey` command."""

import re
import sys
from argparse import Namespace
from pathlib import Path

from manche.cli.inputs import load_rules
from manche.cli.output import is_terminal, print_json, show, tell
from manche.engine.deals import read_deal_number
from manche.engine.errors import MancheError, quoted
from manche.engine.typography import typewritten
from manche.surveys.running import Survey
from manche.surveys.survey import finish
from manche.surveys.task import Task, make_task
from manche.words import Argument, Fact, all_of, commands, formatted, say, sentences


def survey(arguments: Namespace) -> None:
    rules = load_rules(arguments.game)
    task = make_task(rules, arguments.player, arguments.seconds, arguments.nodes)
    deals = _deal_range(arguments.deals)
    if arguments.out == "-":
        raise MancheError(commands.OUT_NEEDS_FILE())
    work = Survey(task, [deals], None if arguments.out is None else Path(arguments.out))
    if work.tally.deals and is_terminal(sys.stderr):
        tell(commands.ALREADY_SURVEYED(file=arguments.out, count=work.tally.deals))
    try:
        finish(work, arguments.jobs, arguments.scheduler)
    except KeyboardInterrupt:
        stopped = commands.STOPPED(done=work.tally.deals, count=work.total)
        tell(sentences(stopped, commands.RUN_AGAIN() if arguments.out else None))
        raise
    (_print_json if arguments.json else _print_table)(work, deals)
    if work.first_forfeit:
        number, cause = work.first_forfeit
        tell(commands.FORFEITED(count=work.forfeits, deal=number, cause=cause))


def _deal_range(text: str) -> range:
    ends = re.split(r"-|\.\.|…| to ", typewritten(text).lower())
    if len(ends) > 2 or not all(end.strip() for end in ends):
        raise MancheError(commands.NOT_A_RANGE(text=quoted(text)))
    first, last = read_deal_number(ends[0]), read_deal_number(ends[-1])
    if first > last:
        raise MancheError(commands.BACKWARDS(first=last, last=first))
    return range(first, last + 1)


def _print_json(work: Survey, deals: range) -> None:
    about = {key: value for key, value in work.task.about.items() if key != "rules"}
    span = {"first": str(deals[0]), "last": str(deals[-1]), "deals": work.total}
    print_json(about | span | work.tally.counts | {"interval": work.tally.interval})


def _print_table(work: Survey, deals: range) -> None:
    task, counts = work.task, work.tally.counts
    show(_heading(task, deals))
    # As many decimals as the number of deals can bear.
    decimals = min(max(len(str(work.total - 1)) - 2, 1), 4)
    share, width = f".{decimals}%", len(say(work.total))
    names = {outcome: say(commands.OUTCOMES[outcome]()) for outcome in counts}
    column = max(map(len, names.values()))
    for outcome, count in counts.items():
        name, part = names[outcome], formatted(count / work.total, share)
        print(f"  {name:<{column}}  {say(count):>{width}}  {part:>{len(formatted(1, share))}}")
    low, high = (formatted(end, share) for end in work.tally.interval)
    interval = commands.WIDE_INTERVAL if counts.get("unknown") else commands.INTERVAL
    show(interval(outcome=commands.OUTCOMES[task.outcomes[0]](), low=low, high=high))


def _heading(task: Task, deals: range) -> Fact:
    name = str(task.player)
    player = commands.PLAYERS[name]() if name in commands.PLAYERS else name
    limits = [commands.SECONDS(seconds=task.seconds)] if task.seconds else []
    limits += [commands.NODES(count=task.nodes)] if task.nodes else []
    about: dict[str, Argument] = {"game": task.rules, "first": deals[0], "last": deals[-1]}
    if limits:
        return commands.LIMITED_SURVEY(**about, player=player, limits=all_of(limits))
    return commands.SURVEY(**about, player=player)
