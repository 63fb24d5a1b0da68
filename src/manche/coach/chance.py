"""How often a player who follows the hints wins, over all orders of the unseen cards."""

import random
from dataclasses import replace

from manche.engine.moves import DRAW
from manche.engine.position import Position, View, after, as_seen
from manche.engine.rules import Rules, built_in
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.layout import WON
from manche.solver.plans import Plan, costs_for
from manche.solver.solve import Verdict, search
from manche.solver.workspace import SMALL, borrowed

_OPEN_NODES = 1_500_000
_SHUFFLES = 12
OPEN_CHANCES: dict[Verdict, float | None] = {"winnable": 1.0, "unwinnable": 0.0, "unknown": None}


def chance(position: Position | View, cancelled: Cancelled = never) -> float | None:
    """From 0 to 1. It is repeatable, and the same for every order of the stock.

    Where nothing is hidden it is 1 or 0, or None if the solver cannot tell.
    """
    position = as_seen("chance", position)
    if position.stock:
        return _played_out(position, cancelled, drawing=False)
    budget = Budget(nodes=_OPEN_NODES, cancelled=cancelled)
    return OPEN_CHANCES[search(position, budget, polish=False).verdict]


def drawing_chance(position: Position, cancelled: Cancelled = never) -> float:
    """The chance of a player who draws now, before the card is seen."""
    return _played_out(position, cancelled, drawing=True)


def is_rough(rules: Rules) -> bool:
    """Whether chances in this game are only a rough guide."""
    return bool(rules.wastes) and built_in(rules) is None


def _played_out(position: Position, cancelled: Cancelled, drawing: bool) -> float:
    Budget(cancelled=cancelled).spent()
    stock, rng, wins = sorted(position.stock), random.Random(1), 0
    plan = Plan(costs_for(position.rules), 1, 8, alike=4, shortlist=8)
    with borrowed(SMALL) as workspace:
        for _ in range(_SHUFFLES):
            rng.shuffle(stock)
            future = replace(position, stock=tuple(stock))
            workspace.start(after(future, DRAW) if drawing else future, plan)
            wins += workspace.advance(100_000)[0] == WON
    return wins / _SHUFFLES
