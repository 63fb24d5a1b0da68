"""What a title is: a line that is passed over, because it says nothing about the game."""

import re

from manche.engine.cards import find_card
from manche.engine.errors import quoted
from manche.engine.notation import is_move, split_moves
from manche.engine.rules import CHOICE_FIELDS, GAMES, NUMBER_FIELDS, SWITCH_FIELDS
from manche.engine.typography import typewritten
from manche.records.cells import WORDS_OR_ACES
from manche.records.text import on_line
from manche.words import reading, sentences

FIELDS = ("name", *NUMBER_FIELDS, *SWITCH_FIELDS, *CHOICE_FIELDS)
_FIELD = "|".join(FIELDS).replace("_", "[ _-]?")
_GAME = "|".join(GAMES).replace("-", "[ _-]")
_CHOICE = "|".join(word for words in CHOICE_FIELDS.values() for word in words).replace("-", ".")
_VALUE = rf"""["']?(?i:\d+|one|two|three|true|false|yes|no|on|off|{_CHOICE}|{_GAME})["']?"""
_RULE_WORD = re.compile(
    rf"""(?<![a-z]) (?: deck | pack | cards | pile | column | depth | rank | waste | stock | talon
        | space | run | goal | foundation | buried | draw | redeal | suit | name | stack | tableau
        | {_FIELD} ) s? (?![a-z])""",
    re.IGNORECASE | re.VERBOSE,
)
# `dekcs 1`, `4 rows`, or a TOML table
_RULE_SHAPE = re.compile(rf"(?:[^:]*: ?|[a-z_]+ ){_VALUE}$|\d\d? [a-z]+$|\[")
_KEY_AND_VALUE = re.compile(
    rf"""(?: (?:deal|format) [ #-]* \d[\d ]* | game [ -]+ (?:{_GAME}) | (?:{_FIELD}) [ ]{_VALUE} ) $
        | (?-i:game|deal|format) [ ] \S+ $ | rules [ ] (?:{_FIELD}) \b
        | moves [ ] (?:d|\w\w?-\w\w?) \b""",
    re.IGNORECASE | re.VERBOSE,
)
_COUNTED = re.compile(r"(?i)\d+ (?:deck|pile|waste|rank)s?\b")
_NUMBERING = re.compile(r"[#(]?[0-9]+[.):]*|[-:*•|]")


def is_rules_title(line: str) -> bool:
    """Of house rules. It has no `=`, no word of the rules' own, and not the shape of a rule."""
    line = typewritten(line)
    return not (_has_equals(line) or _RULE_WORD.search(line) or _RULE_SHAPE.match(line))


def require_title(number: int, line: str) -> None:
    """Refuses a line of a record that belongs to no key, unless it is a title or a remark."""
    line = typewritten(line)
    every = split_moves(line)
    words = [word.strip('"[]') for word in every if not _NUMBERING.fullmatch(word)]
    moves = sum(map(is_move, words))
    cards = sum(word not in WORDS_OR_ACES and find_card(word) is not None for word in words)
    in_order = [str(number) for number in range(1, len(every) + 1)]
    if _has_equals(line):
        fault = reading.HAS_EQUALS
    elif _KEY_AND_VALUE.match(typewritten(re.sub('[",;]', " ", line))):
        fault = reading.LACKS_COLON
    elif _COUNTED.match(line):
        fault = reading.READS_AS_RULE
    elif moves and (
        2 * moves >= len(words) or (_NUMBERING.fullmatch(every[0]) and is_move(words[0]))
    ):
        fault = reading.READS_AS_MOVES
    elif cards and 2 * (cards + moves) >= len(words):
        fault = reading.READS_AS_CARDS
    elif len(every) > 2 and every != in_order and sorted(every) == sorted(in_order):
        fault = reading.PILES_OUT_OF_ORDER
    else:
        return
    raise on_line(number, sentences(fault(text=quoted(line)), reading.AS_COMMENT()))


def _has_equals(line: str) -> bool:
    return "=" in line and bool(line.strip("= "))  # a row of them only underlines
