"""How hard a winnable deal is to play. Only the order of the values matters."""

import math
import random
from bisect import bisect
from functools import cache

from manche import Position, Rules, solve
from manche.solver.addresses import WON
from manche.solver.plans import Plan, costs_for
from manche.solver.workspace import SMALL, Workspace

PLAYERS = 32
MOST_WEIGHED = 5000
WAYWARDNESS = 1.0  # the spread of the logarithm of a player's error in each cost
WALKS = 24
LONGEST_WALK = 40

_workspace = Workspace(SMALL)


def difficulty(position: Position) -> tuple[float, ...]:
    losses, weighed = _fallible_play(position)
    if position.rules.wastes:
        return losses, weighed
    # With every card in view, a deal is hard if it is long, takes search, or punishes a slip.
    length = len(solve(position, nodes=10**8).moves)
    return (length + 2 * math.log2(weighed) - _slips_survived(position) / 3,)


def _fallible_play(position: Position) -> tuple[int, int]:
    """How many of the players lose, and how many moves they had to weigh."""
    losses = weighed = 0
    for player in _fallible_players(position.rules):
        _workspace.start(position, player)
        outcome, nodes = _workspace.advance(MOST_WEIGHED)
        losses += outcome != WON
        weighed += nodes
    return losses, weighed


@cache
def _fallible_players(rules: Rules) -> list[Plan]:
    """Each has its own wrong idea of what counts.

    Where there is a stock, it never looks at it, and plans little: a move ahead where runs move,
    and a few where they must be moved card by card. Where every card is in view it may take moves
    back, until it has weighed `MOST_WEIGHED` of them.
    """
    rng = random.Random(1)
    return [
        Plan(
            {k: round(cost * rng.lognormvariate(0, WAYWARDNESS)) for k, cost in costs.items()},
            width=1 if rules.wastes else 0,
            patience=1 if rules.move_runs else 16,
        )
        for costs in [costs_for(rules)] * PLAYERS
    ]


def _slips_survived(start: Position) -> float:
    """How many random moves can be made, on average, before a short search finds no win."""
    rng, survived = random.Random(1), 0
    for _ in range(WALKS):
        walk = [start]
        while len(walk) <= LONGEST_WALK and (moves := walk[-1].legal_moves()):
            walk.append(walk[-1].play(rng.choice(moves)))
        spoilt = bisect(walk, False, lo=1, key=lambda at: not solve(at, nodes=MOST_WEIGHED).moves)
        survived += LONGEST_WALK if spoilt == len(walk) else spoilt - 1
    return survived / WALKS
