"""The commands that read or change saved games."""

from argparse import Namespace
from dataclasses import asdict

from manche.cli.inputs import load_record, load_rules
from manche.cli.output import counted, print_json, print_record, tell
from manche.cli.records import heading
from manche.engine.errors import MancheError
from manche.engine.rules import Rules, built_in, differences
from manche.play.statistics import Statistics, statistics
from manche.play.store import Store
from manche.records.record import write_record


def export(arguments: Namespace) -> None:
    rules, store = load_rules(arguments.game), Store()
    game = store.load(rules)
    tell(*store.take_notices())
    if game is None:
        raise MancheError(f"There is no saved game of {rules.title}")
    print_record(write_record(game.record()))


def import_(arguments: Namespace) -> None:
    from manche.play.table import Table

    record = load_record(arguments.file, arguments.game)
    with Table() as table:
        before = table.saved_game(record.rules)
        at_stake = before is not None and before.at_stake
        table.open_record(record)
        failure = table.save_failure
        tell(*(notice for notice in table.take_notices() if notice != failure))
        if failure:
            # The table's advice to play on does not apply here.
            raise MancheError(f"Nothing was imported. {failure.partition(' You can')[0]}")
        print(f"Imported {heading(record)}, with {counted(len(record.moves), 'move')}.")
        if at_stake and table.game is not before:
            print("The unfinished game that it replaces counts as a loss.")


def stats(arguments: Namespace) -> None:
    store = Store()
    games = statistics(store.results())
    tell(*store.take_notices())
    if arguments.json:
        print_json(_by_name(games))
    else:
        from manche.terminal.text import statistics_text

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
