"""What is kept between runs: every attempt, which of them are on the table, and the settings."""

import re
import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

from manche.engine.errors import MancheError
from manche.engine.rules import Rules, built_in
from manche.store import notes, past, rows
from manche.store.attempt import Attempt, join
from manche.store.backup import Backup, write_backup
from manche.store.database import Database, StoreError
from manche.store.game import Game
from manche.store.merge import Restored, holds, merge
from manche.store.notes import MISSED, Line, Note, Notes
from manche.store.settings import Settings
from manche.store.statistics import Result, results_among
from manche.store.transaction import Transaction
from manche.words import saves, sentences

_LAST_GAME = "last_game"
_MOST_SKIPPED = 100  # of one game: half the deals of a grade
_SKIP = re.compile("[0-9]+ ([0-9]{1,20})")


class StaleGameError(MancheError):
    """Another table changed the game first. Nothing was done, and this table has caught up."""

    def __init__(self, rescued: bool = False) -> None:
        kept = saves.PLAY_RESCUED() if rescued else None
        super().__init__(sentences(saves.CHANGED_ELSEWHERE(), kept))


class Store(Database):
    """Every method may raise `StoreError`. Damage is set aside, and noted for the player."""

    def games(self) -> list[Rules]:
        """Every rule set that has a game or a result."""
        return [*self._read(past.names).values()]

    def load(self, rules: Rules) -> Game | None:
        """The latest game of these rules, which may have ended."""
        return self._read(lambda store: store.game(store.on_table(rows.rules_key(rules))))

    def revision(self, rules: Rules) -> str | None:
        return self._read(lambda store: _revision(store.on_table(rows.rules_key(rules))))

    def save(self, changes: list[Attempt], replaces: str | None) -> None:
        """Writes what has happened at one rule set's table, in order, all or nothing.

        Raises `StaleGameError` unless the stored revision is the one that it `replaces`.
        """

        def work(store: Transaction) -> None:
            if len(changes) == 1 and _save_turn(store, changes[0], replaces):
                return
            if _revision(store.on_table(changes[0].rules)) not in (None, replaces):
                raise StaleGameError
            for row in changes:
                _save(store, row)

        self._write(work)

    def save_clock_and_help(self, game: Game) -> None:
        """These only ever grow, so they make no new revision and no other table stale.

        Time that passed at a table after the game went on elsewhere was not spent playing.
        """
        statement = """UPDATE attempts SET helped = helped OR ?, shown = shown OR ?,
            seconds = max(seconds, CASE WHEN changes = ? THEN ? ELSE 0 END)
            WHERE id = ? AND on_table AND counted = ? AND ifnull(outcome, 'lost') = 'lost'"""
        values = game.helped, game.shown, game.changes, game.clock.seconds, game.id, game.counted
        self._write(lambda store: store.db.execute(statement, values).close())

    def results(self, rules: Rules | None = None) -> list[Result]:
        return self._read(lambda store: results_among(past.entries(store, rules)))

    def past_games(self, rules: Rules | None = None) -> list[Result]:
        """Games that wait to be continued, then all the others, the latest first."""
        order = "ORDER BY played DESC, id, checksum"
        found = self._read(lambda store: [*past.entries(store, rules, order)])
        return sorted(found, key=lambda each: each.outcome != "playing")

    def past_game(self, number: int) -> Game | None:
        return self._read(
            lambda store: store.game(next(store.attempts("number = ?", number), None))
        )

    def save_accuracy(self, number: int, moves: int, accuracy: float) -> None:
        statement = "UPDATE attempts SET accuracy = ? WHERE number = ? AND move_count = ?"
        self._write(lambda store: store.db.execute(statement, (accuracy, number, moves)).close())

    def notes(self, line: Line) -> Notes:
        return self._read(lambda store: notes.on_line(store.db, line))

    def notes_on(self, past: Iterable[Result]) -> dict[Result, tuple[Line, Notes]]:
        """In the same order, without any game whose moves turn out to be lost."""

        def work(store: Transaction) -> dict[Result, tuple[Line, Notes]]:
            return {
                each: (line := Line.of(row), notes.on_line(store.db, line))
                for each in past
                for row in store.attempts("number = ?", each.number)
                if row.checksum is not None
            }

        return self._read(work)

    def with_missed_puzzles(self) -> set[str]:
        """The ids of those attempts."""
        where = "part GLOB 'puzzle *' AND value = ?"
        return {note.id for note in self._read(lambda store: notes.read(store.db, where, MISSED))}

    def save_note(self, note: Note) -> None:
        """It also clears away the notes on moves of that attempt which have been taken back."""

        def work(store: Transaction) -> None:
            lines = [note.moves, *(Line.of(row).moves for row in store.attempts("id = ?", note.id))]
            others = f"id = ? AND moves NOT IN ({', '.join('?' * len(lines))})"
            store.db.execute(f"DELETE FROM notes WHERE {others}", [note.id, *lines])
            notes.write(store.db, [note])

        self._write(work)

    def forget(self, ids: list[str]) -> None:
        """A game on the table stays there, without its result."""
        stays = """UPDATE attempts SET counted = counted AND outcome IS 'lost', ended = NULL,
            outcome = nullif(outcome, 'lost'), listed = 0, changes = changes + 1 WHERE id = ?"""

        def work(store: Transaction) -> None:
            store.db.executemany("DELETE FROM attempts WHERE id = ? AND NOT on_table", zip(ids))
            store.db.executemany("DELETE FROM notes WHERE id = ?", zip(ids))
            store.db.executemany(stays, zip(ids))

        self._write(work)

    def was_shown(self, game: Game) -> bool:
        """Whether the solver showed a win of these cards in an earlier attempt."""
        row, where = rows.attempt_of(game), "shown AND rules = ? AND deal IS ? AND layout IS ?"
        return self._read(lambda store: any(store.attempts(where, row.rules, row.deal, row.layout)))

    def backup(self) -> tuple[str, int]:
        """Its text, and how many rows it leaves out because they were damaged."""

        def work(store: Transaction) -> tuple[str, str, int]:
            text, digest = write_backup([*store.attempts()], store.settings(), notes.read(store.db))
            aside = {text for (text,) in store.db.execute("SELECT row FROM damaged")}
            return text, digest, len(aside | self.damage.keys())

        text, digest, damaged = self._read(work)
        with suppress(StoreError):  # a store that cannot be written needs its backup all the more
            self._write(lambda store: store.db.execute("REPLACE INTO backups VALUES (?)", [digest]))
        return text, damaged

    def holds(self, backup: Backup) -> bool:
        return self._read(lambda store: holds(store, backup))

    def restore(self, backup: Backup, yielding: Collection[str] = ()) -> Restored:
        return self._write(lambda store: merge(store, backup, yielding))

    def settings(self) -> Settings:
        settings = Settings()
        for name, (value, _) in self._read(Transaction.settings).items():
            # A later version may have stored settings that this one does not know.
            with suppress(MancheError):
                settings = settings.changed({name: value})
        return settings

    def save_settings(self, changes: Mapping[str, object]) -> None:
        def work(store: Transaction) -> None:
            # A choice comes after all that are known here, whatever the devices' clocks say.
            latest = max((chosen or 0 for _, chosen in store.settings().values()), default=0)
            for name, value in changes.items():
                store.choose(name, value, max(time.time(), latest + 0.001))

        self._write(work)

    def last_rules(self) -> Rules | None:
        """The game that was last on a table."""
        with suppress(KeyError, ValueError, TypeError):
            (key, name), _ = self._read(Transaction.settings)[_LAST_GAME]
            return rows.read_rules(key, name)
        return None

    def save_last_rules(self, rules: Rules) -> None:
        """With no time, so that no backup takes a player away from their game."""
        self._write(lambda store: store.choose(_LAST_GAME, [rows.rules_key(rules), rules.name]))

    def skipped(self, rules: Rules) -> set[int]:
        """The deals of a built-in game that were lately left with no move made."""
        entries = self._read(lambda store: _skips(store, rules))
        return {int(found[1]) for entry in entries if (found := _SKIP.fullmatch(entry))}

    def save_skipped(self, rules: Rules, number: int) -> None:
        """Each starts with its time, so that a merge, which sorts them, keeps their order."""

        def work(store: Transaction) -> None:
            entries = [*_skips(store, rules), f"{time.time():.0f} {number}"]
            store.choose(_skips_name(rules), entries[-_MOST_SKIPPED:])

        self._write(work)

    def paused(self) -> object:
        """The revision of the game that was last paused, unless that pause was ended."""
        return self._read(Transaction.settings).get("paused", [None])[0]

    def save_paused(self, revision: str | None) -> None:
        self._write(lambda store: store.choose("paused", revision))


