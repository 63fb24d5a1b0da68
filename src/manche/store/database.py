"""The SQLite file: durable transactions, migrations, and what to do when it fails."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from manche.engine.errors import MancheError
from manche.store.schema import MIGRATIONS, VERSION

T = TypeVar("T")

FILE_NAME = "manche.sqlite"
SET_ASIDE = "manche-damaged-{}.sqlite"
_LOCK_WAIT = 10.0
# Our statements are fixed, so a plain SQL error means that a table or column has gone, and a
# broken constraint that the rows are not as they were left.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)


class StoreError(MancheError):
    """The store cannot be read or written just now."""


# A damaged schema can put bytes that are not UTF-8 into SQLite's own messages and column names.
_FAILURES = (sqlite3.Error, UnicodeDecodeError, LookupError)


class Database:
    """Each transaction has its own connection, so no thread or process holds the file open."""

    def __init__(self, folder: Path, recover: Callable[[Path, sqlite3.Connection], None]) -> None:
        """`recover` fills a new store from a damaged one that has been set aside."""
        self.path, self._recover = folder / FILE_NAME, recover

    def run(self, work: Callable[[sqlite3.Connection], T], write: bool) -> T:
        """A write runs alone, and returns only when its changes are on the disk."""
        try:
            identity = self._identity()
            try:
                return self._transact(work, write)
            except _FAILURES as error:
                if not _is_damage(error):
                    raise
                from filelock import FileLock  # only damage pays for this import

                # Another table may have met the damage first, and made a sound store.
                with FileLock(self.path.with_suffix(".lock"), _LOCK_WAIT):
                    if identity is not None and identity == self._identity():
                        self._transact(partial(self._recover, self._set_aside()), write=True)
                return self._transact(work, write)
        except (*_FAILURES, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) and error.strerror else error
            raise StoreError(f"{self.path}: {cause}") from error

    def _transact(self, work: Callable[[sqlite3.Connection], T], write: bool) -> T:
        if write:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        target = self.path if write or self.path.exists() else ":memory:"
        with connect(target) as connection:
            # First, since a newer store may be past this SQLite's reading.
            if self._version(connection) < VERSION and not write and target == self.path:
                with suppress(sqlite3.Error):
                    self._transact(lambda _: None, write=True)
            # A rollback journal, unlike WAL, can be read in a read-only folder. Truncating it is
            # a commit that FULL syncs; deleting it would need the folder synced too.
            if write:
                connection.execute("PRAGMA journal_mode = TRUNCATE")
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")  # or macOS leaves it in the drive's cache
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            version = self._version(connection)
            if version < VERSION and not write and target != ":memory:":
                with connect() as copy:  # it cannot be migrated in place, as in a read-only folder
                    connection.backup(copy)
                    migrate(copy, version)
                    return work(copy)
            migrate(connection, version)
            result = work(connection)
            connection.execute("COMMIT")
            return result

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version < 0:
            raise sqlite3.DatabaseError("its version is negative")
        if version > VERSION:
            raise StoreError(
                f"{self.path} is from a newer version of Manche, and is left untouched"
            )
        return version

    def _identity(self) -> int | None:
        with suppress(FileNotFoundError):
            return self.path.stat().st_ino
        return None

    def _set_aside(self) -> Path:
        stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
        aside = self.path.with_name(SET_ASIDE.format(stamp))
        # The journal goes first, since it must never be applied to the store that comes next.
        for suffix in ("-journal", "-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
        return aside


def connect(target: Path | str = ":memory:") -> "closing[sqlite3.Connection]":
    connection = sqlite3.connect(target, timeout=_LOCK_WAIT, isolation_level=None)
    connection.row_factory = sqlite3.Row
    # Otherwise one byte that is not UTF-8 would fail a whole query, and not just its own row.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    return closing(connection)


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.ProgrammingError | sqlite3.InterfaceError):
        return False  # the caller's mistake
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE


def migrate(connection: sqlite3.Connection, version: int, to: int | None = None) -> None:
    for number, steps in enumerate(MIGRATIONS[version:to], version + 1):
        for step in steps:
            connection.execute(step) if isinstance(step, str) else step(connection)
        connection.execute(f"PRAGMA user_version = {number}")
