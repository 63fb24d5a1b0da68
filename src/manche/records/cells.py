"""A line of cards with no key in front: its words, and where on the line each stands."""

import re
from typing import NamedTuple

from manche.engine.cards import find_card
from manche.engine.typography import typewritten

SEPARATORS = "\t,;|"
_WORD = re.compile(r"""[0-9a-z]{1,2}[ ]?[♠-♧❤][\ufe0e\ufe0f]?|\[[ ]?\]|[^\s,;|"“”'\[\]]+""", re.I)
_NO_CARD = re.compile(r"[-_.·•*x]+|\[ ?\]|\(?empty\)?|none", re.IGNORECASE)
_LABEL = re.compile(
    r"""[\s|"]*+ ( (pile|col(?:umn)?|row|\.)? [ ]? ([0-9]{1,2}) [.)]? )
        (?= [\s,;|"] | $ ) (?! [ ][♠-♧❤] )""",
    re.IGNORECASE | re.VERBOSE,
)
_CAPTION = re.compile(r"\b(?:piles?|col(?:umn)?s?|rows?|p)(?![a-z])|[#.()]", re.IGNORECASE)


class Cell(NamedTuple):
    word: str  # empty for a mark that stands for no card, such as `-`
    start: int
    end: int
    field: int  # how many separators come before it


class Label(NamedTuple):
    kind: str
    number: int


def cells(line: str, tab: int = 8) -> list[Cell]:
    found = []
    for match in _WORD.finditer(line):
        before, word = line[: match.start()], typewritten(match[0])
        start = len(before.expandtabs(tab))
        word = "" if _NO_CARD.fullmatch(word) else word.replace(" ", "")
        found.append(Cell(word, start, start + len(match[0]), sum(map(before.count, SEPARATORS))))
    return found


def unlabelled(line: str) -> tuple[Label | None, str]:
    """The number in the margin, such as `.2` or `Pile 2`, and the line with it blanked out."""
    if not (label := _LABEL.match(line)):
        return None, line
    rest = line[: label.start(1)] + " " * len(label[1]) + line[label.end(1) :]
    return Label((label[2] or "").lower(), int(label[3])), rest


def is_cards(line: str) -> bool:
    """Most of its words are enough, so that a mistyped card is refused and not passed over."""
    words = map(typewritten, _WORD.findall(unlabelled(line)[1]))
    cards = [find_card(w.replace(" ", "")) for w in words if not _NO_CARD.fullmatch(w)]
    return 2 * cards.count(None) <= len(cards)


def pile_numbers(line: str) -> str | None:
    """If it is a row like `1 2 3` or `Pile 1, Pile 2`, the line with only its numbers."""
    line = _CAPTION.sub(lambda word: " " * len(word[0]), line)
    words = _WORD.findall(line)
    counts = len(words) > 1 and all(word == str(n) for n, word in enumerate(words, 1))
    return line if counts else None
