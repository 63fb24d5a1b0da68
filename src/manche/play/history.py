"""Past games: their accuracy, playing them again, and resetting a game's statistics."""

import os
import time
from collections.abc import Callable

from manche.coach.mistakes import Assessment, assess
from manche.engine.errors import MancheError
from manche.engine.rules import Rules
from manche.play import backups, daily, opening
from manche.play.coaching import think
from manche.play.steps import Boast, Cleared, Measured, Reset, Step
from manche.play.table import Table
from manche.records.record import Record
from manche.store.database import StoreError
from manche.store.game import Game
from manche.store.statistics import Result

MEASURED_GAMES = 30  # the latest ones: each takes the coach a moment
_FEWEST_MOVES = 3  # a game that was left sooner says nothing of skill


def calendar(table: Table, rules: Rules, month: str | None = None) -> daily.Calendar:
    first = daily.read_day(month) if month else None
    return daily.calendar(rules, table.results(rules), table.today, first)


def measure(table: Table, rules: Rules) -> Step:
    """Works out the accuracy of one more recent game. None once all have theirs."""
    for result in table.results(rules)[::-1][:MEASURED_GAMES]:
        wanted = result.outcome != "shown" and result.moves >= _FEWEST_MOVES
        if wanted and result.accuracy is None and (game := table.store.past_game(result.number)):
            return _measure(table, result, game.record(), Measured)
    return None


def boast(table: Table) -> Step:
    """The won game's result, to share."""
    ended = table.ending(table.game)
    if not (ended and ended.result and ended.result.outcome == "won"):
        raise MancheError("There is no win of yours to share")
    record = opening.past_game(table, ended.result.number).record()
    return _measure(table, ended.result, record, lambda accuracy: Boast(ended, accuracy))


def place_of(table: Table, left: Game) -> int:
    """Where a game that has just been replaced stands in the list of past games, from 1."""
    listed = enumerate(table.past_games(left.rules), 1)
    return next((n for n, past in listed if past.id == left.id and past.unfinished), 1)


def play_again(table: Table, past: int) -> Step:
    """A new attempt at a past game's deal."""
    game = opening.past_game(table, past)
    return opening.replace_game(table, Record(game.start, game.deal), "dealt", game.day)


def reset(table: Table, rules: Rules) -> Step:
    """Asks, writes a backup of everything, and only then forgets this game's results."""
    if not (results := table.store.results(rules)):
        raise MancheError(f"{rules.title} has no results to reset")

    def agree() -> Step:
        name = f"backup-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.json"
        path, (backup, _) = table.store.folder / name, backups.back_up(table)
        try:
            backups.write_whole(path, backup)
        except OSError as error:
            raise StoreError(f"Nothing was reset, as the backup failed: {error.strerror}") from None
        table.store.forget([result.id for result in results])
        table.saved_game(rules)  # which may have lost its result
        return Cleared(rules, path, backup)

    return Reset(rules, len(results), agree)


def _measure(table: Table, past: Result, record: Record, then: Callable[[float], Step]) -> Step:
    def keep(found: Assessment) -> Step:
        table.store.save_accuracy(past.number, past.moves, found.accuracy)
        return then(found.accuracy)

    return think(table, "review", keep, assess, record)
