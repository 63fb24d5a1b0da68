"""The shipped deals that are proved winnable, by grade."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from manche.engine.errors import MancheError, quoted
from manche.engine.rules import Rules, built_in, find_rules

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
BOOK_PATH = Path(__file__).with_name("book.json")
PARS_PATH = Path(__file__).with_name("pars.json")


class Par(NamedTuple):
    moves: int  # of the shortest win known, automatic ones too
    proved: bool  # that no win is shorter


@cache
def _books() -> dict[str, dict[Grade, list[int]]]:
    games = json.loads(BOOK_PATH.read_text(encoding="utf-8"))
    return {
        name: {grade: [int(number) for number in book[grade].split()] for grade in GRADES}
        for name, book in games.items()
    }


def book(game: str | Rules, grade: Grade | None = None) -> tuple[int, ...]:
    """A game's shipped winnable deals, in order: the "easy", "medium" or "hard" ones, or all."""
    if grade not in (None, *GRADES):
        given = quoted(grade)
        raise MancheError(f'A grade is "easy", "medium" or "hard", not {given}')
    return tuple(book_deals(find_rules(game), grade))


def book_deals(rules: Rules, grade: Grade | None = None) -> list[int]:
    """The book's deals of one grade or of all, in order. House rules have none."""
    game = built_in(rules)
    book = _books().get(game.name, {}) if game else {}
    return sorted(n for listed, numbers in book.items() if grade in (None, listed) for n in numbers)


def grade_of(rules: Rules, number: int | None) -> Grade | None:
    return _grades(rules).get(number)


@lru_cache(maxsize=16)
def _grades(rules: Rules) -> dict[int | None, Grade]:
    return {number: grade for grade in GRADES for number in book_deals(rules, grade)}


@cache
def _pars() -> dict[str, str]:
    """By game, in the order of its deals. A full stop follows a par that is proved."""
    pars: dict[str, str] = json.loads(PARS_PATH.read_text(encoding="utf-8"))
    return pars


def par_of(rules: Rules, number: int | None) -> Par | None:
    """Only a book deal has a par."""
    par = _pars_by_deal(rules).get(number or 0)
    return Par(int(par.rstrip(".")), par.endswith(".")) if par else None


@lru_cache(maxsize=16)
def _pars_by_deal(rules: Rules) -> dict[int, str]:
    game = built_in(rules)
    pars = _pars().get(game.name, "").split() if game else []
    return dict(zip(book_deals(rules), pars, strict=False))
