"""The commands that read or change saved games."""

import os
from argparse import Namespace
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from manche.cli.inputs import load_backup, load_record, load_rules
from manche.cli.output import print_json, print_record, progress_line, show, tell
from manche.desktop import data_folder, open_table
from manche.engine.errors import MancheError
from manche.engine.rules import Rules, built_in, differences
from manche.play import backups, history, opening, wording
from manche.play.analysis import AtOnce
from manche.play.games import by_name
from manche.play.habits import Habits
from manche.play.steps import Measured, Opened, Question
from manche.play.table import Table
from manche.records import files
from manche.records.record import write_record
from manche.store.database import FILE_NAME
from manche.store.statistics import Result, Statistics, statistics
from manche.store.store import Store
from manche.terminal.line.console import Console
from manche.terminal.text import history_text
from manche.words import commands, habits, reading, saves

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
    with Table(Store(data_folder()), AtOnce()) as table:
        results, games = table.store.results(), dict[Rules, list[Result]]()
        for rules, run in groupby(results, attrgetter("rules")):  # rules are slow to hash
            games.setdefault(rules, []).extend(run)
        found = {rules: _habits(table, rules, own) for rules, own in games.items()}
        if any(past.accuracy is None for own in games.values() for past in history.recent(own)):
            results = table.store.results()  # they have one now
        tell(*wording.notices(table))
    if arguments.json:
        print_json(_by_name(statistics(results), found))
        return
    print(history_text(results, found))
    if any(each.commonest for each in found.values()):
        show("", habits.PRACTISE_AT_A_TABLE())


def _habits(table: Table, rules: Rules, results: list[Result]) -> Habits:
    """It first reviews any recent game that has no review. The figures do not depend on that."""
    found = Habits(())
    try:
        with progress_line() as progress:
            for step in history.measure(table, rules, results):
                if isinstance(step, Measured) and (found := step.habits).to_go:
                    progress(habits.GOING_OVER(count=found.to_go))
    except MancheError as error:
        tell(habits.NOT_ALL_REVIEWED(cause=error.fact))
    return found


def _by_name(games: dict[Rules, Statistics], found: dict[Rules, Habits]) -> dict[str, object]:
    named: dict[str, object] = {}
    for name, rules in by_name(games).items():
        figures = {key: getattr(games[rules], key) for key in _KEYS}
        figures["habits"] = found.get(rules, Habits(())).counts
        named[name] = figures if built_in(rules) else figures | {"rules": differences(rules)}
    return named
