"""The store's tables.

`MIGRATIONS[n]` takes a store from version n to n + 1. Released entries never change: add one.
"""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress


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
)
VERSION = len(MIGRATIONS)
