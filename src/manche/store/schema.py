"""The store's tables.

`MIGRATIONS[n]` takes a store from version n to n + 1. Released entries never change: add one.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from operator import methodcaller
from pathlib import Path
from typing import Any

from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.position import Position, after, resolve
from manche.engine.rules import Rules

LOCK_WAIT = 10.0


def connect(target: Path | str = ":memory:") -> "closing[sqlite3.Connection]":
    db = sqlite3.connect(target, timeout=LOCK_WAIT, isolation_level=None)
    # Otherwise one byte that is not UTF-8 would fail a whole query, and not just its own row.
    db.text_factory = methodcaller("decode", "utf-8", "replace")
    return closing(db)


def migrate(db: sqlite3.Connection, version: int, to: int | None = None) -> None:
    for number, steps in enumerate(MIGRATIONS[version:to], version + 1):
        for step in steps:
            db.execute(step) if isinstance(step, str) else step(db)
        db.execute(f"PRAGMA user_version = {number}")


def checksum(*cards_and_moves: object) -> int:
    """Of a row's id, rules, deal, layout and turns. It finds damage without a replay."""
    return zlib.crc32("\n".join(map(str, cards_and_moves)).encode())


def _name_the_games(db: sqlite3.Connection) -> None:
    """Schema 1 has the names of house rules only in results and in two settings."""
    names = {}
    settings = dict(db.execute("SELECT name, value FROM settings").fetchall())
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        keys = json.loads(settings.get("introduced", "[]"))
        for fields in (json.loads(key) for key in keys if key.startswith("{")):
            name = fields.pop("name")
            names[json.dumps(fields, sort_keys=True)] = str(name)
    names |= dict(db.execute("SELECT rules, name FROM results ORDER BY number").fetchall())
    with suppress(ValueError, TypeError, LookupError, RecursionError):
        key, name = json.loads(settings["last_game"])
        names[str(key)] = str(name)
    db.executemany("UPDATE games SET name = ? WHERE rules = ?", [(n, k) for k, n in names.items()])


def _move_the_games(db: sqlite3.Connection) -> None:
    """A game that stands as it was won is its result's row. Any other gets a row of its own."""
    turns: dict[str, list[str]] = {}
    for rules, moves in db.execute("SELECT rules, moves FROM turns ORDER BY number"):
        turns.setdefault(rules, []).append(str(moves))
    same = """UPDATE attempts SET on_table = 1, changes = :changes, turns = :turns
        WHERE id = :id AND :settled AND turns = replace(:turns, '+', ' ') AND move_count = :made"""
    own = """INSERT INTO attempts SELECT NULL, id, rules, name, deal, day, late,
        imported OR deal IS NULL, imported, begun, helped, shown, NOT settled, NULL, NULL,
        (SELECT ifnull(max(ended), 0) FROM results WHERE ended BETWEEN 0 AND 1e10 - 1), 0, 1,
        changes, :made, seconds, NULL, NULL, layout, :turns FROM games WHERE rowid = :rowid"""
    # 0.2.0 recorded no win of an attempt that another device had given up.
    dropped = """UPDATE attempts SET outcome = CASE WHEN shown THEN 'shown' ELSE 'won' END,
        counted = 1, listed = 1, ended = played WHERE number = last_insert_rowid()
        AND id IN (SELECT id FROM results WHERE outcome = 'lost')"""
    (games := db.execute("SELECT rowid, * FROM games")).row_factory = sqlite3.Row
    for game in map(dict, games.fetchall()):
        texts = turns.pop(game["rules"], [])
        sound = game["cursor"] in range(len(texts) + 1) and isinstance(game["cursor"], int)
        game["made"] = len(" ".join(texts[: game["cursor"]]).split()) if sound else None
        game["turns"] = " ".join(text.replace(" ", "+") for text in texts)
        if not db.execute(same, game).rowcount:
            db.execute(own, game)
            if _is_won(game):
                db.execute(dropped)
    db.executemany("INSERT INTO attempts (turns) VALUES (?)", zip(map(" ".join, turns.values())))
    found = db.execute("SELECT number, id, rules, deal, layout, turns FROM attempts")
    sums = [(checksum(*cards_and_moves), number) for number, *cards_and_moves in found]
    db.executemany("UPDATE attempts SET checksum = ? WHERE number = ?", sums)


