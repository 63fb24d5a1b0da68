"""What a title is: a line that is passed over, because it says nothing about the game."""

import re

from manche.engine.cards import find_card
from manche.engine.errors import quoted
from manche.engine.notation import is_move, split_moves
from manche.engine.rules import CHOICE_FIELDS, GAMES, NUMBER_FIELDS, SWITCH_FIELDS
from manche.engine.typography import typewritten
from manche.records.cells import WORDS_OR_ACES
from manche.records.text import on_line

FIELDS = ("name", *NUMBER_FIELDS, *SWITCH_FIELDS, *CHOICE_FIELDS)
_FIELD = "|".join(FIELDS).replace("_", "[ _-]?")
_GAME = "|".join(GAMES).replace("-", "[ _-]")
_CHOICE = "|".join(word for words in CHOICE_FIELDS.values() for word in words).replace("-", ".")
_VALUE = rf"""["']?(?i:\d+|one|two|three|true|false|yes|no|on|off|{_CHOICE}|{_GAME})["']?"""
_RULE_WORD = re.compile(
    rf"""(?<![a-z]) (?: deck | pack | cards | pile | column | depth | rank | waste | stock | talon
        | space | run | goal | foundation | buried | draw | redeal | suit | name
        | {_FIELD} ) s? (?![a-z])""",
    re.IGNORECASE | re.VERBOSE,
)
_RULE_SHAPE = re.compile(rf"(?:[^:]*: ?|[a-z_]+ ){_VALUE}$|\[")  # `dekcs 1`, or a TOML table
_KEY_AND_VALUE = re.compile(
    rf"""(?: (?:deal|format) [ #-]* \d[\d ]* | game [ -]+ (?:{_GAME}) | (?:{_FIELD}) [ ]{_VALUE} ) $
        | (?-i:game|deal|format) [ ] \S+ $ | rules [ ] (?:{_FIELD}) \b
        | moves [ ] (?:d|\w\w?-\w\w?) \b""",
    re.IGNORECASE | re.VERBOSE,
)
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
    if _has_equals(line):
        said = '{} has an "=". Write a key like "deal: 1", or rules like "rules: piles=6".'
    elif _KEY_AND_VALUE.match(typewritten(re.sub('[",;]', " ", line))):
        said = '{} lacks a colon. Write a key like "deal: 1", or rules like "rules: piles=6".'
    elif moves and (
        2 * moves >= len(words) or (_NUMBERING.fullmatch(every[0]) and is_move(words[0]))
    ):
        said = '{} reads as moves. To play them, put "moves:" above them.'
    elif cards and 2 * (cards + moves) >= len(words):
        said = '{} reads as cards. To lay them out, put their key in front, like "1:" or "stock:".'
    else:
        return
    raise on_line(number, f'{said.format(quoted(line))} For a comment, start the line with "# "')


def _has_equals(line: str) -> bool:
    return "=" in line and bool(line.strip("= "))  # a row of them only underlines
