"""How well a player chose, where there was a choice."""

from collections.abc import Iterable
from typing import NamedTuple

_SUREST = 1e-5  # the odds of a chance that is nearer than this to 0 or 1 are not trusted
_STRICTNESS = 4  # so a choice that gives away a sixth of the odds scores about half
_STAKE = 10  # a choice that gives the whole game away counts for so many more


class Choice(NamedTuple):
    before: float  # as the network judges it, or as it is proved
    kept: float
    cost: float  # the chance that it gave away, by the first graph
    wasted: bool


def accuracy(own: Iterable[Choice], advised: int) -> float:
    """From 0 to 100: the mean score of the choices, by the share of the odds that each kept.

    Odds, unlike points of chance, can be thrown away as easily in a game that is nearly won or
    nearly lost. So a kind deal or an early blunder does not excuse the rest. A wasted move scores
    nothing, and each of the `advised` choices, which followed a hint, scores in full.
    """
    total = weights = float(advised)
    for before, kept, cost, wasted in own:
        weight = 1 + _STAKE * max(0, cost)
        total += 0 if wasted else weight * min(1, _odds(kept) / _odds(before)) ** _STRICTNESS
        weights += weight
    return round(100 * total / weights, 1) if weights else 100.0


def _odds(chance: float) -> float:
    return (chance + _SUREST) / (1 - chance + _SUREST)
