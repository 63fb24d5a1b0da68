"""Games and results as rows of the store, and back."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar, get_args

from manche.engine.deals import deal, read_deal_number
from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.engine.position import Position, after, resolve
from manche.engine.rules import Rules, built_in, differences
from manche.records.record import Record, unchecked
from manche.store.clock import Clock
from manche.store.database import DamageError
from manche.store.game import Game, Turn
from manche.store.statistics import Outcome, Result

T = TypeVar("T")
Row = sqlite3.Row | Mapping[str, Any]

GAME_FLAGS = ("begun", "settled", "helped", "imported", "shown")
_OUTCOMES = get_args(Outcome)
_WRONG_VALUES = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
_LATEST = 10**10  # seconds: over three centuries, and within what `datetime` takes


@contextmanager
def decoding() -> Iterator[None]:
    """Whatever cannot be decoded is damage, not the player's mistake."""
    try:
        yield
    except (MancheError, *_WRONG_VALUES) as error:
        raise DamageError(str(error)) from error


@lru_cache(maxsize=256)
def rules_key(rules: Rules) -> str:
    """Only differences from Dieppe, so that a field added later leaves old keys as they are."""
    return json.dumps(differences(rules), sort_keys=True)


@lru_cache(maxsize=256)
def rules_from(key: str, name: str) -> Rules:
    rules = Rules(name=name, **json.loads(key))
    return built_in(rules) or rules


def deal_text(number: int | None) -> str | None:
    """Deal numbers outgrow SQLite's integers."""
    return None if number is None else str(number)


def day_text(day: date | None) -> str | None:
    return day.isoformat() if day else None


def layout_text(start: Position, number: int | None) -> str | None:
    return json.dumps(start.to_dict()) if number is None else None


def moves_text(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def game_from(rules: Rules, row: Row, turns: Iterable[str]) -> Game:
    opening = _opening(rules, row)
    game = Game(
        opening.deal,
        [Turn((), opening.start, 0)],
        id=_exactly(str, row["id"]),
        changes=_exactly(int, row["changes"]),
        clock=Clock(_seconds(row["seconds"])),
        day=_day(row["day"]),
        late=bool(row["late"]),
        **{flag: bool(row[flag]) for flag in GAME_FLAGS},
    )
    for text in turns:
        if not game.add_turn(_moves(game.position, text)).moves:
            raise ValueError("a turn has no move")
    game.cursor = range(len(game.turns)).index(row["cursor"])
    return game


def result_from(row: Row, name: str) -> Result:
    if row["outcome"] not in _OUTCOMES:
        raise ValueError("a result has no outcome")
    return Result(
        _exactly(str, row["id"]),
        rules_from(row["rules"], name),
        None if row["deal"] is None else read_deal_number(int(row["deal"])),
        row["outcome"],
        bool(row["helped"]),
        _exactly(int, row["move_count"]),
        None if row["seconds"] is None else _seconds(row["seconds"]),
        _seconds(row["ended"]),
        bool(row["shown"]),
        _day(row["day"]),
        bool(row["late"]),
        None if row["accuracy"] is None else _exactly(float, row["accuracy"]),
    )


def record_from(row: Row) -> Record:
    opening = _opening(rules_from(row["rules"], row["name"]), row)
    return unchecked(opening.start, opening.deal, tuple(_moves(opening.start, row["moves"])))


def _exactly(kind: type[T], value: object) -> T:
    """SQLite lets any column hold anything."""
    if not isinstance(value, kind):
        raise TypeError(f"{type(value).__name__} where {kind.__name__} belongs")
    return value


def _day(value: object) -> date | None:
    return None if value is None else date.fromisoformat(_exactly(str, value))


def _seconds(value: object) -> float:
    seconds = _exactly(float, value)
    if not 0 <= seconds < _LATEST:
        raise ValueError("a time is out of range")
    return seconds


def _opening(rules: Rules, row: Row) -> Record:
    if row["deal"] is None:
        return Record(Position.from_dict(rules, json.loads(row["layout"])))
    return unchecked(deal(rules, row["deal"]), read_deal_number(row["deal"]), ())


def _moves(position: Position, text: str) -> Iterator[Move]:
    for word in text.split():
        move = resolve(position, word)
        position = after(position, move)
        yield move
