"""The one place that says what was passed over, or read in a way that may not be meant."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice

from manche.engine.cards import find_card
from manche.engine.errors import quoted
from manche.engine.notation import is_move, split_moves
from manche.engine.rules import CHOICE_FIELDS, GAMES, NUMBER_FIELDS, SWITCH_FIELDS
from manche.engine.typography import typewritten
from manche.records.limits import MOST_EXAMINED

FIELDS = ("name", *NUMBER_FIELDS, *SWITCH_FIELDS, *CHOICE_FIELDS)
_ANY_FIELD = "|".join(name.replace("_", "[ _-]?") for name in FIELDS)
_RULE = re.compile(rf"""\b(?:{_ANY_FIELD})["']? ?=|^["']?(?:{_ANY_FIELD}) ?: ?\S+$""")
_KEY = re.compile(
    r'"?(?:format|game|rules|deal|moves|stock|talon|waste|foundations|tableau)\b"? ?([:=])?'
)
_IDLE = re.compile(r"\(?[0-9]+[.):]*|[-:*•|]|a[dhs]")  # three Aces are also words
_MOST_NAMED = 3
_LONGEST = 200  # of a line, as far as it is looked at
_MOST_SPELLINGS = 200  # titles that are tried as misspelt rules, which is slow


@dataclass
class Notes:
    remarks: list[str] = field(default_factory=list)
    _passed: list[tuple[int, str, str]] = field(default_factory=list)

    def pass_over(self, number: int, text: str, role: str) -> None:
        """`role` is what the line was taken for: a comment, a title or a note."""
        self._passed.append((number, text.strip()[:_LONGEST], role))

    def cautions(self, read: Iterable[str] = ()) -> list[str]:
        """Whole sentences. A line that only repeats one of those that were `read` loses nothing."""
        known = set(map(_gist, read)) if self._passed else set()
        suspects = (
            f"Line {number} was passed over as {role}, but looks like {kind}: {quoted(text)}."
            for index, (number, text, role) in enumerate(self._passed[:MOST_EXAMINED])
            if (kind := _likeness(text, role != "a comment" and index < _MOST_SPELLINGS))
            and _gist(text) not in known
        )
        named = list(islice(suspects, _MOST_NAMED + 1))
        if len(named) > _MOST_NAMED:
            named[-1] = "So were more lines."
        if len(self._passed) > MOST_EXAMINED:
            named.append(f"{len(self._passed):,} lines were passed over, too many to look into.")
        return [*named, *self.remarks]


def leading_field(line: str) -> tuple[str, list[str]] | None:
    """The rule that a line starts with, however it is spelt, and the words after it."""
    words = re.findall(r"[^\W\d_]+|\d+", typewritten(line[:_LONGEST]).lower())
    for cutoff in (1, 0.75):
        for size in (3, 2, 1):
            # Too many words are one letter away from `name`.
            names = [name for name in FIELDS[cutoff < 1 :] if name.count("_") == size - 1]
            if near := get_close_matches("_".join(words[:size]), names, 1, cutoff):
                return near[0], words[size:]
    return None


def _gist(text: str) -> str:
    return " ".join(re.findall(r"\w+", typewritten(text).lower()))


def _likeness(text: str, loosely: bool) -> str | None:
    line = typewritten(text).lower().lstrip("#;/ ")
    words = [word for word in split_moves(line) if not _IDLE.fullmatch(word)]
    moves = sum(map(is_move, words))
    cards = sum(find_card(word.strip('"[]')) is not None for word in words)
    if _RULE.search(line):
        return "a rule"
    if key := _KEY.match(line):
        value = line[key.end() :].strip("#\"' ")
        if key[1] or moves or cards or value.isdigit() or value.replace(" ", "-") in GAMES:
            return "a key"
    if moves and is_move(words[0]) and re.match(r"\(?[0-9]+[.):]* ", line):
        return "moves"  # numbered, with a remark
    labelled = len(words) == 2 and re.fullmatch(r"move|mo?v\w*:?|w[1-3]?:|pile", words[0])
    if 2 * (moves + cards) + bool(labelled) > len(words):
        return "moves" if moves >= cards else "cards"
    if not loosely:
        return None
    if len(words) <= 2 and words and words[-1] in GAMES:
        return "the name of a game"
    rule = leading_field(line)
    if re.search(r"\w ?= ?\w", line) or (rule and (len(rule[1]) <= 2 or rule[1][0].isdigit())):
        return "a rule"
    return None
