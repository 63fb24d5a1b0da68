"""What is kept between runs: games in progress, results and settings."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from manche.engine.errors import MancheError, printable
from manche.engine.rules import Rules
from manche.records.record import Record
from manche.store import rows
from manche.store.backup import Backup, merge, write_backup
from manche.store.database import Database
from manche.store.game import Game
from manche.store.settings import Settings
from manche.store.statistics import Result

_LAST_GAME = "last_game"
Ended = list[tuple[Result, Record]]


class StaleGameError(MancheError):
    """Another table changed the game first. Nothing was done, and this table has caught up."""

    def __init__(self, rescued: Path | None = None) -> None:
        rescue = f". Your unsaved play is in {rescued}" if rescued else ""
        super().__init__(f"This game was changed at another table. Here is how it stands{rescue}")


class Store:
    """Every method may raise `StoreError`. A damaged store is set aside."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._database = Database(folder)

    def take_set_aside(self) -> list[Path]:
        """The damaged stores that have been set aside since this was last asked."""
        paths, self._database.set_aside = self._database.set_aside, []
        return paths

    def games(self) -> list[Rules]:
        """Every rule set that has a game or a result."""

        def work(db: sqlite3.Connection) -> list[Rules]:
            with rows.decoding():
                return [rows.rules_from(key, name) for key, name in _names(db).items()]

        return self._database.read(work)

    def load(self, rules: Rules) -> Game | None:
        """The latest game of these rules, which may have ended."""
        key = rows.rules_key(rules)

        def work(db: sqlite3.Connection) -> Game | None:
            row = db.execute("SELECT * FROM games WHERE rules = ?", (key,)).fetchone()
            if row is None:
                return None
            turns = db.execute("SELECT moves FROM turns WHERE rules = ? ORDER BY number", (key,))
            with rows.decoding():
                return rows.game_from(rules, row, (turn["moves"] for turn in turns))

        return self._database.read(work)

    def revision(self, rules: Rules) -> str | None:
        return self._database.read(lambda db: _revision(db, rows.rules_key(rules)))

    def save(self, game: Game, replaces: str | None, first_turn: int, ended: Ended) -> None:
        """Writes the game from `first_turn` on, and the results, all or nothing.

        Raises `StaleGameError` unless the stored revision is the one that it `replaces`.
        """
        key = rows.rules_key(game.rules)

        def work(db: sqlite3.Connection) -> None:
            stored = _revision(db, key)
            if stored is not None and stored != replaces:
                raise StaleGameError
            # Asking the coach at another table makes no new revision, but is help all the same.
            query = "SELECT id, shown FROM games WHERE rules = ? AND helped"
            helped, shown = db.execute(query, (key,)).fetchone() or (None, False)
            if game.id == helped:
                game.helped, game.shown = True, game.shown or bool(shown)
            _write_game(db, key, game, 1 if stored is None else first_turn)
            _write_results(db, ended)
            mark = "UPDATE results SET helped = 1, shown = shown OR ? WHERE id = ?"
            db.executemany(mark, [(shown, r.id) for r, _ in ended if r.id == helped])

        self._database.write(work)

    def save_results(self, ended: Ended) -> None:
        self._database.write(lambda db: _write_results(db, ended))

    def save_clock_and_help(self, game: Game) -> None:
        """These only ever grow, so they make no new revision and no other table stale.

        Time that passed at a table after the game went on elsewhere was not spent playing.
        """
        statement = """UPDATE games SET helped = helped OR ?, shown = shown OR ?,
            seconds = max(seconds, CASE WHEN changes = ? THEN ? ELSE 0 END) WHERE id = ?"""
        values = (game.helped, game.shown, game.changes, game.clock.seconds, game.id)
        self._database.write(lambda db: db.execute(statement, values).close())

    def results(self, rules: Rules | None = None) -> list[Result]:
        """Finished attempts, oldest first."""
        where, values = ("WHERE rules = ?", [rows.rules_key(rules)]) if rules else ("", [])

        def work(db: sqlite3.Connection) -> list[Result]:
            found = db.execute(f"SELECT * FROM results {where} ORDER BY number", values)
            with rows.decoding():
                names = _names(db)
                return [rows.result_from(row, names[row["rules"]]) for row in found]

        return self._database.read(work)

    def save_accuracy(self, result_id: str, accuracy: float) -> None:
        statement = "UPDATE results SET accuracy = ? WHERE id = ?"
        self._database.write(lambda db: db.execute(statement, (accuracy, result_id)).close())

    def forget(self, result_ids: list[str]) -> None:
        def work(db: sqlite3.Connection) -> None:
            for table in ("results", "replays"):
                db.executemany(f"DELETE FROM {table} WHERE id = ?", zip(result_ids))

        self._database.write(work)

    def was_shown(self, game: Game) -> bool:
        """Whether the solver showed a win of these cards in an earlier attempt."""
        query = """SELECT 1 FROM results JOIN replays USING (id)
            WHERE shown AND rules = ? AND deal IS ? AND layout IS ?"""
        cards = rows.deal_text(game.deal), rows.layout_text(game.start, game.deal)
        values = (rows.rules_key(game.rules), *cards)
        return self._database.read(lambda db: db.execute(query, values).fetchone() is not None)

    def past_game(self, result_id: str) -> Record | None:
        def work(db: sqlite3.Connection) -> Record | None:
            query = "SELECT * FROM results JOIN replays USING (id) WHERE id = ?"
            row = db.execute(query, (printable(result_id),)).fetchone()
            with rows.decoding():
                return None if row is None else rows.record_from(row)

        return self._database.read(work)

    def backup(self) -> str:
        return self._database.read(write_backup)

    def restore(
        self,
        backup: Backup,
        games: Sequence[tuple[Game, str | None]],
        ended: Ended,
    ) -> int:
        """Merges it in, with these of its games, each given with the revision that it replaces.

        Returns how many of its results were new.
        """

        def work(db: sqlite3.Connection) -> int:
            if any(_revision(db, rows.rules_key(game.rules)) != old for game, old in games):
                raise StaleGameError
            added = merge(db, backup, (game for game, _ in games))
            _write_results(db, ended)
            return added

        return self._database.write(work)

    def settings(self) -> Settings:
        settings = Settings()
        for name, value in self._values().items():
            # A later version may have stored settings that this one does not know.
            with suppress(MancheError):
                settings = settings.changed({name: value})
        return settings

    def save_settings(self, changes: Mapping[str, object]) -> None:
        values = [(name, json.dumps(value)) for name, value in changes.items()]
        self._database.write(
            lambda db: db.executemany("REPLACE INTO settings VALUES (?, ?)", values).close()
        )

    def last_rules(self) -> Rules | None:
        """The game that was last on a table."""
        match self._values().get(_LAST_GAME):
            case [str(key), str(name)]:
                with suppress(MancheError, ValueError, TypeError):
                    return rows.rules_from(key, name)
        return None

    def save_last_rules(self, rules: Rules) -> None:
        self.save_settings({_LAST_GAME: [rows.rules_key(rules), rules.name]})

    def _values(self) -> dict[str, object]:
        def work(db: sqlite3.Connection) -> dict[str, object]:
            found = db.execute("SELECT * FROM settings").fetchall()
            with rows.decoding():
                return {row["name"]: json.loads(row["value"]) for row in found}

        return self._database.read(work)


