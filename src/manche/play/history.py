"""Past games: their accuracy, playing them again, and resetting a game's statistics."""

import os
import time

from manche.coach.sketch import sketch
from manche.engine.errors import MancheError
from manche.engine.rules import Rules
from manche.play import backups, daily, opening
from manche.play.coaching import think
from manche.play.steps import Cleared, Flow, Measured, Reset, ResultToShare, Waiting
from manche.play.table import Table
from manche.records.record import Record
from manche.store.database import StoreError
from manche.store.game import Game
from manche.store.statistics import Result
from manche.words import history

MEASURED_GAMES = 30  # the latest ones: each takes the coach a moment
BEFORE_RESET = "backup-{}.json"
_FEWEST_MOVES = 3  # a game that was left sooner says nothing of skill


def calendar(table: Table, rules: Rules, month: str | None = None) -> daily.Calendar:
    first = daily.read_day(month) if month else None
    return daily.calendar(rules, table.results(rules), table.today, first)


def measure(table: Table, rules: Rules) -> Flow:
    """Works out the accuracy of each recent game that has none."""
    for result in table.results(rules)[::-1][:MEASURED_GAMES]:
        wanted = result.outcome != "shown" and result.moves >= _FEWEST_MOVES
        if wanted and result.accuracy is None and (game := table.store.past_game(result.number)):
            yield from _accuracy(table, result, game.record())
            yield Measured()


def result_to_share(table: Table) -> Flow:
    ended = table.ending(table.game)
    if not (ended and ended.result and ended.result.outcome == "won"):
        raise MancheError(history.NO_WIN_TO_SHARE())
    record = opening.past_game(table, ended.result.number).record()
    yield ResultToShare(ended, (yield from _accuracy(table, ended.result, record)))


def place_of(table: Table, left: Game) -> int:
    """Where a game that has just been replaced stands in the list of past games, from 1."""
    listed = enumerate(table.past_games(left.rules), 1)
    return next((n for n, past in listed if past.id == left.id and past.unfinished), 1)


def play_again(table: Table, past: int) -> Flow:
    """A new attempt at a past game's deal."""
    game = opening.past_game(table, past)
    yield from opening.replace_game(table, Record(game.start, game.deal), "dealt", game.day)


def reset(table: Table, rules: Rules) -> Flow:
    """Asks, writes a backup of everything, and only then forgets this game's results."""
    if not (results := table.store.results(rules)):
        raise MancheError(history.NOTHING_TO_RESET(game=rules))
    yield Reset(rules, len(results))
    name = BEFORE_RESET.format(f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}")
    path, (backup, _) = table.store.folder / name, backups.back_up(table)
    try:
        backups.write_whole(path, backup)
    except OSError as error:
        raise StoreError(history.NOT_RESET(cause=str(error.strerror))) from None
    table.store.forget([result.id for result in results])
    table.saved_game(rules)  # which may have lost its result
    yield Cleared(rules, path)


def _accuracy(table: Table, past: Result, record: Record) -> Waiting[float]:
    found = yield from think(table, "review", sketch, record)
    table.store.save_accuracy(past.number, past.moves, found.accuracy)
    return found.accuracy
