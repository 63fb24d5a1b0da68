"""Playing games of hints on shuffles of the unseen cards, to learn how often they win."""

import random
from dataclasses import replace
from itertools import permutations
from typing import NamedTuple

from manche.coach.hints import follow_hints
from manche.engine.moves import DRAW
from manche.engine.position import Position, after
from manche.solver.budget import Budget, Cancelled

_PAIRS = 8


class Comparison(NamedTuple):
    better: float
    played: float
    clear: bool  # that the first is the higher


def compare(better: Position, played: Position, cancelled: Cancelled) -> Comparison:
    """The chances of drawing now from each of two positions, which have the same stock."""
    unseen, rng, wins = sorted(better.stock), random.Random(0), [0, 0]
    stocks = [tuple(rng.sample(unseen, len(unseen))) for _ in range(_PAIRS)]
    if len(unseen) <= 3:
        stocks = list(permutations(unseen))
    for stock in stocks:
        Budget(cancelled=cancelled).spent()
        for side, position in enumerate((better, played)):
            drawn = after(replace(position, stock=stock), DRAW)
            wins[side] += follow_hints(drawn).status == "won"
    return Comparison(wins[0] / len(stocks), wins[1] / len(stocks), wins[0] > wins[1])
