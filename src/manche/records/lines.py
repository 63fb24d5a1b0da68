"""What kind of line each line of a record or a board is, judged by that line alone."""

import re
from enum import Enum, auto
from typing import NamedTuple

from manche.engine.deals import unshuffled_pack
from manche.engine.moves import PILE_SPOTS
from manche.engine.notation import is_move, split_moves
from manche.engine.rules import Rules
from manche.engine.typography import typewritten
from manche.records.cells import is_cards, pile_numbers


class Kind(Enum):
    BLANK = auto()  # or a spreadsheet's empty row
    COMMENT = auto()
    KEY = auto()  # anything with a colon, a known key or not
    HEADING = auto()  # of a table that Manche printed
    AREA = auto()  # a pile, stock, waste or foundations as Manche prints them
    NUMBERS = auto()  # above piles that run down the page
    RULER = auto()
    CARDS = auto()
    PROSE = auto()  # or moves


class Marked(NamedTuple):
    number: int
    kind: Kind
    text: str  # all of it, with its indentation
    key: str = ""
    value: str = ""
    unseen: int = 0  # cards that an area has and does not show


ROWS = (Kind.CARDS, Kind.NUMBERS, Kind.RULER)  # the lines of a board
HEADING = re.compile(
    r"""(?P<title> [^:]{1,200}? ) (?<!\s) (?: ,\s | \s\s | \t ) \s*+
        (?: deal \s (?P<deal> [0-9]+ ) | laid-out\sdeal | own\slayout | from\sa\slayout )
        \b .*? (?<![0-9,]) (?P<moves> [0-9][0-9,]*+ ) \s moves? \b""",
    re.IGNORECASE | re.VERBOSE,
)
LONGEST = 1000  # of a line of a table
_COMMENT = re.compile(r"#(?!\S).*")
_NUMBERED = re.compile(r"(#|(?i:move) ?)?([0-9]{1,6})(\s?[.):：]|\s)\s*+(.+)")
_QUOTED_KEY = re.compile(r'^"([^":]++:[^"]*+)"[,;]*+$')  # a spreadsheet's cell, with a comma in it
_BLANK = re.compile(r'[\s,;|"]*|"?sep=.?"?')  # `sep=;` tells a spreadsheet its separator
_RULER = re.compile(r"(?=.*(?:[-─=_✓]{3}|:--|--:|- ?\| ?-))[-─-╿=_+|:✓\s]*")
_AREA = re.compile(
    r"""(?: (?P<spot> [fd] | w[1-3]? ) [ ] )? (?: the [ ] )?
        (?P<key> stock | talon | foundations | waste (?: [ ][1-3] (?=[,:]) )? | pile [ ][0-9]+ )
        (?: ,[ ] (?P<size> [0-9]{1,3} ) [ ] cards? (?: [ ]in[ ]order )?
            (?: ,[ ]from[ ]the[ ]top )? )?
        (?P<mark> :[ ]? | [ ,;]+ ) (?P<value> .* )""",
    re.VERBOSE,
)
_COUNT = re.compile(r"([0-9]{1,3})(?: left| cards?)?\.?|none left")
_NOTHING = re.compile(r"(?:empty|empty, and stays so|none started)\.")
_COVERED = re.compile(r"(.*?)(?: on (.*?))?(?: and ([0-9]{1,3}) more)?")
_NAMED = {card.name.lower(): str(card) for card in unshuffled_pack(Rules(), 1)}


def classify(number: int, text: str) -> Marked:
    text = _QUOTED_KEY.sub(r"\1", text)
    line = text.strip()
    if moves := _numbered_moves(_COMMENT.sub("", line)):
        return Marked(number, Kind.PROSE, moves)
    # A spreadsheet's row may start with a semicolon too, but has more of them.
    if line.startswith("#") or (line.startswith("; ") and line.count(";") == 1):
        return Marked(number, Kind.COMMENT, text)
    text = _COMMENT.sub("", text)
    line, short = text.strip(), len(text) <= LONGEST
    if _BLANK.fullmatch(line):
        return Marked(number, Kind.BLANK, text)
    if short and _RULER.fullmatch(typewritten(line)):
        return Marked(number, Kind.RULER, text)
    if short and "move" in line.lower() and HEADING.match(line):
        return Marked(number, Kind.HEADING, text)
    if short and (area := _area(typewritten(line).lower())):
        return Marked(number, Kind.AREA, text, *area)
    key, *value = re.split("[:：]", line, maxsplit=1)
    if value and key:
        return Marked(number, Kind.KEY, text, typewritten(key), value[0].strip())
    if short and value:  # fc-solve starts each pile with a colon
        return Marked(number, Kind.CARDS, text, ":", value[0])
    if short and (numbers := pile_numbers(text)):
        return Marked(number, Kind.NUMBERS, text, value=numbers)
    return Marked(number, Kind.CARDS if short and is_cards(text) else Kind.PROSE, text, value=text)


def _numbered_moves(line: str) -> str | None:
    """`#3 2-5` is no comment, and `3: 2-5` is no pile. A mistyped move is refused as a move."""
    if not (numbered := _NUMBERED.fullmatch(line)):
        return None
    prefix, label, mark, rest = numbered.groups("")
    first = "".join(split_moves(rest)[:1])
    moving = is_move(first) or re.match(r"(?i)[0-9w]\S*-", first)
    if prefix == "#":
        return line if moving else None
    no_pile = prefix or moving or (int(label) > len(PILE_SPOTS) and not is_cards(rest))
    return f"{label}: {rest}" if no_pile and ":" in typewritten(mark) else None


def _area(line: str) -> tuple[str, str, int] | None:
    """Its key, the cards that it shows from the bottom up, and how many it does not."""
    if not (area := _AREA.fullmatch(line)):
        return None
    key, value = area["key"], area["value"]
    if key == "waste":
        key = area["spot"] or key
    if key in ("stock", "talon") and (count := _COUNT.fullmatch(value)):
        return key, "", int(count[1] or 0)
    if _NOTHING.fullmatch(value):
        return key, "", 0
    names = value.rstrip(".").removesuffix(" on top").split(", ")
    if all(name in _NAMED for name in names):
        unseen = max(int(area["size"] or 0) - len(names), 0)
        return key, " ".join(_NAMED[name] for name in reversed(names)), unseen
    if ":" in area["mark"] or key.startswith("pile"):
        return None
    # Line mode has a waste's top card first. A spreadsheet has only lost the colon of its key.
    if area["spot"] and (waste := _COVERED.fullmatch(value)):
        shown = f"{waste[1]} {waste[2] or ''}".upper().split()
        return key, " ".join(card for card in shown[::-1] if card != "--"), int(waste[3] or 0)
    return (key, value.upper(), 0) if is_cards(re.sub(r"\b[cdhs]-\w+", "", value)) else None
