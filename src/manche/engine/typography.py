"""Undoing what keyboards, word processors and web pages do to plain text."""

# Tables rather than Unicode normalisation, which takes quadratic time on stacked accents.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"), "")
_PLAIN = (
    _INVISIBLE
    | {wide: chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)}
    | dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"), "-")
    | dict.fromkeys(map(ord, "‘’"), "'")
    | dict.fromkeys(map(ord, "“”„"), '"')
)


def visible(text: str) -> str:
    """`text` without byte-order marks, soft hyphens and characters of no width."""
    return text.translate(_INVISIBLE)


def typewritten(text: str) -> str:
    """`text` with ASCII dashes, quotes, letters and digits, and single spaces between words."""
    return " ".join(text.translate(_PLAIN).split())
