"""Past games: their accuracy and habits, playing them again, and resetting a game's statistics."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from manche.coach.sketch import sketch
from manche.engine.errors import MancheError
from manche.engine.rules import Rules
from manche.play import backups, daily, kept, opening, reviewing
from manche.play.coaching import think
from manche.play.habits import Habits
from manche.play.steps import Cleared, Flow, Measured, Reset, ResultToShare
from manche.play.table import Table
from manche.records.record import Record
from manche.store.database import StoreError
from manche.store.game import Game
from manche.store.reviews import Findings
from manche.store.statistics import Result
from manche.words import history

MEASURED_GAMES = 30  # the latest ones: each takes the coach a moment
BEFORE_RESET = "backup-{}.json"
_FEWEST_MOVES = 3  # a game that was left sooner says nothing of skill


def calendar(table: Table, rules: Rules, month: str | None = None) -> daily.Calendar:
    first = daily.read_day(month) if month else None
    return daily.calendar(rules, table.results(rules), table.today, first)


def recent(results: Sequence[Result]) -> list[Result]:
    """Those of one game that the coach goes over, the latest first."""
    played = (each for each in reversed(results) if each.outcome != "shown" and each.number)
    return [*islice((each for each in played if each.moves >= _FEWEST_MOVES), MEASURED_GAMES)]


def measure(table: Table, rules: Rules, results: Sequence[Result] | None = None) -> Flow:
    """Tells what is known of a game's recent results, and again as each of the rest is reviewed."""
    games = recent(table.results(rules) if results is None else results)
    noted = table.store.notes_on(games) if games else {}
    found = {past: kept.findings(notes) for past, (_, notes) in noted.items()}
    saved = [_save_accuracy(table, past, known.accuracy) for past, known in found.items() if known]
    yield Measured(Habits([*found.values()]), fresh=any(saved))
    for past in [past for past, known in found.items() if not known]:
        if game := table.store.past_game(past.number):
            whole = (yield from reviewing.quiet_review(table, game, past.number)).assessment
            assert whole
            found[past] = Findings.of(whole)
            _save_accuracy(table, past, whole.accuracy)
        else:
            del found[past]
        yield Measured(Habits([*found.values()]))


def result_to_share(table: Table) -> Flow:
    ended = table.ending(table.game)
    if not (ended and ended.result and ended.result.outcome == "won"):
        raise MancheError(history.NO_WIN_TO_SHARE())
    past = ended.result
    if (accuracy := past.accuracy) is None:
        record = opening.past_game(table, past.number).record()
        known = kept.findings(table.store.notes_on([past])[past][1])
        accuracy = (known or (yield from think(table, "review", sketch, record))).accuracy
        _save_accuracy(table, past, accuracy)
    yield ResultToShare(ended, accuracy)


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


def _save_accuracy(table: Table, past: Result, accuracy: float) -> bool:
    """Says whether it was news."""
    if accuracy != past.accuracy:
        with suppress(StoreError):  # habits can be told all the same
            table.store.save_accuracy(past.number, past.moves, accuracy)
    return accuracy != past.accuracy
