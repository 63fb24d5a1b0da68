"""Games and results as rows of the store, and back."""

import json
import time
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import cast

from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.position import Position, after, resolve
from manche.engine.rules import Rules, built_in, differences
from manche.store.attempt import Attempt
from manche.store.game import Clock, Game, Turn
from manche.store.schema import checksum
from manche.store.statistics import Outcome

# What decoding a damaged value can raise.
WRONG = (MancheError, ValueError, TypeError, LookupError, AttributeError, RecursionError)
LATEST = 10**10  # seconds: over three centuries, and within what `datetime` takes

_FLAGS = ("late", "opened", "imported", "begun", "helped", "shown", "counted")
# Whether each value but the rules and the moves is one that Manche could write. SQLite lets any
# column hold anything, and the + stops it from taking text for a number. Python would be slower.
_SOUND = f"""{" AND ".join(f"+{flag} IN (0, 1)" for flag in (*_FLAGS, "listed", "on_table"))}
    AND typeof(id) = 'text' AND typeof(name) = 'text'
    AND (deal IS NULL OR typeof(deal) = 'text' AND deal >= '1' AND length(deal) <= 20
        AND NOT deal GLOB '*[^0-9]*' AND length(deal) = length(CAST(deal AS BLOB)))
    AND (day IS NULL OR day = date(day, '+0 days') AND day BETWEEN '2000' AND '3000')
    AND (outcome IS NULL OR outcome = 'won' OR outcome = 'lost' OR outcome = 'shown')
    AND (+ended BETWEEN 0 AND {LATEST} OR ended IS NULL AND (outcome IS NULL OR NOT counted))
    AND +played BETWEEN 0 AND {LATEST} AND +seconds BETWEEN 0 AND {LATEST}
    AND typeof(move_count) = 'integer' AND move_count BETWEEN 0 AND {LATEST}
    AND typeof(changes) = 'integer' AND changes BETWEEN 0 AND {LATEST}
    AND ifnull(accuracy, 0) BETWEEN 0 AND 100 AND typeof(ifnull(checksum, 0)) = 'integer'"""
RULES_IF_SOUND = f"CASE WHEN {_SOUND} THEN rules END"


@lru_cache(maxsize=256)
def rules_key(rules: Rules) -> str:
    """Only differences from Dieppe, so that a field added later leaves old keys as they are."""
    return json.dumps(differences(rules), sort_keys=True)


@lru_cache(maxsize=256)
def read_rules(key: str, name: str) -> Rules | None:
    with suppress(*WRONG):
        rules = Rules(name=name, **json.loads(key))
        return (built_in(rules) or rules) if rules_key(rules) == key else None
    return None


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


def is_whole(row: Attempt) -> bool:
    if row.turns is None:  # it has lost its moves already
        return row.checksum is None and row.rank > 0 and not row.on_table
    return row.checksum == checksum(row.id, row.rules, row.deal, row.layout, row.turns)


def game_from(row: Attempt) -> Game:
    """Replays the moves, and raises one of `WRONG` unless they lead where the row says."""
    rules = cast(Rules, read_rules(row.rules, row.name))
    number = int(row.deal) if row.deal else None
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
