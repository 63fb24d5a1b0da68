"""The game in progress: the one object that the browser and both terminal tables drive."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Self

from manche.coach.book import grade_of, par_of
from manche.engine.automatic import automatic_moves
from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.engine.position import after
from manche.engine.rules import GAMES, Rules
from manche.play import daily
from manche.play.analysis import Analysis, Worker
from manche.play.gestures import typed_move
from manche.play.rounds import Round
from manche.play.saves import Saves, Slot
from manche.play.steps import Ended, Moved
from manche.records.limits import MOST_MOVES
from manche.records.record import Record
from manche.store.database import StoreError
from manche.store.game import Game
from manche.store.settings import Settings
from manche.store.statistics import Outcome, Result, figures_of
from manche.store.store import Store
from manche.words import playing


class Table:
    """Every change is in the store before its method returns.

    If saving fails, play goes on and `saves.failure` says why. If another table changed the game
    first, the method raises `StaleGameError` and `game` is then that table's. Use a `Table` from
    one thread only, and close it.
    """

    def __init__(self, store: Store, worker: Worker, *, auto_play: bool = True) -> None:
        """`auto_play=False` overrides the setting without storing it."""
        self.store, self.saves = store, Saves(store)
        self.worker, self.analysis = worker, Analysis(worker)
        self.settings = Settings()
        self.players_date: date | None = None  # where it may not be this machine's
        self.guessed: str | None = None  # the revision that a guessed target last led to
        self.windows: dict[str, tuple[str, str, float]] = {}  # see `windows.report`
        self.practice: Round | None = None  # the latest, until a review sets its own puzzles
        self._slot: Slot | None = None
        with self.saves.despite_failure():
            self.settings = store.settings()
        if not auto_play:
            self.settings = replace(self.settings, auto_play=False)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        try:
            self.look_away()
        finally:
            self.worker.close()

    @property
    def today(self) -> date:
        """By the player's own calendar."""
        return self.players_date or date.today()

    @property
    def has_game(self) -> bool:
        return self._slot is not None

    @property
    def game(self) -> Game:
        if self._slot is None or self._slot.game is None:
            raise MancheError(playing.NO_GAME())
        return self._slot.game

    def shows(self, game: Game) -> bool:
        return self.has_game and self.game is game

    def change_settings(self, changes: Mapping[str, object]) -> None:
        self.settings = self.settings.changed(changes)
        self.saves.save_settings(changes)

    def results(self, rules: Rules | None = None) -> list[Result]:
        """Finished attempts, oldest first: see `statistics`."""
        with self.saves.despite_failure():
            return self.store.results(rules)
        return []

    def past_games(self, rules: Rules | None = None) -> list[Result]:
        with self.saves.despite_failure():
            return self.store.past_games(rules)
        return []

    def skipped(self, rules: Rules) -> set[int]:
        with self.saves.despite_failure():
            return self.store.skipped(rules)
        return set()

    # Which game is on the table. `opening` has the flows that lead here.

    def last_rules(self) -> Rules:
        with self.saves.despite_failure():
            return self.store.last_rules() or GAMES["dieppe"]
        return GAMES["dieppe"]

    def saved_game(self, rules: Rules) -> Game | None:
        """The latest game of these rules, without putting it on the table. It may have ended."""
        slot = self.saves.slot(rules)
        with self.saves.despite_failure():
            if slot.catch_up() and slot is self._slot:
                self.analysis.position_changed()
        return slot.game

    def resume(self, rules: Rules) -> bool:
        """Puts the latest game of these rules on the table, if there is one, even a won one."""
        if game := self.saved_game(rules):
            self._go_to_slot(self.saves.slot(rules), game.rules)
        return game is not None

    def refresh(self) -> bool:
        """Catches up with other tables, and says whether the game changed."""
        game = self.game
        return self.saved_game(game.rules) is not game

    def begin(
        self, record: Record, game_id: str = "", day: date | None = None, opened: bool = False
    ) -> None:
        """Starts an attempt, unasked. One of the same rules that is `at_stake` becomes a loss."""
        game = Game.from_record(record)
        game.id, game.opened = game_id or game.id, opened or game.imported or not game.deal
        before = self._before(game)
        game.shown = before is not None and before.shown and before.start == game.start
        with self.saves.despite_failure():
            game.shown |= self.store.was_shown(game)
        game.helped = game.shown
        game.day = day or (
            None if game.imported else daily.day_of(game.rules, game.deal, self.today)
        )
        game.late = game.day is not None and daily.is_late(game.day, self.today)
        self._replace(before, game)

    def take_up(self, game: Game, moves: int) -> None:
        """Puts a past game back on the table, unasked, with that many of its moves made."""
        before = self._before(game)
        another_line = before is not None and before.id == game.id
        if not game.settled and (game.outcome or another_line or moves < game.move_count):
            game.helped = True
        if game.outcome != "lost":
            game.counted, game.outcome, game.ended = not game.settled, None, None
        game.cursor = game.turn_after(moves)
        game.changes = max(game.changes, before.changes if before else 0)
        self._replace(before, game)

    def _before(self, game: Game) -> Game | None:
        """The game that this one replaces. One that is on show is not reloaded, so that saving
        can notice if another table has changed it."""
        seen = self.saves.slot(game.rules) is self._slot
        return self.game if seen else self.saved_game(game.rules)

    def _replace(self, before: Game | None, game: Game) -> None:
        slot = self.saves.slot(game.rules)
        self._go_to_slot(slot, game.rules)
        slot.put_away(lost=before is not None and before.at_stake and before.id != game.id)
        slot.rules, slot.game = game.rules, game
        self._changed(game)
        left = before.deal if before and not before.begun else None
        if left and left != game.deal and grade_of(game.rules, left):
            with self.saves.despite_failure():
                self.store.save_skipped(game.rules, left)

    # Playing

    def play(self, move: Move | str, *, instead: bool = False) -> Moved:
        """Makes a move and its automatic moves, or raises the engine's refusal.

        One made `instead` takes the place of the last turn.
        """
        before = self.game.turns[self.game.cursor - instead].position
        moves = [typed_move(before, move)]
        if self.settings.auto_play:
            moves += automatic_moves(after(before, moves[0]))
        triumph = self._add([moves], "won", instead)
        return Moved("corrected" if instead else "played", before, tuple(moves), triumph)

    def play_shown(self, moves: Sequence[Move]) -> Moved:
        """Makes the solver's moves, each as a turn. A win by them is not the player's."""
        self.game.shown = self.game.helped = True
        self._add([[move] for move in moves], "shown")
        return Moved("played", self.game.turns[-2].position, (moves[-1],))

    def _add(self, turns: list[list[Move]], outcome: Outcome, instead: bool = False) -> bool:
        """Plays the turns. If they win, the game has that outcome. Says whether a win counts."""
        game = self.game
        if game.move_count + sum(map(len, turns)) > MOST_MOVES:
            raise MancheError(playing.TOO_LONG(count=MOST_MOVES))
        game.cursor -= instead
        for moves in turns:
            game.add_turn(moves)
        game.begun = True
        if won := game.turn.status == "won":
            # One that was begun on its day may run past midnight.
            game.late |= game.day is not None and self.today > game.day + daily.DAY
            game.outcome, game.ended = outcome, time.time()
        self._changed(game)
        return won and game.counted

    def undo(self) -> Moved:
        """Takes back a move with its automatic moves."""
        game, moves = self.game, self.game.last_moves
        if not game.can_undo:
            raise MancheError(playing.NOTHING_TO_UNDO())
        self._go_to_turn(game.cursor - 1)
        return Moved("undone", game.position, moves)

    def redo(self) -> Moved:
        game, before = self.game, self.game.position
        if not game.can_redo:
            raise MancheError(playing.NOTHING_TO_REDO())
        self._go_to_turn(game.cursor + 1)
        return Moved("redone", before, game.last_moves)

    def rewind(self, moves: int) -> None:
        """Goes back to just after that many moves, and any automatic ones. Redo still works."""
        game = self.game
        if not 0 <= moves <= game.move_count:
            raise MancheError(playing.NO_SUCH_MOVE(count=game.move_count, move=moves))
        self._go_to_turn(game.turn_after(moves))

    def mark_helped(self, shown: bool = False) -> None:
        game = self.game
        if not (game.helped or game.settled) or shown > game.shown:
            game.helped, game.shown = True, game.shown or shown
            self.saves.save_clock_and_help(game)

    def ending(self, game: Game) -> Ended | None:
        if game.state != "won":
            return None if game.state == "playing" else Ended(game)
        results, par = self.results(game.rules), par_of(game.rules, game.deal)
        for index, result in enumerate(results):
            if result.id == game.id:
                before, now = figures_of(results[:index]), figures_of(results[: index + 1])
                best_time = before.best_seconds not in (None, now.best_seconds)
                in_time = result.day is not None and not result.late and result.day <= self.today
                counts = result.outcome == "won" and in_time
                days = daily.calendar(game.rules, results, self.today).streak * counts
                return Ended(game, result, now.streak, best_time, par, days)
        return Ended(game, par=par)

    # The clock

    def pause(self, game: Game, paused: bool = True) -> None:
        """A pause stops the game's clock at every table, until it is ended or a move is made."""
        if paused != self._is_paused(game):
            with self.saves.despite_failure():
                self.store.save_paused(game.revision if paused else None)
        game.paused = paused
        if self.shows(game):
            self.look_back()

    def _is_paused(self, game: Game) -> bool:
        with suppress(StoreError):
            if not self.saves.failure:
                return self.store.paused() == game.revision
        return game.paused

    def look_away(self) -> None:
        """Stops the clock until `look_back` or the next move, and retries a failed save."""
        if self.has_game and self.game.clock.running:
            self.game.clock.stop()
            self.saves.save_clock_and_help(self.game)
        game = self.game if self.has_game else None
        self.saves.save_what_is_left()
        if game and not self.shows(game):
            self.analysis.position_changed()

    def look_back(self) -> None:
        game = self.game
        game.paused = self._is_paused(game)
        game.clock.start() if game.is_timed else self.look_away()

    def _go_to_turn(self, cursor: int) -> None:
        game = self.game
        if game.outcome in ("won", "shown"):
            # A win stays as it was. Whatever is played after it is a line that counts for nothing.
            self.saves.slot(game.rules).put_away(lost=False)
            game.counted, game.outcome, game.ended = False, None, None
        game.helped |= cursor < game.cursor and game.counted
        game.cursor = cursor
        if game.turn.status == "won":
            game.counted, game.outcome = False, "won"
        self._changed(game)

    def _changed(self, game: Game) -> None:
        game.changes += 1
        game.clock.stop()
        game.paused = False
        if game.is_timed:
            game.clock.start()
        self.analysis.position_changed()
        self.saves.save_game(game)

    def _go_to_slot(self, slot: Slot, rules: Rules) -> None:
        if slot is not self._slot or rules != slot.rules:  # house rules may have a new name
            self.look_away()
            self._slot = slot
            self.analysis.position_changed()
            with self.saves.despite_failure():
                self.store.save_last_rules(rules)
