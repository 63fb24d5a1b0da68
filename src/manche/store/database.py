"""The SQLite file: durable transactions, migrations, and what to do when it fails."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from manche.engine.errors import MancheError
from manche.store.backup import read_store
from manche.store.merge import merge
from manche.store.schema import LOCK_WAIT, VERSION, connect, migrate
from manche.store.transaction import Transaction
from manche.words import saves

T = TypeVar("T")

FILE_NAME = "manche.sqlite"
SET_ASIDE = "manche-damaged-{}.sqlite"
# Our statements are fixed, so a plain SQL error means that a table or column has gone, and a
# broken constraint that the rows are not as they were left.
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_CONSTRAINT")
# A damaged schema can put bytes that are not UTF-8 into SQLite's own messages and column names.
_FAILURES = (sqlite3.Error, UnicodeDecodeError, LookupError)


class StoreError(MancheError):
    """The store cannot be read or written just now."""


class Database:
    """Each transaction has its own connection, so no thread or process holds the file open."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / FILE_NAME
        self.set_aside: list[Path] = []  # whole stores
        self.damage: dict[str, bool] = {}  # rows, as `Transaction` notes them

    def _read(self, work: Callable[[Transaction], T]) -> T:
        known, found = len(self.damage), self._run(work, write=False)
        if len(self.damage) > known:
            with suppress(StoreError):
                self._write(work)  # meets the same damage, and can set it aside
        return found

    def _write(self, work: Callable[[Transaction], T]) -> T:
        """It runs alone, and returns only when its changes are on the disk."""
        return self._run(work, write=True)

    def _run(self, work: Callable[[Transaction], T], write: bool) -> T:
        try:
            identity = self._identity()
            try:
                return self._transact(work, write)
            except _FAILURES as error:
                if not _is_damage(error):
                    raise
                self._recover(identity)
                return self._transact(work, write)
        except (*_FAILURES, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) and error.strerror else error
            raise StoreError(saves.STORE_FAILED(path=str(self.path), cause=str(cause))) from error

    def _transact(self, work: Callable[[Transaction], T], write: bool) -> T:
        if write:
            self.folder.mkdir(parents=True, exist_ok=True)
        with connect(self.path if write or self.path.exists() else ":memory:") as db:
            # First, since a newer store may be past this SQLite's reading.
            version = self._version(db)
            if version < VERSION and not write:
                if self.path.exists():
                    with suppress(sqlite3.Error):
                        return self._transact(work, write=True)
                with connect() as copy:  # there is no file to migrate, or it cannot be written
                    db.backup(copy)
                    migrate(copy, self._version(copy))
                    return work(Transaction(copy, self.damage))
            # A rollback journal, unlike WAL, can be read in a read-only folder. Truncating it is
            # a commit that FULL syncs; deleting it would need the folder synced too.
            if write:
                db.execute("PRAGMA journal_mode = TRUNCATE")
                db.execute("PRAGMA synchronous = FULL")
                db.execute("PRAGMA fullfsync = ON")  # or macOS leaves it in the drive's cache
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            migrate(db, self._version(db))
            result = work(Transaction(db, self.damage, write))
            db.execute("COMMIT")
            return result

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version < 0:
            raise sqlite3.DatabaseError("its version is negative")
        if version > VERSION:
            raise StoreError(saves.NEWER_STORE(path=str(self.path)))
        return version

    def _identity(self) -> int | None:
        with suppress(FileNotFoundError):
            return self.path.stat().st_ino
        return None

    def _recover(self, identity: int | None) -> None:
        """Sets that file aside, and starts a new store with whatever reads of it."""
        from filelock import FileLock  # only damage pays for this import

        with FileLock(self.path.with_suffix(".lock"), LOCK_WAIT):
            if identity is None or identity != self._identity():
                return  # another table met the damage first
            stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}"
            aside = self.folder / SET_ASIDE.format(stamp)
            # The journal goes first, since it must never be applied to the store that comes next.
            for suffix in ("-journal", "-wal", "-shm", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
            self.set_aside.append(aside)
            with suppress(MancheError):
                found = read_store(aside.read_bytes())
                self._transact(lambda store: merge(store, found), write=True)


def _is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.ProgrammingError | sqlite3.InterfaceError):
        return False  # the caller's mistake
    return getattr(error, "sqlite_errorname", "SQLITE_CORRUPT").startswith(_DAMAGE)
