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
from manche.engine.rules import GAMES, differences
from manche.surveys.task import Batch, Task

_OPENING = '{"deal": "'
_LONGEST_LINE = 4096
_NUMBER = re.compile(re.escape(_OPENING) + "[0-9]*")
_LINE_START = re.compile(rb'(?=\{"deal": ")')
_MOST_NAMED = 5

Stretch = tuple[int, bytearray]  # the first of some consecutive deals, and their outcomes' codes


class OutFile:
    """Every line says what was surveyed, so that files can be split, sorted and joined."""

    def __init__(self, path: Path, task: Task) -> None:
        self._path, self._task = path, task
        self._key = "verdict" if task.player == "solver" else "result"
        self._about: dict[str, object] = {"game": task.rules.name}
        if GAMES.get(task.rules.name) != task.rules:
            self._about["rules"] = differences(task.rules)
        self._about["player"] = task.player
        if task.player == "solver":
            self._about["seconds"] = task.seconds
        self._endings = [
            f'", {json.dumps({self._key: outcome} | self._about)[1:]}\n'
            for outcome in task.outcomes
        ]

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
            lines = ", ".join(map(str, torn[:_MOST_NAMED])) + " and more" * (
                len(torn) > _MOST_NAMED
            )
            told = f"{self._path}: passed over what was cut short in line{'s' * (len(torn) > 1)}"
            warnings.warn(MancheWarning(f"{told} {lines}. The rest is kept."), stacklevel=2)
        return stretches

    def add(self, batch: Batch) -> None:
        endings = self._endings
        lines = [f"{_OPENING}{n}{endings[code]}" for n, code in enumerate(batch.codes, batch.first)]
        with self._clear_errors(), self._path.open("ab") as file:
            file.write("".join(lines).encode("ascii"))

    def _entries(self, line: bytes, count: int) -> tuple[list[tuple[int, int]], bool]:
        """What a line holds, and whether it is whole. Joining files can make one of several."""
        if entry := self._entry(line, count):
            return [entry], True
        text = line.removeprefix(b"\xef\xbb\xbf").strip()
        parts = {part: self._entry(part, count) for part in _LINE_START.split(text) if part}
        torn = [part for part, entry in parts.items() if entry is None]
        if len(line) == _LONGEST_LINE or not all(map(self._is_torn, torn)):
            raise self._refusal(count, "it is not a line of a survey")
        return [entry for entry in parts.values() if entry], not torn

    def _is_torn(self, part: bytes) -> bool:
        """Whether this survey could have written it, as the start of a line."""
        text = part.decode("latin-1")
        if number := _NUMBER.match(text):
            return any(ending.startswith(text[number.end() :]) for ending in self._endings)
        return _OPENING.startswith(text)

    def _entry(self, line: bytes, count: int) -> tuple[int, int] | None:
        """The line's deal and the code of its outcome, or None if it has no such things."""
        try:
            about = json.loads(line.decode("utf-8-sig" if count == 1 else "utf-8"))
            number = int(str(about.pop("deal")))
            outcome = about.pop(self._key, None)
            if about != self._about and "player" in about:
                raise self._refusal(count, _mismatch(about, self._about))
            code = self._task.outcomes.index(outcome)
        except (ValueError, TypeError, AttributeError, KeyError, RecursionError):
            return None
        return (number, code) if about == self._about and 1 <= number <= LAST_DEAL else None

    def _refusal(self, count: int, cause: str) -> MancheError:
        return MancheError(
            f"{self._path}: cannot resume from line {count}, because {cause}. "
            "Give --out another file"
        )

    @contextmanager
    def _clear_errors(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            raise MancheError(f"{self._path}: {error.strerror or error}") from None


def _mismatch(found: dict[str, object], wanted: dict[str, object]) -> str:
    key = next(key for key in wanted | found if found.get(key, ...) != wanted.get(key, ...))
    there, here = (json.dumps(about.get(key))[:200] for about in (found, wanted))
    return f"it is from another survey, with {key} {there} where this one has {here}"
