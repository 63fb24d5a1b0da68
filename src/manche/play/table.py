"""The game in progress: the one object that the browser and both terminal tables drive."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from manche.coach.dealer import Choice, Wish, choose_at_once, choose_by_search
from manche.engine.automatic import safe_moves
from manche.engine.deals import deal, read_deal_number
from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.engine.position import after, resolve
from manche.engine.rules import GAMES, Rules, built_in
from manche.play.adviser import Adviser
from manche.play.database import StoreError
from manche.play.game import Game, Turn
from manche.play.keeper import Keeper
from manche.play.rows import rules_key
from manche.play.settings import Settings
from manche.play.statistics import Result
from manche.play.store import StaleGameError, Store
from manche.play.thinker import Thinker, answered
from manche.records.limits import MOST_MOVES
from manche.records.record import Record


class Table:
    """Every change is on the disk before its method returns.

    If saving fails, play goes on and `save_failure` says why. If another table changed the game
    first, the method raises `StaleGameError` and `game` is then that table's. Use a `Table` from
    one thread at a time, and close it.
    """

    def __init__(self, folder: Path | None = None, *, auto_play: bool = True) -> None:
        """`auto_play=False` overrides the setting without storing it."""
        self.store = Store(folder)
        self.thinker = Thinker()
        self.adviser = Adviser(self.thinker, lambda: self.game, self._mark_helped)
        self.save_failure: str | None = None
        self.settings = Settings()
        self._auto_play = auto_play
        self._keepers: dict[str, Keeper] = {}
        self._keeper: Keeper | None = None
        self._notices: list[str] = []
        self._unsaved_settings: dict[str, object] = {}
        with self._despite_the_store():
            self.settings = self.store.settings()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        try:
            self.pause()
        finally:
            self.thinker.close()

    @property
    def has_game(self) -> bool:
        return self._keeper is not None

    @property
    def game(self) -> Game:
        if self._keeper is None or self._keeper.game is None:
            raise MancheError("No game is on the table")
        return self._keeper.game

    @property
    def auto_play(self) -> bool:
        return self._auto_play and self.settings.auto_play

    def take_notices(self) -> list[str]:
        """News of the store that the player has not been told: show each once."""
        notices, self._notices = self.store.take_notices() + self._notices, []
        return notices

    def change_settings(self, /, **changes: object) -> None:
        self.settings = self.settings.changed(changes)
        self._auto_play |= "auto_play" in changes
        self._unsaved_settings |= changes
        self._save_what_is_left()

    # Choosing a game

    def last_rules(self) -> Rules:
        with self._despite_the_store():
            return self.store.last_rules() or GAMES["dieppe"]
        return GAMES["dieppe"]

    def saved_game(self, rules: Rules) -> Game | None:
        """The latest game of these rules, without putting it on the table. It may have ended."""
        keeper = self._keeper_of(rules)
        with self._despite_the_store():
            if keeper.catch_up() and keeper is self._keeper:
                self.adviser.position_changed()
        return keeper.game

    def resume(self, rules: Rules) -> bool:
        """Puts the latest game of these rules on the table, if there is one, even a won one."""
        if self.saved_game(rules) is None:
            return False
        self._sit_at(self._keeper_of(rules))
        return True

    def refresh(self) -> bool:
        """Catches up with other tables, and says whether the game changed."""
        game = self.game
        return self.saved_game(game.rules) is not game

    def choose_deal(self, rules: Rules, wish: Wish | None = None) -> Future[Choice]:
        """A deal number for `start`: at once from the book, else from a bounded search."""
        wish = wish or ("winnable" if self.settings.winnable_only else "any")
        played = {result.deal for result in self.results(rules)}
        if current := self.saved_game(rules):
            played.add(current.deal)
        if choice := choose_at_once(rules, wish, played):
            return answered(choice)
        return self.thinker.submit(choose_by_search, rules, wish)

    def start(self, rules: Rules, number: int | str) -> None:
        """Deals a new game. One of the same rules that is `at_stake` becomes a loss."""
        self._begin(Game.from_record(Record(deal(rules, number), read_deal_number(number))))

    def restart(self) -> None:
        self._begin(Game.from_record(Record(self.game.start, self.game.deal)))

    def open_record(self, record: Record) -> None:
        """Makes a record the game in progress. A record that is already won counts for nothing."""
        saved = self.saved_game(record.rules)
        if saved and saved.record() == record:
            self.resume(record.rules)
        else:
            self._begin(Game.from_record(record))

    def results(self, rules: Rules | None = None) -> list[Result]:
        """Finished attempts, oldest first: see `statistics`."""
        with self._despite_the_store():
            return self.store.results(rules)
        return []

    # Playing

    def play(self, move: Move | str, *, by_solver: bool = False) -> Turn:
        """Makes a move and its automatic moves, or raises the engine's refusal.

        A move `by_solver` has no automatic moves, and a win by it is not the player's.
        """
        game = self.game
        moves = [resolve(game.position, move)]
        if self.auto_play and not by_solver:
            moves += safe_moves(after(game.position, moves[0]))
        if game.move_count + len(moves) > MOST_MOVES:
            raise MancheError(
                f"A game can have {MOST_MOVES:,} moves, the most that a record holds: "
                "undo, restart or deal again"
            )
        turn = game.add_turn(moves)
        game.begun = True
        game.helped |= by_solver
        if turn.position.status == "won" and not game.settled:
            self._keeper_of(game.rules).settle(game, "shown" if by_solver else "won")
        self._changed(game, first_turn=game.cursor)
        return turn

    def undo(self) -> Turn:
        """Takes back a move with its automatic moves, and returns that turn."""
        game = self.game
        if not game.can_undo:
            raise MancheError("There is nothing to undo")
        self._go_to(game.cursor - 1)
        return game.turns[game.cursor + 1]

    def redo(self) -> Turn:
        game = self.game
        if not game.can_redo:
            raise MancheError("There is nothing to redo")
        self._go_to(game.cursor + 1)
        return game.turns[game.cursor]

    def rewind(self, moves: int) -> None:
        """Goes back to just after that many moves, and any automatic ones. Redo still works."""
        game = self.game
        if not 0 <= moves <= game.move_count:
            made = f"{game.move_count} move{'s' * (game.move_count != 1)}"
            raise MancheError(f"This game has {made}, so none numbered {moves}")
        self._go_to(next(i for i, turn in enumerate(game.turns) if turn.moves_so_far >= moves))

    def pause(self) -> None:
        """Stops the clock until `unpause` or the next move, and retries a failed save."""
        if self.has_game and self.game.clock.running:
            self.game.clock.stop()
            with self._despite_the_store():
                self.store.save_clock_and_help(self.game)
        self._save_what_is_left()

    def unpause(self) -> None:
        """Runs the clock, if the game has begun and can go on."""
        game = self.game
        if game.at_stake and game.position.status == "playing":
            game.clock.start()

    def _go_to(self, cursor: int) -> None:
        game = self.game
        game.helped |= cursor < game.cursor and not game.settled
        game.cursor = cursor
        self._changed(game, first_turn=len(game.turns))

    def _begin(self, game: Game) -> None:
        # The player saw the game on the table, so a change to that one must be refused as stale.
        keeper = self._keeper_of(game.rules)
        if keeper is not self._keeper:
            self.saved_game(game.rules)
        self._sit_at(keeper)
        keeper.replace(game)
        self._changed(game, first_turn=1)

    def _changed(self, game: Game, first_turn: int) -> None:
        game.clock.stop()
        self.unpause()
        self.adviser.position_changed()
        with self._despite_the_store():
            self._keeper_of(game.rules).save(game, first_turn)
            self._save_what_is_left(just_saved=True)

    def _save_what_is_left(self, just_saved: bool = False) -> None:
        """Offers the store whatever it has not taken: settings, this game or another."""
        left = [keeper for keeper in self._keepers.values() if keeper.unsaved]
        with self._despite_the_store():
            if settings := self._unsaved_settings:
                self.store.save_settings(settings)
                self._unsaved_settings = {}
            for keeper in left:
                try:
                    keeper.save_again()
                except StaleGameError as error:
                    self._notices.append(f"{keeper.rules.title}: {error}.")
                    self.adviser.position_changed()
            if self.save_failure and (left or settings or just_saved):
                self._notices.append("Saving works again.")
                self.save_failure = None

    def _mark_helped(self) -> None:
        if not (self.game.helped or self.game.settled):
            self.game.helped = True
            with self._despite_the_store():
                self.store.save_clock_and_help(self.game)

    def _sit_at(self, keeper: Keeper) -> None:
        if keeper is not self._keeper:
            self.pause()
            self._keeper = keeper
            self.adviser.position_changed()
            with self._despite_the_store():
                self.store.save_last_rules(keeper.rules)

    def _keeper_of(self, rules: Rules) -> Keeper:
        key = rules_key(rules)
        if key not in self._keepers:
            self._keepers[key] = Keeper(self.store, built_in(rules) or rules)
        return self._keepers[key]

    @contextmanager
    def _despite_the_store(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            failure = f"Saving failed ({error}). You can play on, and keep the game as a record."
            if self.save_failure is None:
                self._notices.append(failure)
            self.save_failure = failure
