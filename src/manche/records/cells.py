"""A line of cards with no key in front: its words, and where on the line each stands."""

import re
from typing import NamedTuple

from manche.engine.cards import find_card
from manche.engine.typography import typewritten

SEPARATORS = "\t,;|"
WORDS_OR_ACES = ("As", "as", "Ah", "ah", "Ad", "ad")
_WORD = re.compile(r"""[0-9a-z]{1,2}[ ]?[♠-♧❤][\ufe0e\ufe0f]?|\[[ ]?\]|[^\s,;|"“”'\[\]]+""", re.I)
_NO_CARD = re.compile(r"[-_.·•*x]+|\[ ?\]|\(?empty\)?|none", re.IGNORECASE)
LABEL = re.compile(
    r"""^ [\s|"]*+ ( (?P<kind> pile|col(?:umn)?|row|\.)? [ ]? (?P<number> [0-9]{1,2}) [.)]? )
        (?= [\s,;|"] | $ ) (?! [ ][♠-♧❤] )""",
    re.IGNORECASE | re.VERBOSE,
)
_CAPTION = re.compile(r"\b(?:piles?|col(?:umn)?s?|rows?|p)(?![a-z])|[#.()]", re.IGNORECASE)


class Cell(NamedTuple):
    word: str  # empty for a mark that stands for no card, such as `-`
    start: int
    end: int
    field: int  # how many separators come before it


def words(line: str) -> list[str]:
    return [typewritten(word).replace(" ", "") for word in _WORD.findall(line)]


def cells(line: str, tab: int = 8) -> list[Cell]:
    found = []
    for match in _WORD.finditer(line):
        before, word = line[: match.start()], typewritten(match[0])
        start = len(before.expandtabs(tab))
        word = "" if _NO_CARD.fullmatch(word) else word.replace(" ", "")
        found.append(Cell(word, start, start + len(match[0]), sum(map(before.count, SEPARATORS))))
    return found


def unlabelled(line: str) -> str:
    """The line with any number in its margin, such as `.2` or `Pile 2`, blanked out."""
    return LABEL.sub(lambda label: label[0].replace(label[1], " " * len(label[1])), line)


def is_cards(line: str) -> bool:
    """Half of its words are enough, so that a mistyped card is refused. "As dealt" is prose."""
    found = [word for word in words(unlabelled(line)) if not _NO_CARD.fullmatch(word)]
    others = sum(find_card(word) is None for word in found)
    return not others or 2 * others + (found[0] in WORDS_OR_ACES) <= len(found)


def pile_numbers(line: str) -> str | None:
    """If it is a row like `1 2 3` or `Pile 1, Pile 2`, the line with only its numbers."""
    line = _CAPTION.sub(lambda word: " " * len(word[0]), line)
    found = _WORD.findall(line)
    counts = len(found) > 1 and all(word == str(n) for n, word in enumerate(found, 1))
    return line if counts else None
