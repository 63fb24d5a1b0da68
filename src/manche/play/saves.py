"""The store as a table sees it: it may fail, and play goes on."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from manche.engine.rules import Rules, built_in
from manche.play.slot import Slot
from manche.play.steps import Notice, Overwritten, SaveFailed, SavingAgain, SetAside
from manche.store.database import StoreError
from manche.store.game import Game
from manche.store.rows import rules_key
from manche.store.store import StaleGameError, Store


class Saves:
    """Whatever the store refuses is kept, and offered again with the next change."""

    def __init__(self, store: Store) -> None:
        self.failure: SaveFailed | None = None
        self._store = store
        self._slots: dict[str, Slot] = {}
        self._notices: list[Notice] = []
        self._unsaved_settings: dict[str, object] = {}

    def slot(self, rules: Rules) -> Slot:
        key = rules_key(rules)
        if key not in self._slots:
            self._slots[key] = Slot(self._store, built_in(rules) or rules)
        return self._slots[key]

    def games(self) -> list[Rules]:
        """Each rule set that has been played, once, whether or not the store has taken it."""
        games = [slot.rules for slot in self._slots.values() if slot.game]
        with self.despite_failure():
            games[:0] = self._store.games()
        return list({rules_key(rules): rules for rules in games}.values())

    def take_notices(self) -> list[Notice]:
        """What the player has not been told: show each once."""
        notices, self._notices = self._notices, []
        return [*map(SetAside, self._store.take_set_aside()), *notices]

    def save_game(self, game: Game, first_turn: int) -> None:
        with self.despite_failure():
            self.slot(game.rules).save(first_turn)
            self.save_what_is_left(just_saved=True)

    def save_clock_and_help(self, game: Game) -> None:
        with self.despite_failure():
            self._store.save_clock_and_help(game)

    def save_settings(self, changes: Mapping[str, object]) -> None:
        self._unsaved_settings |= changes
        self.save_what_is_left()

    def save_what_is_left(self, just_saved: bool = False) -> None:
        left = [slot for slot in self._slots.values() if slot.unsaved]
        with self.despite_failure():
            if settings := self._unsaved_settings:
                self._store.save_settings(settings)
                self._unsaved_settings = {}
            for slot in left:
                try:
                    slot.save()
                except StaleGameError as error:
                    self._notices.append(Overwritten(slot.rules, error))
            if self.failure and (left or settings or just_saved):
                self._notices.append(SavingAgain())
                self.failure = None

    @contextmanager
    def despite_failure(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            failure = SaveFailed(str(error))
            self._notices += [] if self.failure else [failure]
            self.failure = failure
