"""Reading a file that somebody names."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from manche.engine.errors import MancheError, quoted
from manche.engine.rules import NAME_LIMIT, Rules
from manche.records.limits import MOST_BYTES
from manche.words import reading


def load_rules(path: str | os.PathLike[str]) -> Rules:
    """The house rules in a TOML file, or in a rule file of Solvitaire's.

    They are named after the file unless it has a `name`.
    """
    # Commands that read no file start faster without these.
    from pathlib import Path

    from manche.records.house_rules import read_house_rules

    if not isinstance(path, str | os.PathLike):
        raise MancheError(reading.TAKES_PATH(name="load_rules", text=quoted(path)))
    with about(file := os.fsdecode(path)):
        name = " ".join(Path(file).stem.split())[:NAME_LIMIT].rstrip()
        return read_house_rules(read_file(file), name)


def read_file(file: str, most: int = MOST_BYTES) -> bytes:
    """No more than it takes to see that a file is over the limit."""
    from pathlib import Path

    try:
        with Path(file).open("rb") as stream:
            return stream.read(most + 1)
    except (OSError, ValueError) as error:
        raise MancheError(getattr(error, "strerror", None) or reading.FILE_NAME()) from None


@contextmanager
def about(file: str) -> Iterator[None]:
    """Puts the file's name in front of an error."""
    try:
        yield
    except MancheError as error:
        name = file if len(file) < 300 else quoted(file)
        raise type(error)(reading.IN_FILE(file=name, cause=error.fact)) from None
