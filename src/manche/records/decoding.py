"""From bytes to text, in any encoding that an editor or a shell saves."""

import logging

from bs4.dammit import UnicodeDammit

# It logs that an empty file "could not be decoded", which would reach standard error.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def decoded(data: bytes) -> str:
    """A byte-order mark comes first. Latin-1 takes any bytes, so no comment spoils a record."""
    return UnicodeDammit(data, user_encodings=["utf-8", "cp1252", "latin-1"]).unicode_markup or ""
