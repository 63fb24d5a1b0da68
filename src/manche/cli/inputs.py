"""What the arguments GAME, FILE and --deal stand for."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from manche.cli.output import is_terminal, tell
from manche.engine.deals import read_deal_number
from manche.engine.errors import MancheError, NotationError, quoted, suggestion
from manche.engine.rules import NAME_LIMIT, Rules, find_rules
from manche.engine.typography import typewritten
from manche.records.limits import MOST_BYTES

if TYPE_CHECKING:
    from manche.coach.dealer import Wish
    from manche.records.record import Record


def load_rules(game: str) -> Rules:
    """A built-in game by name, or house rules from a `.toml` path."""
    if not game.lower().endswith(".toml"):
        return find_rules(typewritten(game))
    from pathlib import Path

    from manche.records.house_rules import read_house_rules

    with _about(game):
        name = " ".join(Path(game).stem.split())[:NAME_LIMIT].rstrip()
        return read_house_rules(_read(game), name)


def load_record(file: str, game: str | None) -> Record:
    from manche.records.reading import read_record

    rules = None if game is None else load_rules(game)
    with _about(file):
        return read_record(_read(file), rules)


def read_deal(text: str) -> int | Wish:
    """What --deal asks for: a number, or a wish such as `easy` or `daily`."""
    word = typewritten(text).lower()
    if not word.isalpha():
        return read_deal_number(text)
    from manche.coach.dealer import WISHES

    if wish := next((wish for wish in WISHES if wish == word), None):
        return wish
    raise NotationError(
        f"{quoted(text)} is not a deal number or a kind of deal. {suggestion(word, WISHES)}"
    )


def choose_deal(rules: Rules, text: str) -> int:
    if isinstance(wish := read_deal(text), int):
        return wish
    from manche.desktop import open_table
    from manche.play import opening, wording

    with open_table() as table:
        search = opening.choose_deal(table, rules, wish)
        if is_terminal(sys.stderr) and not search.done():
            tell(f"{wording.WAITS['deal']}.")
        choice = search.result()
        tell(*wording.notices(table))
    if choice.note:
        tell(choice.note)
    return choice.number


def _read(file: str) -> bytes:
    """No more than it takes to see that a file is over the limit."""
    from pathlib import Path

    try:
        if file != "-":
            with Path(file).open("rb") as stream:
                return stream.read(MOST_BYTES + 1)
        if sys.stdin is None:
            raise MancheError("It is closed")
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise MancheError(getattr(error, "strerror", None) or "This is not a file name") from None


@contextmanager
def _about(file: str) -> Iterator[None]:
    try:
        yield
    except MancheError as error:
        name = "standard input" if file == "-" else file if len(file) < 300 else quoted(file)
        raise type(error)(f"{name}: {error}") from None
