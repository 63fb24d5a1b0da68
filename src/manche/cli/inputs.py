"""What the arguments GAME, FILE and --deal stand for."""

from __future__ import annotations

import sys
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from manche.cli.output import is_terminal, tell
from manche.engine.deals import read_deal_number
from manche.engine.errors import MancheError
from manche.engine.rules import Rules, find_rules
from manche.engine.typography import typewritten
from manche.records import files
from manche.records.limits import MOST_BYTES
from manche.words import commands, say

if TYPE_CHECKING:
    from manche.coach.dealer import Wish
    from manche.records.record import Record
    from manche.store.backup import Backup

RULE_FILES = (".toml", ".json")


def load_rules(game: str) -> Rules:
    """A built-in game by name, or house rules by their path."""
    if game.lower().endswith(RULE_FILES):
        return files.load_rules(game)
    return find_rules(typewritten(game))


def load_record(file: str, game: str | None) -> Record:
    from manche.records.reading import read_record

    rules = None if game is None else load_rules(game)
    with _about(file):
        return read_record(_read(file), rules)


def load_backup(file: str) -> Backup:
    from manche.store import backup

    with _about(file):
        return backup.read_backup(_read(file, backup.MOST_BYTES))


def read_deal(text: str) -> int | Wish:
    """What --deal asks for: a number, a wish such as `easy`, or a day."""
    if text.isdigit():  # which needs nothing more to be imported
        return read_deal_number(text)
    from datetime import date

    from manche.play import daily

    return daily.read_deal(text, date.today())


def choose_deal(rules: Rules, text: str) -> int:
    if isinstance(wish := read_deal(text), int):
        return wish
    from manche.desktop import open_table
    from manche.play import opening, wording

    with open_table() as table:
        search = opening.choose_deal(table, rules, wish)
        if is_terminal(sys.stderr) and not search.done():
            tell(wording.waiting("deal"))
        choice = search.result()
        tell(*wording.notices(table))
    if choice.note:
        tell(choice.note)
    return choice.number


def _read(file: str, most: int = MOST_BYTES) -> bytes:
    if file != "-":
        return files.read_file(file, most)
    if sys.stdin is None:
        raise MancheError(commands.INPUT_CLOSED())
    try:
        return sys.stdin.buffer.read(most + 1)
    except OSError as error:
        raise MancheError(error.strerror or str(error)) from None


def _about(file: str) -> AbstractContextManager[None]:
    return files.about(say(commands.STANDARD_INPUT()) if file == "-" else file)
