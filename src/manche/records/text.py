"""From bytes, however they were saved or pasted, to plain lines that keep their numbers."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from manche.engine.errors import MancheError, NotationError
from manche.engine.typography import visible
from manche.records.limits import MOST_BYTES, MOST_LINES

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile(r"\r{1,2}\n|[\r\x0b\x85\u2028\u2029]")
_QUOTING = re.compile(r"^(?:>|[^\S\n])++", re.MULTILINE)
_FENCE = re.compile(
    r"""  ^ (?: `{3,}+ | ~{3,}+ ) (?: [ ]? [\w+-]*+ [^\S\n]*+ $ )?
        | ^ \[ /? code (?: =\w++ )? \]
    """,
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)
_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")


class Line(NamedTuple):
    number: int
    text: str


def plain_text(data: bytes | str) -> str:
    """The text with `\\n` line ends, less indentation, quoting and code fences. No line is lost."""
    if len(data) > MOST_BYTES:
        raise NotationError(f"This is too large: the limit is {MOST_BYTES // 2**20} MB")
    text = data if isinstance(data, str) else _decoded(data)
    if "\0" in text:
        raise NotationError("This is not plain text: save it as a text file")
    text = _LINE_END.sub("\n", visible(text).rstrip("\x1a"))  # 1A ends a file in DOS
    if text.count("\n") > MOST_LINES:
        raise NotationError(f"This has too many lines: the limit is {MOST_LINES:,}")
    text = _FENCE.sub("", _QUOTING.sub("", _SPACES.sub(" ", text)))
    return text.rstrip().removesuffix("```").removesuffix("[/code]")


def _decoded(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    start = data[:200]
    if encoding is None and start.count(0) > len(start) // 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise NotationError("This is not plain text, or it was cut short") from None
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def on_line(number: int, error: MancheError | str) -> MancheError:
    """The error, of the same kind, with its place in front."""
    kind = NotationError if isinstance(error, str) else type(error)
    return kind(f"Line {number}: {error}")


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except MancheError as error:
        raise on_line(number, error) from None
