"""Games and results as rows of the store, and back."""

import json
import time
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Any, cast

from manche.engine.deals import deal, read_deal_number
from manche.engine.errors import MancheError
from manche.engine.position import Position, after, resolve
from manche.engine.rules import Rules, built_in, differences
from manche.store.attempt import Attempt
from manche.store.game import Clock, Game, Turn
from manche.store.schema import checksum
from manche.store.statistics import Outcome, Result

# What decoding a damaged value can raise.
WRONG = (MancheError, ValueError, TypeError, LookupError, AttributeError, RecursionError)
LATEST = 10**10  # seconds: over three centuries, and within what `datetime` takes

_FLAGS = ("late", "opened", "imported", "begun", "helped", "shown", "counted")
_TYPES = tuple(Attempt.__annotations__.values())


@lru_cache(maxsize=256)
def rules_key(rules: Rules) -> str:
    """Only differences from Dieppe, so that a field added later leaves old keys as they are."""
    return json.dumps(differences(rules), sort_keys=True)


@lru_cache(maxsize=256)
def rules_from(key: str, name: str) -> Rules:
    rules = Rules(name=name, **json.loads(key))
    if rules_key(rules) != key:
        raise ValueError(key)
    return built_in(rules) or rules


def deal_text(number: int | None) -> str | None:
    """Deal numbers outgrow SQLite's integers."""
    return None if number is None else str(number)


def day_text(day: date | None) -> str | None:
    return day.isoformat() if day else None


def attempt_of(game: Game, on_table: bool = True) -> Attempt:
    key, number = rules_key(game.rules), deal_text(game.deal)
    layout = None if number else json.dumps(game.start.to_dict())
    turns = " ".join([turn.text for turn in game.turns[1:]])
    won = game.settled and game.counted
    names = None, game.id, key, game.rules.name, number, day_text(game.day)
    flags = (getattr(game, flag) for flag in _FLAGS)
    times = game.outcome, game.ended, game.ended if won else time.time()
    place = won or not on_table, on_table, game.changes, game.move_count, game.clock.seconds, None
    moves = checksum(game.id, key, number, layout, turns), layout, turns
    return Attempt._make((*names, *flags, *times, *place, *moves))


def attempt_from(values: Sequence[Any]) -> Attempt:
    """Raises one of `WRONG` unless every value but the moves is one that Manche could write."""
    row = Attempt._make(values)
    if not (
        all(map(isinstance, values, _TYPES))  # SQLite lets any column hold anything
        and {*values[6:13], row.listed, row.on_table} <= {0, 1}
        and row.outcome in (None, "lost", "shown", "won")
        and (row.ended is not None or not row.rank)
        and 0 <= (row.ended or 0) < LATEST
        and 0 <= row.played < LATEST
        and 0 <= row.seconds < LATEST
        and 0 <= row.move_count < LATEST
        and 0 <= row.changes < LATEST
        and 0 <= (row.accuracy or 0) <= 100
        and row.id.isascii()
        and (row.deal is None or str(read_deal_number(int(row.deal))) == row.deal)
        and (row.day is None or 2000 <= date.fromisoformat(row.day).year < 3000)
        and rules_from(row.rules, row.name)
    ):
        raise ValueError(row.id)
    return row


def game_from(row: Attempt) -> Game:
    """Replays the moves, and raises one of `WRONG` unless they lead where the row says."""
    rules, number = rules_from(row.rules, row.name), int(row.deal) if row.deal else None
    start = (
        deal(rules, number) if number else Position.from_dict(rules, json.loads(row.layout or ""))
    )
    game = Game(number, [Turn((), start, 0)], id=row.id, changes=row.changes, ended=row.ended)
    game.clock, game.outcome = Clock(row.seconds), cast(Outcome | None, row.outcome)
    game.day = date.fromisoformat(row.day) if row.day else None
    for flag in _FLAGS:
        setattr(game, flag, bool(getattr(row, flag)))
    for text in cast(str, row.turns).split():
        position, moves = game.position, []
        for word in text.split("+"):
            position = after(position, move := resolve(position, word))
            moves.append(move)
        game.add_turn(moves)
    game.cursor = game.turn_after(row.move_count)
    if game.move_count != row.move_count or (row.won and game.position.status != "won"):
        raise ValueError(row.id)
    return game


def result_from(row: Attempt, rules: Rules, is_result: bool) -> Result:
    """Of an attempt's lines, only one `is_result`."""
    playing = row.counted and row.outcome is None
    standing = "opened" if not row.begun else "playing" if playing else "parted"
    outcome, ended = (row.outcome, row.ended) if is_result else (standing, row.played)
    game = row.id, rules, int(row.deal) if row.deal else None
    figures = row.helped == 1, row.move_count, None if row.imported else row.seconds, ended
    marks = row.shown == 1, row.day and date.fromisoformat(row.day), row.late == 1, row.accuracy
    moves = (0, False) if row.checksum is None else (row.number, not row.won)
    return Result._make((*game, outcome, *figures, *marks, *moves))
