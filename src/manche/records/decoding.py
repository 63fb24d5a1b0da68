"""From bytes to text, in any encoding that an editor or a shell saves."""

import codecs
import io
import math
import re
from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from manche.engine.errors import NotationError
from manche.records.limits import MOST_BYTES

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# Latin-1 takes any bytes, so a comment in some other code page does not spoil a record.
_NARROW = ["utf_8", "cp1252", "latin_1"]
_ENCODINGS = [*_NARROW, "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_PLAIN = re.compile(r"[\t\n\r -~]+")


def decoded(data: bytes) -> str:
    """The text of a file, or of one line, without its byte-order mark."""
    return str(_reading(data, _ENCODINGS))


def decoded_lines(stream: io.BufferedIOBase) -> Iterator[str]:
    """Each line as soon as it is whole, however it ends. CR LF yields an empty line too."""
    head = stream.read(2)
    chunks: Iterator[bytes] = chain([head], iter(stream.read1, b""))
    if (encoding := _reading(head, _ENCODINGS).encoding) not in _NARROW:
        chunks = (text.encode() for text in codecs.iterdecode(chunks, encoding, "replace"))
    pending = b""
    for chunk in chunks:
        *lines, pending = re.split(rb"[\r\n]", pending + chunk)
        if max(map(len, [*lines, pending])) > MOST_BYTES:
            limit = MOST_BYTES // 2**20
            raise NotationError(f"A line of input is too long: the limit is {limit} MB")
        yield from (str(_reading(line, _NARROW)) for line in lines)
    yield str(_reading(pending, _NARROW))


def _reading(data: bytes, encodings: list[str]) -> "CharsetMatch":
    from charset_normalizer import from_bytes  # slow to import, and dealing reads nothing

    # Its own `best` looks for prose, and so takes "?" for Chinese and "3→5" for Windows-1252.
    matches = from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    return max((each for match in matches for each in (match, *match.submatch)), key=_plainness)


def _plainness(reading: "CharsetMatch") -> tuple[bool, bool, float, int]:
    """The notation is ASCII, so the right reading is the one with the largest share of it."""
    text = str(reading)
    share = sum(map(len, _PLAIN.findall(text))) / (len(text) or 1)
    # Any text with a stray NUL is free of them as UTF-16, but is then nonsense.
    return reading.bom, "\0" not in text and share > 0.1, share, -_ENCODINGS.index(reading.encoding)
