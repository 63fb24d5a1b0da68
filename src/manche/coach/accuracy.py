"""How well a player chose, where there was a choice."""

from collections.abc import Iterable
from typing import NamedTuple

from manche.coach.detours import runs_in
from manche.engine.position import Position

_SUREST = 1e-5  # the odds of a chance that is nearer than this to 0 or 1 are not trusted
_STRICTNESS = 4  # so a choice that gives away a sixth of the odds scores about half
_STAKE = 5  # a choice that gives the whole game away counts for so many more


class Choice(NamedTuple):
    before: float  # as the network judges it, or as it is proved
    kept: float
    cost: float  # the chance that it gave away, by the first graph
    wasted: bool
    position: Position
    reached: Position

    @property
    def score(self) -> float:
        share = min(1, _odds(self.kept) / _odds(self.before)) ** _STRICTNESS
        if not self.wasted:
            return share
        return share / 2 if runs_in(self.reached) < runs_in(self.position) else 0


def accuracy(own: Iterable[Choice], advised: int) -> float:
    """From 0 to 100: the mean score of the choices. Each of the `advised` followed a hint.

    A choice scores by the share of the odds that it kept. Odds, unlike points of chance, can be
    thrown away as easily in a game that is nearly won or nearly lost, so a kind deal or an early
    blunder does not excuse the rest. A wasted move scores nothing, or half if it joins two runs.
    """
    total = weights = float(advised)
    for choice in own:
        weight = 1 + _STAKE * max(0, choice.cost)
        total, weights = total + weight * choice.score, weights + weight
    return round(100 * total / weights, 1) if weights else 100.0


def _odds(chance: float) -> float:
    return (chance + _SUREST) / (1 - chance + _SUREST)
