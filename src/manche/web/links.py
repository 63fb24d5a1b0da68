"""A whole game in a link. It is in the fragment, which a browser never sends to the host."""

import base64
import re
import zlib
from urllib.parse import parse_qsl, urlsplit

from manche.engine.errors import MancheError
from manche.records.limits import MOST_BYTES
from manche.records.record import Record, write_record
from manche.words import page

# Messages put words round a link, and mail puts it in angle brackets.
_LINK = re.compile(r"https?://[^\s<>\"]*[?#&](?:game|record)=[^\s<>\"]*")


def fragment(record: Record) -> str:
    packed = zlib.compress(write_record(record).encode(errors="replace"), 9)
    return "record=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def link_fields(text: str) -> dict[str, str]:
    """Those of the first link to a deal or a game in some text."""
    if not (found := _LINK.search(text)):
        return {}
    try:
        link = urlsplit(found[0].rstrip(".,;:!?)'"))
    except ValueError:
        raise MancheError(page.CUT_LINK()) from None
    return dict(parse_qsl(f"{link.query}&{link.fragment}", keep_blank_values=True))


def unpacked(value: str) -> bytes:
    """The record that a fragment carries. Reading it refuses one that is over the limit."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(value + "=="), MOST_BYTES + 1)
    except (ValueError, zlib.error):
        raise MancheError(page.CUT_LINK()) from None
    if not stream.eof and len(data) <= MOST_BYTES:
        raise MancheError(page.CUT_LINK())
    return data
