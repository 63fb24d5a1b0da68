"""How well a player chose, where there was a choice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from manche.coach.detours import runs_in
from manche.engine.position import Position

_SUREST = 1e-5  # the odds of a chance that is nearer than this to 0 or 1 are not trusted
_STRICTNESS = 4  # so a choice that gives away a sixth of the odds scores about half
_STAKE = 5  # a choice that gives the whole game away counts for so many more


class Merit(NamedTuple):
    """What a move did for the table, whatever it did to the chance."""

    score: float
    weight: int = 1


_PROGRESS, _TIDYING, _IDLING, _BREAKING = Merit(1), Merit(0.75), Merit(0), Merit(0, weight=3)


class Choice(NamedTuple):
    before: float  # as the network judges it, or as it is proved
    kept: float
    cost: float  # the chance that it gave away, by the first estimates
    merit: Merit
    buried: int  # by a draw: how many waste cards the hint would have played first


def merits(positions: Sequence[Position], wasted: Sequence[int | None]) -> Iterator[Merit]:
    """Of each move. To win back ground that was wasted is no progress: random play does it."""
    runs = list(map(runs_in, positions))
    fewest, ground_lost = runs[0], 0
    for (before, reached), count in zip(pairwise(runs), wasted, strict=True):
        if not (count or ground_lost):
            yield _PROGRESS
        else:
            yield _TIDYING if reached < fewest else _BREAKING if reached > before else _IDLING
        fewest, ground_lost = min(fewest, reached), max(0, ground_lost + (count or 0) - 1)


def accuracy(own: Iterable[Choice], advised: int) -> float:
    """From 0 to 100: the mean score of the choices. Each of the `advised` followed a hint.

    A choice scores by the share of the odds that it kept. Odds, unlike points of chance, can be
    thrown away as easily in a game that is nearly won or nearly lost, so a kind deal or an early
    blunder does not excuse the rest.
    """
    total = weights = float(advised)
    for before, kept, cost, merit, buried in own:
        share = min(1, _odds(kept) / _odds(before)) ** _STRICTNESS
        weight = merit.weight + _STAKE * max(0, cost)
        total, weights = total + weight * share * merit.score / (1 + buried), weights + weight
    return round(100 * total / weights, 1) if weights else 100.0


def _odds(chance: float) -> float:
    return (chance + _SUREST) / (1 - chance + _SUREST)
