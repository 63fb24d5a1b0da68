"""A save slot, which keeps one rule set's game in step with the store, even when that fails."""

import time
from contextlib import suppress
from pathlib import Path

from manche.engine.rules import Rules
from manche.records.limits import MOST_MOVES
from manche.records.record import Record, write_record
from manche.store.database import StoreError
from manche.store.game import Game
from manche.store.statistics import Outcome, Result
from manche.store.store import Ended, StaleGameError, Store


def ending_of(game: Game, outcome: Outcome) -> tuple[Result, Record]:
    seconds = None if game.imported else game.clock.seconds
    figures = (game.helped, game.move_count, seconds, time.time())
    marks = (game.shown, game.day, game.late)
    return Result(game.id, game.rules, game.deal, outcome, *figures, *marks), game.record()


class Slot:
    """Holds the game, and whatever the store has not yet taken, to offer with the next save."""

    def __init__(self, store: Store, rules: Rules) -> None:
        self.rules = rules
        self.game: Game | None = None
        self.unsaved = False
        self._store = store
        self._stored: str | None = None
        self._first_unsaved_turn = 1
        self._ended: Ended = []
        self._told_results = 0  # how many of those the player has been told of

    def catch_up(self) -> bool:
        """Takes the stored game if another table has changed it. Unsaved play is not dropped."""
        if self.unsaved or (revision := self._store.revision(self.rules)) == self._stored:
            return False
        if revision is not None and (game := self._store.load(self.rules)):
            self._in_step(game)
            return True
        # The store has been set aside or deleted, so this copy is the only one.
        self.unsaved = self.game is not None
        return False

    def replace(self, game: Game) -> None:
        if self.game and self.game.at_stake:
            self.settle(self.game, "lost")
        self.rules, self.game, self._first_unsaved_turn = game.rules, game, 1

    def settle(self, game: Game, outcome: Outcome) -> None:
        game.settled = True
        self._ended.append(ending_of(game, outcome))

    def save(self, first_changed_turn: int = MOST_MOVES + 1) -> None:
        """Raises `StoreError`, keeping the changes, or `StaleGameError`, having caught up."""
        self._first_unsaved_turn = min(self._first_unsaved_turn, first_changed_turn)
        game = self.game
        assert game is not None
        try:
            try:
                self._store.save(game, self._stored, self._first_unsaved_turn, self._ended)
            except StaleGameError:
                if theirs := self._store.load(self.rules):
                    rescued = self._rescue(game, theirs) if self.unsaved else None
                    self._in_step(theirs)
                    raise StaleGameError(rescued) from None
                # What stood in the way was damage, which has now been set aside.
                self._store.save(game, None, 1, self._ended)
        except StoreError:
            self.unsaved, self._told_results = True, len(self._ended)
            raise
        self._in_step(game)

    def _in_step(self, game: Game) -> None:
        self.game, self._stored, self.unsaved = game, game.revision, False
        self._first_unsaved_turn = len(game.turns)
        self._ended, self._told_results = [], 0

    def _rescue(self, game: Game, theirs: Game) -> Path | None:
        """Play that was shown but never saved is about to give way to another table's."""
        # An attempt that the other table has carried on was not lost after all.
        told, goes_on = self._ended[: self._told_results], (theirs.id, "lost")
        self._store.save_results([(r, moves) for r, moves in told if (r.id, r.outcome) != goes_on])
        path = self._store.folder / f"unsaved-{game.id}.txt"
        with suppress(OSError):
            path.write_text(write_record(game.record()), encoding="utf-8")
            return path
        return None
