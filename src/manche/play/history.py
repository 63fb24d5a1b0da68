"""Past games: their accuracy, playing them again, and resetting a game's statistics."""

import os
import time
from collections.abc import Callable
from dataclasses import replace

from manche.coach.mistakes import Assessment, assess
from manche.engine.errors import MancheError
from manche.engine.rules import Rules
from manche.play import backups, daily, opening
from manche.play.coaching import think
from manche.play.reviewing import record_of
from manche.play.steps import Boast, Cleared, Measured, Reset, Step
from manche.play.table import Table
from manche.store.backup import write_whole
from manche.store.database import StoreError

MEASURED_GAMES = 30  # the latest ones: each takes the coach a moment
_FEWEST_MOVES = 3  # a game that was left sooner says nothing of skill


def calendar(table: Table, rules: Rules, month: str | None = None) -> daily.Calendar:
    first = daily.read_day(month) if month else None
    return daily.calendar(rules, table.results(rules), table.today, first)


def measure(table: Table, rules: Rules) -> Step:
    """Works out the accuracy of one more recent game. None once all have theirs."""
    for result in table.results(rules)[::-1][:MEASURED_GAMES]:
        if result.accuracy is None and result.outcome != "shown" and result.moves >= _FEWEST_MOVES:
            return _measure(table, result.id, Measured)
    return None


def boast(table: Table) -> Step:
    """The won game's result, to share."""
    ended = table.ending(table.game)
    if not (ended and ended.result and ended.result.outcome == "won"):
        raise MancheError("There is no win of yours to share")
    return _measure(table, ended.result.id, lambda accuracy: Boast(ended, accuracy))


def play_on(table: Table, past: str, moves: int = 0) -> Step:
    """A past game again, from the deal or from just after that many moves."""
    record = record_of(table, past)
    if not 0 <= moves <= len(record.moves):
        raise MancheError(f"That game has moves 1 to {len(record.moves)}")
    day = next(result.day for result in table.results(record.rules) if result.id == past)
    kept = replace(record, moves=record.moves[:moves])
    return opening.replace_game(
        table, kept, "imported" if moves else "dealt", None if moves else day
    )


def reset(table: Table, rules: Rules) -> Step:
    """Asks, writes a backup of everything, and only then forgets this game's results."""
    if not (results := table.store.results(rules)):
        raise MancheError(f"{rules.title} has no results to reset")

    def agree() -> Step:
        path = (
            table.store.folder
            / f"backup-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.json"
        )
        backup = backups.back_up(table)
        try:
            write_whole(path, backup)
        except OSError as error:
            raise StoreError(f"Nothing was reset, as the backup failed: {error.strerror}") from None
        table.store.forget([result.id for result in results])
        return Cleared(rules, path, backup)

    return Reset(rules, len(results), agree)


def _measure(table: Table, past: str, then: Callable[[float], Step]) -> Step:
    def keep(found: Assessment) -> Step:
        table.store.save_accuracy(past, found.accuracy)
        return then(found.accuracy)

    return think(table, "review", keep, assess, record_of(table, past))
