"""The commands that read or change saved games."""

from argparse import Namespace
from dataclasses import asdict

from manche.cli.inputs import load_record, load_rules
from manche.cli.output import print_json, print_record, tell
from manche.desktop import open_table
from manche.engine.errors import MancheError
from manche.engine.rules import Rules, built_in, differences
from manche.play import opening, wording
from manche.play.steps import GiveUp, Opened
from manche.records.record import write_record
from manche.store.statistics import Statistics, statistics
from manche.terminal.line.console import Console
from manche.terminal.text import statistics_text


def export(arguments: Namespace) -> None:
    rules = load_rules(arguments.game)
    with open_table() as table:
        game = table.store.load(rules)
        tell(*wording.notices(table))
    if game is None:
        raise MancheError(f"There is no saved game of {rules.title}")
    print_record(write_record(game.record()))


def import_(arguments: Namespace) -> None:
    record = load_record(arguments.file, arguments.game)
    with open_table() as table:
        step = opening.open_record(table, record)
        while isinstance(step, GiveUp) and Console().agrees(step):
            step = step.agree()
        tell(*wording.notices(table))
        if failure := table.saves.failure:
            raise MancheError(f"Nothing was imported. Saving failed ({failure.cause}).")
    if not isinstance(step, Opened):
        print("Nothing was imported.")
        return
    print(wording.words(step))
    if step.lost:
        print(wording.fate(step.lost))


def stats(arguments: Namespace) -> None:
    with open_table() as table:
        games = statistics(table.store.results())
        tell(*wording.notices(table))
    if arguments.json:
        print_json(_by_name(games))
    else:
        print(statistics_text(games).rstrip())


def _by_name(games: dict[Rules, Statistics]) -> dict[str, object]:
    named: dict[str, object] = {}
    # House rules may share a name, with each other or with a built-in game, which goes first.
    for rules in sorted(games, key=lambda rules: built_in(rules) is None):
        name, figures = rules.name, asdict(games[rules]) | {"rate": games[rules].rate}
        while name in named:
            name += "+"
        named[name] = figures if built_in(rules) else figures | {"rules": differences(rules)}
    return named
