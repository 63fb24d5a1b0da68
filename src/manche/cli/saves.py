"""The commands that read or change saved games."""

import os
from argparse import Namespace
from pathlib import Path

from manche.cli.inputs import load_backup, load_record, load_rules
from manche.cli.output import print_json, print_record, show, tell
from manche.desktop import open_table
from manche.engine.errors import MancheError
from manche.engine.rules import Rules, built_in, differences
from manche.play import backups, history, opening, wording
from manche.play.games import by_name
from manche.play.steps import Opened, Question
from manche.records import files
from manche.records.record import write_record
from manche.store.database import FILE_NAME
from manche.store.statistics import Statistics, statistics
from manche.terminal.line.console import Console
from manche.terminal.text import history_text
from manche.words import commands, reading, saves

_FIGURES = ("played", "won", "helped", "streak", "best_streak", "best_seconds", "fewest_moves")
_KEYS = (*_FIGURES, "rate", "average_seconds", "total_seconds")


def export(arguments: Namespace) -> None:
    rules = load_rules(arguments.game)
    with open_table() as table:
        game = table.store.load(rules)
        tell(*wording.notices(table))
    if game is None:
        raise MancheError(commands.NO_SAVED_GAME(game=rules))
    print_record(write_record(game.record()))


def import_(arguments: Namespace) -> None:
    record = load_record(arguments.file, arguments.game)
    with open_table() as table:
        for step in opening.open_record(table, record):
            if isinstance(step, Question) and not Console().agrees(step):
                break
        tell(*wording.notices(table))
        if failure := table.saves.failure:
            raise MancheError(commands.IMPORT_NOT_SAVED(cause=failure.cause))
        if isinstance(step, Opened) and step.left:
            tell(wording.fate(step.left, history.place_of(table, step.left)))
    show(wording.words(step) if isinstance(step, Opened) else commands.NOT_IMPORTED())


def backup(arguments: Namespace) -> None:
    with open_table() as table:
        text, damaged = backups.back_up(table)
        tell(*wording.notices(table), *([saves.LEFT_OUT(count=damaged)] if damaged else []))
        if arguments.file == "-":
            print(text, end="")
            return
        with files.about(arguments.file):
            try:
                # A link to a file is followed. One to a pipe, as /dev/stdout may be, has no name.
                path = Path(arguments.file)
                path = path if path.is_fifo() else Path(os.path.realpath(path))
                if path == (table.store.folder / FILE_NAME).resolve():
                    raise MancheError(saves.IS_THE_STORE())
                if not arguments.force:
                    backups.check_replaceable(table, path)
                backups.write_whole(path, text)
            except (OSError, ValueError) as error:
                raise MancheError(getattr(error, "strerror", None) or reading.FILE_NAME()) from None
    show(commands.BACKED_UP(file=arguments.file))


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