def _skips_name(rules: Rules) -> str:
    return "skipped_" + (built_in(rules) or rules).name.replace("-", "_")


def _skips(store: Transaction, rules: Rules) -> list[str]:
    entries, _ = store.settings().get(_skips_name(rules), ([], None))
    return [*map(str, entries)] if isinstance(entries, list) else []


def _revision(row: Attempt | None) -> str | None:
    return row and f"{row.id}.{row.changes}"


def _save_turn(store: Transaction, row: Attempt, replaces: str | None) -> bool:
    """Most saves change only the play of the game on the table, and so need read nothing."""
    statement = """UPDATE attempts
        SET changes = ?, played = ?, seconds = ?, move_count = ?, turns = ?, checksum = ?
        WHERE id = ? AND id || '.' || changes = ? AND helped = ? AND shown = ? AND counted = ?
        AND on_table AND begun AND outcome IS NULL AND accuracy IS NULL"""
    play = row.changes, row.played, row.seconds, row.move_count, row.turns, row.checksum
    same = row.id, replaces, row.helped, row.shown, row.counted
    ordinary = bool(row.on_table) and not row.outcome
    return ordinary and store.db.execute(statement, play + same).rowcount > 0


def _save(store: Transaction, row: Attempt) -> None:
    """It takes the place of the line that was on the table, or of the one that is taken up."""
    stored = [*store.attempts("id = ? ORDER BY on_table DESC", row.id)]
    old = next((o for o in stored if not o.won and (o.on_table or o.turns == row.turns)), None)
    if old:
        # Asking the coach at another table makes no new revision, but is help all the same.
        marks = {k: max(getattr(old, k), getattr(row, k)) for k in ("helped", "shown", "listed")}
        row = row._replace(number=old.number, **marks)
    lines = [each._replace(on_table=0) for each in stored if each is not old]
    lines += [row] if row.on_table or row.worth_keeping else []
    store.rewrite(stored, join(lines) if row.won or not row.on_table else lines)
