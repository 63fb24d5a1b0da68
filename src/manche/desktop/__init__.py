"""What a computer lends to a table: a folder for its store, and a process to think in."""

import os
from pathlib import Path

from manche.desktop.worker import ProcessWorker
from manche.play.table import Table
from manche.store.store import Store


def data_folder() -> Path:
    if home := os.environ.get("MANCHE_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111  (Path raises for an unknown ~user)
    from platformdirs import user_data_path

    return user_data_path("manche", appauthor=False)


def open_table(folder: Path | None = None, *, auto_play: bool = True) -> Table:
    return Table(Store(folder or data_folder()), ProcessWorker(), auto_play=auto_play)
