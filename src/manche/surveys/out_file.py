"""The `--out` file: a line of JSON for each deal, from which a survey can pick up."""

import json
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from manche.engine.deals import LAST_DEAL
from manche.engine.errors import MancheError, MancheWarning
from manche.surveys.rows import MEASURES, Row, is_torn
from manche.surveys.task import Batch, Task
from manche.words import Fact, all_of, reading, surveying

_LONGEST_LINE = 2**17  # a row may hold the record of a very long game
_LINE_START = re.compile(rb'(?=\{"deal": ")')
_MOST_NAMED = 5

Stretch = tuple[int, bytearray]  # the first of some consecutive deals, and their outcomes' codes


class OutFile:
    """Every line says what was surveyed, so that files can be split, sorted and joined."""

    def __init__(self, path: Path, task: Task, rows: dict[int, Row] | None = None) -> None:
        """`resume` puts the rows that it finds in `rows`."""
        self._path, self._task, self._rows = path, task, rows
        self._key, self._about = task.outcome_key, task.about

    def resume(self) -> list[Stretch]:
        """The deals that the file has, in its order.

        A line of this survey that was cut short is dropped if it is the last, and otherwise named
        and left. A file with anything else in it is refused, and left as it is.
        """
        stretches: list[Stretch] = []
        torn: list[int] = []
        with self._clear_errors():
            if not self._path.is_file():
                self._path.open("ab").close()  # a bad path should fail before any work is done
                return stretches
            with self._path.open("r+b") as file:
                following, line = 0, b"\n"
                for count, line in enumerate(iter(partial(file.readline, _LONGEST_LINE), b""), 1):
                    entries, whole = self._entries(line, count)
                    if not (whole or entries or line.endswith(b"\n")):
                        file.truncate(file.tell() - len(line))
                        line = b"\n"
                        break
                    if not whole:
                        torn.append(count)
                    for number, code in entries:
                        if number != following:
                            stretches.append((number, bytearray()))
                        stretches[-1][1].append(code)
                        following = number + 1
                if not line.endswith(b"\n"):
                    file.write(b"\n")
        if torn:
            fact = surveying.TORN(count=len(torn), lines=all_of(map(str, torn[:_MOST_NAMED])))
            if len(torn) > _MOST_NAMED:
                fact = surveying.MANY_TORN(count=len(torn), line=torn[0])
            warnings.warn(MancheWarning(self._in_file(fact)), stacklevel=2)
        return stretches

    def add(self, batch: Batch) -> None:
        with self._clear_errors(), self._path.open("ab") as file:
            file.write(batch.lines.encode("ascii"))

    def _entries(self, line: bytes, count: int) -> tuple[list[tuple[int, int]], bool]:
        """What a line holds, and whether it is whole. Joining files can make one of several."""
        if entry := self._entry(line, count):
            return [entry], True
        text = line.removeprefix(b"\xef\xbb\xbf").strip()
        parts = {part: self._entry(part, count) for part in _LINE_START.split(text) if part}
        torn = [part.decode("latin-1") for part, entry in parts.items() if entry is None]
        if len(line) == _LONGEST_LINE or not all(is_torn(self._task, part) for part in torn):
            raise MancheError(self._in_file(surveying.NOT_A_ROW(line=count)))
        return [entry for entry in parts.values() if entry], not torn

    def _entry(self, line: bytes, count: int) -> tuple[int, int] | None:
        """The line's deal and the code of its outcome, or None if it has no such things."""
        try:
            row = json.loads(line.decode("utf-8-sig" if count == 1 else "utf-8"))
            about = {key: value for key, value in row.items() if key not in MEASURES}
            number = int(str(about.pop("deal")))
            outcome = about.pop(self._key, None)
            if about != self._about and "player" in about:
                raise MancheError(self._in_file(_mismatch(count, about, self._about)))
            code = self._task.outcomes.index(outcome)
        except (ValueError, TypeError, AttributeError, KeyError, RecursionError):
            return None
        if about != self._about or not 1 <= number <= LAST_DEAL:
            return None
        if self._rows is not None:
            self._rows.setdefault(number, row)
        return number, code

    def _in_file(self, cause: Fact | str) -> Fact:
        return reading.IN_FILE(file=str(self._path), cause=cause)

    @contextmanager
    def _clear_errors(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            raise MancheError(self._in_file(error.strerror or str(error))) from None


def _mismatch(line: int, found: dict[str, object], wanted: dict[str, object]) -> Fact:
    key = next(key for key in wanted | found if found.get(key, ...) != wanted.get(key, ...))
    there, here = (json.dumps(about.get(key))[:200] for about in (found, wanted))
    return surveying.OTHER_SURVEY(line=line, key=key, there=there, here=here)