def _names(db: sqlite3.Connection) -> dict[str, str]:
    """By their keys. House rules go by the last name that they had."""
    # Beside max(), SQLite takes the other columns from the row that has the maximum.
    query = """SELECT rules, name, max(number) FROM results GROUP BY rules
        UNION ALL SELECT rules, name, 0 FROM games"""
    return {row["rules"]: row["name"] for row in db.execute(query)}


def _revision(db: sqlite3.Connection, key: str) -> str | None:
    row = db.execute("SELECT id || '.' || changes FROM games WHERE rules = ?", (key,)).fetchone()
    return None if row is None else str(row[0])


def _write_game(db: sqlite3.Connection, key: str, game: Game, first_turn: int) -> None:
    db.execute(
        "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(key, game.id, game.changes, rows.deal_text(game.deal)),
            *(rows.layout_text(game.start, game.deal), game.cursor, game.clock.seconds),
            *(getattr(game, flag) for flag in rows.GAME_FLAGS),
            *(game.rules.name, rows.day_text(game.day), game.late),
        ),
    )
    db.execute("DELETE FROM turns WHERE rules = ? AND number >= ?", (key, first_turn))
    turns = enumerate(game.turns[first_turn:], first_turn)
    db.executemany(
        "INSERT INTO turns VALUES (?, ?, ?)",
        ((key, number, rows.moves_text(turn.moves)) for number, turn in turns),
    )


def _write_results(db: sqlite3.Connection, ended: Ended) -> None:
    for result, record in ended:
        game = rows.rules_key(result.rules), result.rules.name, rows.deal_text(result.deal)
        figures = result.helped, result.moves, result.seconds, result.ended, result.shown
        more = rows.day_text(result.day), result.late, result.accuracy
        values = (result.id, *game, result.outcome, *figures, *more)
        db.execute(f"INSERT OR IGNORE INTO results VALUES (NULL{', ?' * len(values)})", values)
        replay = rows.layout_text(record.start, record.deal), rows.moves_text(record.moves)
        db.execute("INSERT OR IGNORE INTO replays VALUES (?, ?, ?)", (result.id, *replay))
