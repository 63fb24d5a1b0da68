"""The commands that read or change saved games."""

import os
from argparse import Namespace
from pathlib import Path

from manche.cli.inputs import load_backup, load_record, load_rules
from manche.cli.output import print_json, print_record, tell
from manche.desktop import open_table
from manche.engine.errors import MancheError, printable
from manche.engine.rules import Rules, built_in, differences
from manche.play import backups, history, opening, wording
from manche.play.games import by_name
from manche.play.steps import Opened, Question
from manche.records.record import write_record
from manche.store.database import FILE_NAME
from manche.store.statistics import Statistics, statistics
from manche.terminal.line.console import Console
from manche.terminal.text import history_text

_KEYS: tuple[str, ...]
_KEYS = ("played", "won", "helped", "streak", "best_streak", "best_seconds", "fewest_moves", "rate")
_KEYS += ("average_seconds", "total_seconds")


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
        for step in opening.open_record(table, record):
            if isinstance(step, Question) and not Console().agrees(step):
                break
        tell(*wording.notices(table))
        if failure := table.saves.failure:
            raise MancheError(f"Nothing was imported. Saving failed ({failure.cause}).")
        if isinstance(step, Opened) and step.left:
            tell(wording.fate(step.left, history.place_of(table, step.left)))
    if not isinstance(step, Opened):
        print("Nothing was imported.")
        return
    print(wording.words(step))


def backup(arguments: Namespace) -> None:
    with open_table() as table:
        text, damaged = backups.back_up(table)
        tell(*wording.notices(table), *filter(None, [wording.left_out(damaged)]))
        if arguments.file == "-":
            print(text, end="")
            return
        try:
            # A link to a file is followed. One to a pipe, as /dev/stdout may be, leads to no name.
            path = Path(arguments.file)
            path = path if path.is_fifo() else Path(os.path.realpath(path))
            if path == (table.store.folder / FILE_NAME).resolve():
                raise MancheError("This is the store itself: name another file")
            if not arguments.force:
                backups.check_replaceable(table, path)
            backups.write_whole(path, text)
        except (MancheError, OSError, ValueError) as error:
            cause = "This is not a file name" if isinstance(error, ValueError) else error
            raise MancheError(f"{arguments.file}: {getattr(error, 'strerror', cause)}") from None
    print(printable(f"Backed up to {arguments.file}."))


def restore(arguments: Namespace) -> None:
    found = load_backup(arguments.file)
    with open_table() as table:
        done = backups.restore(table, found)
        tell(*wording.notices(table))
    Console().say(wording.words(done))


def stats(arguments: Namespace) -> None:
    with open_table() as table:
        results = table.store.results()
        tell(*wording.notices(table))
    if arguments.json:
        print_json(_by_name(statistics(results)))
    else:
        print(history_text(results))


def _by_name(games: dict[Rules, Statistics]) -> dict[str, object]:
    named: dict[str, object] = {}
    for name, rules in by_name(games).items():
        figures = {key: getattr(games[rules], key) for key in _KEYS}
        named[name] = figures if built_in(rules) else figures | {"rules": differences(rules)}
    return named
