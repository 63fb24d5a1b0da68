"""A store as one file: a backup, or a damaged store that was set aside.

A backup is JSON that holds the store's own rows, by the names of their columns, and the version of
their schema. So old files go through the store's own migrations, and the same checks of each row.
"""

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from manche.engine.errors import MancheError
from manche.store import notes
from manche.store.attempt import Attempt
from manche.store.notes import Note
from manche.store.schema import VERSION, connect, migrate
from manche.store.transaction import Chosen, Transaction
from manche.words import saves

FORMAT = 1
MOST_BYTES = 128 * 2**20  # about 90,000 games, or 40,000 with their reviews

_MARK = "manche_backup"
_HEADER, _PAGE = 100, 4096  # bytes, in an SQLite file
_WRONG = (sqlite3.Error, ValueError, TypeError, LookupError, AttributeError, OverflowError)


class Backup(NamedTuple):
    """The rows that read, in the present schema."""

    attempts: list[Attempt]
    settings: Chosen
    damaged: int = 0  # how many did not
    sha256: str | None = None  # a store that was set aside has none
    notes: Sequence[Note] = ()


def write_backup(attempts: list[Attempt], settings: Chosen, noted: list[Note]) -> tuple[str, str]:
    """The text, and its SHA-256."""
    values = [(name, json.dumps(value), chosen) for name, (value, chosen) in settings.items()]
    tables = {
        "attempts": {"columns": Attempt._fields[1:], "rows": [row.content for row in attempts]},
        "settings": {"columns": ("name", "value", "chosen"), "rows": values},
        "notes": {"columns": Note._fields, "rows": noted},
    }
    content = {_MARK: FORMAT, "schema": VERSION, "tables": tables}
    digest = _digest(content)
    return json.dumps(content | {"sha256": digest}, separators=(",", ":")) + "\n", digest


def read_backup(data: bytes) -> Backup:
    """Raises a `MancheError` that names the cause."""
    if len(data) > MOST_BYTES:
        raise MancheError(saves.BACKUP_TOO_LARGE(limit=MOST_BYTES // 2**20))
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        if _MARK.encode() in data[:200].replace(b"\0", b""):
            raise MancheError(saves.DAMAGED_BACKUP()) from None
        return read_store(data)
    if not isinstance(content, dict) or _MARK not in content:
        raise MancheError(saves.NOT_A_BACKUP())
    digest, schema = content.pop("sha256", None), content.get("schema")
    if type(content[_MARK]) is int and content[_MARK] > FORMAT:
        raise MancheError(saves.NEWER_BACKUP())
    if digest != _digest(content) or type(schema) is not int or schema < 1:
        raise MancheError(saves.DAMAGED_BACKUP())
    if schema > VERSION:
        raise MancheError(saves.NEWER_BACKUP())
    try:
        return _load(schema, content["tables"])._replace(sha256=digest)
    except _WRONG as error:
        raise MancheError(saves.DAMAGED_BACKUP()) from error


def read_store(data: bytes) -> Backup:
    """Whatever reads of an SQLite file.

    Its first page holds the definitions, so a sound one takes its place, and is told only where
    each table starts.
    """
    with connect() as db, connect() as sound, suppress(*_WRONG):
        migrate(db, 0)
        _open(db, db.serialize()[:_HEADER] + data[_HEADER:])
        found = db.execute(
            "SELECT name, tbl_name, rootpage FROM sqlite_master WHERE type != 'index'"
        )
        starts = {name: page for *names, page in found for name in names}
        version = VERSION if "attempts" in starts else 2 if b"shown" in data[:_PAGE] else 1
        migrate(sound, 0, version)
        known = _columns(sound)
        sound.execute("PRAGMA writable_schema = ON")
        sound.executemany("UPDATE sqlite_master SET rootpage = ?2 WHERE name = ?1", starts.items())
        _open(db, sound.serialize()[:_PAGE] + data[_PAGE:])
        tables = {
            name: {"columns": columns, "rows": _readable(db, name, len(data) // 32)}
            for name, columns in known.items()
            if name in starts
        }
        if tables.keys() & {"attempts", "results", "games"}:
            return _load(version, tables)
    raise MancheError(saves.NOT_A_STORE())


def _open(db: sqlite3.Connection, data: bytes) -> None:
    db.deserialize(data[:28] + bytes(12) + data[40:])  # with no length, and no free pages
    db.execute("PRAGMA writable_schema = ON")  # which passes over damaged definitions


def _readable(db: sqlite3.Connection, table: str, most: int) -> Iterator[Any]:
    """A damaged page ends a scan, and the rows beyond it can then be had only by their numbers."""
    try:
        yield from db.execute(f"SELECT * FROM {table}")
    except _WRONG:
        yield None  # counts as damage
        for number in range(most):
            with suppress(*_WRONG):
                yield from db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (number,))


def _load(schema: int, tables: Mapping[str, Any]) -> Backup:
    """Only the games on the table are replayed: all of them would take a phone minutes."""
    refused = 0
    with connect() as db:
        db.execute("BEGIN")
        migrate(db, 0, schema)
        known = _columns(db)
        for name, table in tables.items():
            if name not in known or not set(columns := table["columns"]) <= set(known[name]):
                raise MancheError(saves.NEWER_BACKUP())
            marks = ", ".join("?" * len(columns))
            statement = f"REPLACE INTO {name} ({', '.join(columns)}) VALUES ({marks})"
            for row in table["rows"]:
                try:
                    db.execute(statement, row)
                except _WRONG:
                    refused += name != "notes"  # which can be made again
        migrate(db, schema)
        reader, attempts = Transaction(db, {}), []
        for row in reader.attempts():
            attempts += reader.replayed(row) if row.on_table else [row]
        settings = reader.settings()
        return Backup(attempts, settings, refused + len(reader.damage), notes=notes.read(db))


def _columns(db: sqlite3.Connection) -> dict[str, list[str]]:
    query = "SELECT name FROM pragma_table_info(?)"
    names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return {name: [column for (column,) in db.execute(query, [name])] for (name,) in names}


def _digest(content: Mapping[str, object]) -> str:
    """Of the values, so that the file may be indented or saved in another encoding."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