def _is_won(game: dict[str, Any]) -> bool:
    with suppress(MancheError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        rules = Rules(name="house", **json.loads(game["rules"]))
        layout = game["layout"] and Position.from_dict(rules, json.loads(game["layout"]))
        position = layout or deal(rules, int(game["deal"]))
        for word in game["turns"].replace("+", " ").split()[: game["made"]]:
            position = after(position, resolve(position, word))
        return position.status == "won"
    return False


MIGRATIONS: tuple[tuple[str | Callable[[sqlite3.Connection], None], ...], ...] = (
    (
        # One game in progress for each rule set. `rules` is JSON of the fields that differ from
        # Dieppe's. A game has either a `deal` number or a `layout`, which is a position as JSON.
        """CREATE TABLE games (
            rules TEXT PRIMARY KEY, id TEXT NOT NULL, changes INTEGER NOT NULL,
            deal TEXT, layout TEXT, cursor INTEGER NOT NULL, seconds REAL NOT NULL,
            begun INTEGER NOT NULL, settled INTEGER NOT NULL, helped INTEGER NOT NULL,
            imported INTEGER NOT NULL
        )""",
        """CREATE TABLE turns (
            rules TEXT NOT NULL, number INTEGER NOT NULL, moves TEXT NOT NULL,
            PRIMARY KEY (rules, number)
        ) WITHOUT ROWID""",
        # `id` is the game's, so no attempt is counted twice.
        """CREATE TABLE results (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, rules TEXT NOT NULL,
            name TEXT NOT NULL, deal TEXT, outcome TEXT NOT NULL, helped INTEGER NOT NULL,
            move_count INTEGER NOT NULL, seconds REAL, ended REAL NOT NULL
        )""",
        "CREATE INDEX results_by_rules ON results (rules)",
        # Apart from `results`, so that statistics never read moves.
        "CREATE TABLE replays (id TEXT PRIMARY KEY, layout TEXT, moves TEXT NOT NULL)",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        # The solver has shown a win of this deal, or part of one.
        "ALTER TABLE games ADD COLUMN shown INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN shown INTEGER NOT NULL DEFAULT 0",
        "UPDATE results SET shown = 1 WHERE outcome = 'shown'",
        "UPDATE games SET shown = 1 WHERE id IN (SELECT id FROM results WHERE shown)",
        "CREATE INDEX shown_results ON results (rules, deal) WHERE shown",
        "ALTER TABLE games ADD COLUMN name TEXT NOT NULL DEFAULT 'house'",
        _name_the_games,
        # It is the deal of that day, and `late` if it was played on another.
        "ALTER TABLE games ADD COLUMN day TEXT",
        "ALTER TABLE games ADD COLUMN late INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN day TEXT",
        "ALTER TABLE results ADD COLUMN late INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN accuracy REAL",
    ),
    (
        # `attempt.Attempt` explains the columns. They have no constraints, so that a damaged row
        # of the old tables comes through, to be set aside like any other.
        """CREATE TABLE attempts (
            number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT, rules TEXT, name TEXT, deal TEXT,
            day TEXT, late INTEGER, opened INTEGER, imported INTEGER, begun INTEGER,
            helped INTEGER, shown INTEGER, counted INTEGER, outcome TEXT, ended REAL, played REAL,
            listed INTEGER, on_table INTEGER, changes INTEGER, move_count INTEGER, seconds REAL,
            accuracy REAL, checksum INTEGER, layout TEXT, turns TEXT
        )""",
        # Accuracy measured something else then, so it is left to be worked out again.
        """INSERT INTO attempts SELECT NULL, id, rules, name, deal, day, late,
            seconds IS NULL OR deal IS NULL, seconds IS NULL, 1, helped, shown, 1, outcome, ended,
            ended, 1, 0, 0, move_count, ifnull(seconds, 0), NULL, NULL, layout, moves
        FROM results LEFT JOIN replays USING (id) ORDER BY number""",
        "INSERT INTO attempts (id, layout, turns) SELECT * FROM replays"
        " WHERE id NOT IN (SELECT id FROM results)",
        "CREATE INDEX attempts_by_id ON attempts (id)",
        _move_the_games,
        *(f"DROP TABLE {table}" for table in ("games", "turns", "results", "replays")),
        "CREATE INDEX attempts_by_rules ON attempts (rules, name)",
        "CREATE INDEX attempts_on_table ON attempts (rules) WHERE on_table",
        "CREATE INDEX shown_attempts ON attempts (rules, deal) WHERE shown",
        "ALTER TABLE settings ADD COLUMN chosen REAL",
        # These two stay out of backups: rows that did not read, and the backups that were met.
        "CREATE TABLE damaged (row TEXT PRIMARY KEY)",
        "CREATE TABLE backups (sha256 TEXT PRIMARY KEY)",
    ),
    (
        # `notes.Note` explains the columns.
        """CREATE TABLE notes (
            id TEXT, moves INTEGER, part TEXT, stamp INTEGER, value TEXT, checksum INTEGER,
            PRIMARY KEY (id, moves, part)
        )""",
    ),
)
VERSION = len(MIGRATIONS)
