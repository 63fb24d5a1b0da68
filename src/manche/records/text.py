"""From bytes, however they were saved or pasted, to plain lines that keep their numbers."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from manche.engine.errors import MancheError, NotationError
from manche.engine.typography import visible
from manche.records.limits import MOST_BYTES, MOST_LINES
from manche.words import Fact, reading

_LINE_END = re.compile(r"\r{1,2}\n|[\r\x0b\x85\u2028\u2029]")
_COLOUR = re.compile(r"\x1b(?:\[[0-9;:?]*+[A-Za-z]|\(B)")
_QUOTING = re.compile(r"^(?:[^\S\n]*+>)++", re.MULTILINE)
_FENCE = re.compile(
    r"""  ^ [^\S\n]*+ (?: `{3,}+ | ~{3,}+ ) (?: [ ]? [\w+-]*+ [^\S\n]*+ $ )?
        | ^ [^\S\n]*+ \[ /? code (?: =\w++ )? \]
    """,
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)
_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")


class Line(NamedTuple):
    number: int
    text: str


def plain_text(data: bytes | str) -> str:
    """The text with `\\n` line ends, less colours, quoting and code fences. No line is lost.

    What stood in a column still does.
    """
    if len(data) > MOST_BYTES:
        raise NotationError(reading.TOO_LARGE(limit=MOST_BYTES // 2**20))
    if isinstance(data, bytes):
        from manche.records.decoding import decoded  # slow to import, and few commands need it

        data = decoded(data)
    if "\0" in data:
        raise NotationError(reading.NOT_TEXT())
    text = _LINE_END.sub("\n", visible(data).rstrip("\x1a"))  # 1A ends a file in DOS
    if text.count("\n") > MOST_LINES:
        raise NotationError(reading.TOO_MANY_LINES(limit=MOST_LINES))
    text = _QUOTING.sub(lambda marks: marks[0].replace(">", " "), _COLOUR.sub("", text))
    text = _FENCE.sub("", _SPACES.sub(" ", text))
    return text.rstrip().removesuffix("```").removesuffix("[/code]")


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def on_line(number: int, error: MancheError | Fact) -> MancheError:
    """The error, of the same kind, with its place in front."""
    error = NotationError(error) if isinstance(error, Fact) else error
    return type(error)(reading.ON_LINE(line=number, cause=error.fact))


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except MancheError as error:
        raise on_line(number, error) from None
