"""The store as a table sees it: it may fail, and play goes on."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from manche.engine.rules import Rules, built_in
from manche.play.steps import Damaged, Notice, Overwritten, SaveFailed, SavingAgain, SetAside
from manche.store.attempt import Attempt
from manche.store.backup import Backup
from manche.store.database import StoreError
from manche.store.game import Game
from manche.store.rows import attempt_of, rules_key
from manche.store.store import StaleGameError, Store


class Slot:
    """One rule set's game, and whatever the store has not yet taken of its play."""

    def __init__(self, store: Store, rules: Rules) -> None:
        self.rules = rules
        self.game: Game | None = None
        self.unsaved: list[Attempt] = []
        self._store = store
        self._stored: str | None = None
        self._refused: list[Attempt] = []  # those of the unsaved that the player has seen played

    def catch_up(self) -> bool:
        """Takes the stored game if another table has changed it. Unsaved play is not dropped."""
        if self.unsaved or (revision := self._store.revision(self.rules)) == self._stored:
            return False
        if revision is not None and (game := self._store.load(self.rules)):
            self._in_step(game)
            return True
        if self.game:  # the stored one has been damaged or deleted, so this copy is the only one
            self.note(attempt_of(self.game))
        return False

    def put_away(self, lost: bool) -> None:
        """Sends the game as it stands to past games."""
        if self.game:
            row = attempt_of(self.game, on_table=False)
            self.note(row._replace(outcome="lost", ended=time.time()) if lost else row)

    def note(self, row: Attempt) -> None:
        self.unsaved = [*(each for each in self.unsaved if not each.on_table), row]

    def save(self) -> None:
        """Raises `StoreError`, keeping the changes, or `StaleGameError`, having caught up."""
        assert self.game
        try:
            try:
                self._store.save(self.unsaved, self._stored)
            except StaleGameError:
                if rescued := self._refused:
                    self._store.restore(Backup(rescued, {}))
                self._in_step(self._store.load(self.rules) or self.game)
                raise StaleGameError(bool(rescued)) from None
        except StoreError:
            self._refused = self.unsaved
            raise
        self._in_step(self.game)

    def _in_step(self, game: Game) -> None:
        self.game, self._stored, self.unsaved, self._refused = game, game.revision, [], []


class Saves:
    """Whatever the store refuses is kept, and offered again with the next change."""

    def __init__(self, store: Store) -> None:
        self.failure: SaveFailed | None = None
        self._store = store
        self._slots: dict[str, Slot] = {}
        self._notices: list[Notice] = []
        self._unsaved_settings: dict[str, object] = {}
        self._damage_told = 0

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
        store = self._store
        notices = [*map(SetAside, store.set_aside), *self._notices]
        if damage := [*store.damage.values()][self._damage_told :]:
            notices.append(Damaged(damage.count(True), damage.count(False)))
        store.set_aside, self._notices, self._damage_told = [], [], len(store.damage)
        return notices

    def save_game(self, game: Game) -> None:
        (slot := self.slot(game.rules)).note(attempt_of(game))
        with self.despite_failure():
            slot.save()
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
            failure = SaveFailed(error.fact)
            self._notices += [] if self.failure else [failure]
            self.failure = failure
