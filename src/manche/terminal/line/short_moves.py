"""Moves typed as the full screen's keys, such as `23`, `2 3` and `wf`."""

import re

from manche.engine.errors import NotationError
from manche.engine.rules import Rules
from manche.words import typed

_JOINED = re.compile(r"([0-9w])([0-9f])(x[0-9]+)?")
_APART = re.compile(r"(10|[0-9]|w[1-3]?) (10|[0-9f])(x[0-9]+)?")
_LATER_WASTE = re.compile(r"(?<!\S)([xy]) ?([0-9f])(?!\S)", re.I)


def with_wastes_named(line: str, rules: Rules) -> str:
    """`x5` as `w2-5`, where it cannot be the count of a run."""
    if rules.wastes < 2 or rules.move_runs:
        return line
    return _LATER_WASTE.sub(lambda keys: f"w{2 + (keys[1] in 'yY')}-{_spot(keys[2])}", line)


def short_move(words: list[str], rules: Rules) -> tuple[str, int] | None:
    """The move that the words begin with, in the notation, and how many of them it takes."""
    first, pair = words[0].lower(), " ".join(words[:2]).lower()
    apart, joined = _APART.fullmatch(pair), _JOINED.fullmatch(first)
    if apart and not (joined and first.startswith("w") and rules.wastes < 2):
        return _written(apart), 2
    if joined is None:
        return None
    if first == "10" and rules.piles == 10:
        raise NotationError(typed.PILE_OR_MOVE())
    if rules.wastes > 1 and first in ("w1", "w2", "w3")[: rules.wastes]:
        raise NotationError(typed.WASTE_OR_MOVE(waste=first, pile=first[1]))
    return _written(joined), 1


def _written(keys: re.Match[str]) -> str:
    return f"{_spot(keys[1])}-{_spot(keys[2])}{keys[3] or ''}"


def _spot(key: str) -> str:
    return "10" if key == "0" else key
