"""The store's tables.

`MIGRATIONS[n]` takes a store from version n to n + 1. Released entries never change: add one.
"""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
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
)
VERSION = len(MIGRATIONS)
