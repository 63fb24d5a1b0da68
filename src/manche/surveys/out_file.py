"""The `--out` file: a line of JSON for each deal, from which a survey can pick up."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from manche.engine.deals import LAST_DEAL
from manche.engine.errors import MancheError
from manche.engine.rules import GAMES, differences
from manche.surveys.task import Batch, Task

_OPENING = '{"deal": "'
_LONGEST_LINE = 4096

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
        """The deals that the file has, in its order. A last line that was cut short is dropped.

        A file with anything else in it is refused, and left as it is.
        """
        stretches: list[Stretch] = []
        with self._clear_errors():
            if not self._path.is_file():
                self._path.open("ab").close()  # a bad path should fail before any work is done
                return stretches
            with self._path.open("r+b") as file:
                following, line = 0, b"\n"
                for count, line in enumerate(iter(partial(file.readline, _LONGEST_LINE), b""), 1):
                    if not line.strip():
                        continue
                    if (entry := self._entry(line, count)) is None:
                        if not _is_torn(line, after_others=bool(stretches)):
                            raise self._refusal(count, "it is not a line of a survey")
                        file.truncate(file.tell() - len(line))
                        return stretches
                    if entry[0] != following:
                        stretches.append((entry[0], bytearray()))
                    stretches[-1][1].append(entry[1])
                    following = entry[0] + 1
                if not line.endswith(b"\n"):
                    file.write(b"\n")
        return stretches

    def add(self, batch: Batch) -> None:
        endings = self._endings
        lines = [f"{_OPENING}{n}{endings[code]}" for n, code in enumerate(batch.codes, batch.first)]
        with self._clear_errors(), self._path.open("ab") as file:
            file.write("".join(lines).encode("ascii"))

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


def _is_torn(line: bytes, *, after_others: bool) -> bool:
    if line.endswith(b"\n") or len(line) == _LONGEST_LINE:
        return False
    return after_others or (
        _OPENING.encode().startswith(line[: len(_OPENING)]) and line.count(b"{") > line.count(b"}")
    )


def _mismatch(found: dict[str, object], wanted: dict[str, object]) -> str:
    key = next(key for key in wanted | found if found.get(key, ...) != wanted.get(key, ...))
    there, here = (json.dumps(about.get(key))[:200] for about in (found, wanted))
    return f"it is from another survey, with {key} {there} where this one has {here}"
