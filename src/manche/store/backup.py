"""A whole store as one file, and merging such a file into a store.

The file is JSON that holds the store's own rows, by the names of their columns, and the version of
their schema. So a new column travels with no change here, and old files go through the migrations.
"""

import hashlib
import heapq
import json
import os
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from manche.engine.errors import MancheError
from manche.store import rows
from manche.store.database import DamageError, migrate
from manche.store.game import Game
from manche.store.schema import VERSION

FORMAT = 1
MOST_BYTES = 128 * 2**20  # about 90,000 games

_MARK = "manche_backup"
_NEWER = "This backup is from a newer version of Manche: update this one first"
_DAMAGED = "This backup is damaged: it has been cut short or changed since it was written"
_WRONG = (sqlite3.Error, DamageError, ValueError, TypeError, LookupError, OverflowError)

Row = dict[str, Any]


@dataclass(frozen=True)
class Backup:
    """Checked, and in the present schema."""

    tables: Mapping[str, list[Row]]
    games: list[Game]


def write_backup(db: sqlite3.Connection) -> str:
    tables = {}
    for name in _table_names(db):
        found = db.execute(f"SELECT * FROM {name}")
        columns = [column[0] for column in found.description]
        tables[name] = {"columns": columns, "rows": [list(row) for row in found]}
    content = {_MARK: FORMAT, "schema": VERSION, "tables": tables}
    with rows.decoding():
        return json.dumps(content | {"sha256": _digest(content)}, separators=(",", ":")) + "\n"


def write_whole(path: Path, text: str) -> None:
    """A failure leaves any earlier backup as it was. A device or a pipe is written in place."""
    if path.exists() and not path.is_file():
        path.write_text(text, encoding="ascii")
        return
    draft = path.with_name(f".manche-{os.getpid()}.part")
    try:
        with draft.open("w", encoding="ascii") as stream:
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_backup(data: bytes) -> Backup:
    """Raises a `MancheError` that names the cause."""
    content = _content(data)
    try:
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
            db.row_factory = sqlite3.Row
            migrate(db, 0, content["schema"])
            known = _table_names(db)
            for name, table in content["tables"].items():
                columns = {row["name"] for row in db.execute(_COLUMNS, (name,))}
                if name not in known or not columns.issuperset(table["columns"]):
                    raise MancheError(_NEWER)
                found = (dict(zip(table["columns"], row, strict=True)) for row in table["rows"])
                _insert(db, name, found)
            migrate(db, content["schema"])
            return _checked({name: _rows(db, name) for name in _table_names(db)})
    except (*_WRONG, AttributeError) as error:
        raise MancheError(_DAMAGED) from error


def merge(db: sqlite3.Connection, backup: Backup, games: Iterable[Game]) -> int:
    """Takes its results, its settings and these of its games. Returns how many results are new."""
    added = _merge_results(db, backup)
    _merge_settings(db, backup)
    for game in games:
        _take_game(db, backup, rows.rules_key(game.rules))
    for game in backup.games:
        statement = "UPDATE games SET helped = helped OR ?, shown = shown OR ? WHERE id = ?"
        db.execute(statement, (game.helped, game.shown, game.id))
    return added


_COLUMNS = "SELECT name FROM pragma_table_info(?)"


def _digest(content: Mapping[str, object]) -> str:
    """Of the values, so that the file may be indented or saved in another encoding."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _content(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise MancheError(f"A backup may hold at most {MOST_BYTES // 2**20} MB")
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        if _MARK.encode() in data[:200].replace(b"\0", b""):
            raise MancheError(_DAMAGED) from None
        content = None
    if not isinstance(content, dict) or _MARK not in content:
        raise MancheError("This is not a backup of Manche")
    versions = content[_MARK], content.get("schema")
    if type(versions[0]) is int and versions[0] > FORMAT:
        raise MancheError(_NEWER)
    if content.pop("sha256", None) != _digest(content) or type(versions[1]) is not int:
        raise MancheError(_DAMAGED)
    if versions[1] > VERSION:
        raise MancheError(_NEWER)
    return content


def _checked(tables: dict[str, list[Row]]) -> Backup:
    """Past games are not replayed, which would take a phone minutes: the digest stands for them."""
    games = []
    with rows.decoding():
        for row in tables["results"]:
            rows.result_from(row, row["name"])
        for row in tables["settings"]:
            json.loads(row["value"])
        for row in tables["games"]:
            turns = (turn["moves"] for turn in tables["turns"] if turn["rules"] == row["rules"])
            games.append(rows.game_from(rows.rules_from(row["rules"], row["name"]), row, turns))
    return Backup(tables, games)


def _merge_results(db: sqlite3.Connection, backup: Backup) -> int:
    """An attempt that ended on two devices keeps one result, and a win if either was one."""
    ours = {row["id"]: row for row in _rows(db, "results")}
    taken = {
        row["id"]: row
        for row in backup.tables["results"]
        if row["id"] not in ours or row["outcome"] == "won" != ours[row["id"]]["outcome"]
    }
    if taken:
        # Streaks follow the rows' numbers, so the two histories are woven together by time.
        kept = (row for row in ours.values() if row["id"] not in taken)
        woven = list(heapq.merge(kept, taken.values(), key=lambda row: row["ended"]))
        db.execute("DELETE FROM results")
        _insert(db, "results", (row | {"number": n} for n, row in enumerate(woven, 1)))
        _insert(db, "replays", (row for row in backup.tables["replays"] if row["id"] in taken))
    return len(taken.keys() - ours.keys())


def _merge_settings(db: sqlite3.Connection, backup: Backup) -> None:
    """The backup's values stand, and lists are joined."""
    with rows.decoding():
        ours = {row["name"]: json.loads(row["value"]) for row in _rows(db, "settings")}
    for row in backup.tables["settings"]:
        name, value = row["name"], json.loads(row["value"])
        if name == "introduced" and isinstance(value, list) and isinstance(ours.get(name), list):
            value += [item for item in ours[name] if item not in value]
        _insert(db, "settings", [row | {"value": json.dumps(value)}])


def _take_game(db: sqlite3.Connection, backup: Backup, key: str) -> None:
    (row,) = (dict(row) for row in backup.tables["games"] if row["rules"] == key)
    if ours := db.execute("SELECT * FROM games WHERE id = ?", (row["id"],)).fetchone():
        # Two devices may have counted the same changes to different ends.
        row["changes"] = max(row["changes"], ours["changes"] + 1)
        row |= {flag: row[flag] or ours[flag] for flag in ("helped", "shown", "settled")}
    _insert(db, "games", [row])
    db.execute("DELETE FROM turns WHERE rules = ?", (key,))
    _insert(db, "turns", (turn for turn in backup.tables["turns"] if turn["rules"] == key))


def _table_names(db: sqlite3.Connection) -> list[str]:
    return [row[0] for row in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def _rows(db: sqlite3.Connection, table: str) -> list[Row]:
    """In the order of the table's key."""
    return [dict(row) for row in db.execute(f"SELECT * FROM {table}")]


def _insert(db: sqlite3.Connection, table: str, found: Iterable[Row]) -> None:
    for row in found:
        marks = ", ".join("?" * len(row))
        db.execute(f"REPLACE INTO {table} ({', '.join(row)}) VALUES ({marks})", tuple(row.values()))
