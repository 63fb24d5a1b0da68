"""Carrying everything to another device, and writing no backup over what would then be lost."""

import os
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from manche.engine.errors import MancheError
from manche.play.table import Table
from manche.store.backup import MOST_BYTES, Backup, read_backup
from manche.store.merge import Restored
from manche.words import saves


def back_up(table: Table) -> tuple[str, int]:
    """The text, and how many damaged rows it leaves out."""
    table.look_away()  # saves the clock, and anything that the store had refused
    return table.store.backup()


def restore(table: Table, backup: Backup, yielding: Collection[str] = ()) -> Restored:
    """All or nothing."""
    table.look_away()
    done = table.store.restore(backup, yielding)
    table.settings = table.store.settings()
    if table.has_game:
        table.refresh()
    return done


def check_replaceable(table: Table, path: Path) -> None:
    if not (path.is_file() and path.stat().st_size):
        return
    found = None
    with suppress(MancheError), path.open("rb") as stream:
        found = read_backup(stream.read(MOST_BYTES + 1))
    if not found or found.damaged or not found.sha256:
        raise MancheError(saves.KEPT_UNREADABLE())
    if not table.store.holds(found):
        raise MancheError(saves.KEPT_WITH_GAMES())


def write_whole(path: Path, text: str) -> None:
    """A failure leaves any earlier backup as it was. A device or a pipe is written in place."""
    if path.exists() and not path.is_file():
        path.write_text(text, encoding="ascii")
        return
    draft = path.with_name(f".manche-{os.urandom(4).hex()}.part")
    try:
        with draft.open("x", encoding="ascii") as stream:
            if path.exists():
                shutil.copymode(path, draft)
            stream.write(text)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
