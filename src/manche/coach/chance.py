"""How often a player who follows the hints wins, over all orders of the unseen cards."""

from dataclasses import replace
from itertools import permutations
from statistics import fmean

from manche.coach.hints import OPEN_NODES, hint_moves
from manche.engine.moves import DRAW, Move
from manche.engine.position import Position, View, after, as_seen, replay
from manche.engine.rules import Rules
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.solve import Verdict, search
from manche.solver.weighing import is_fitted, weigh

OPEN_CHANCES: dict[Verdict, float | None] = {"winnable": 1.0, "unwinnable": 0.0, "unknown": None}
_FEW = 3  # with no more unseen cards, hints are followed through every order of them
_ENDGAME_NODES = 100_000  # for each of those orders
_DIGITS = 3


def chance(position: Position | View, cancelled: Cancelled = never) -> float | None:
    """From 0 to 1. It is repeatable, and the same for every order of the stock.

    Where nothing is hidden it is 1 or 0, or None if the solver cannot tell.
    """
    return Forecaster(cancelled).chance(as_seen("chance", position))


def is_rough(rules: Rules) -> bool:
    """Whether chances in this game are only a rough guide."""
    return bool(rules.wastes) and not is_fitted(rules)


class Forecaster:
    """It keeps what it has worked out, as the positions of one game lead to the same few."""

    def __init__(self, cancelled: Cancelled = never) -> None:
        self._cancelled = cancelled
        self._lines: dict[Position, tuple[Move, ...]] = {}
        self._drawing: dict[Position, float] = {}

    def line(self, position: Position) -> tuple[Move, ...]:
        """The hint's moves."""
        Budget(cancelled=self._cancelled).spent()
        if position not in self._lines:
            self._lines[position] = hint_moves(position, self._cancelled)
        return self._lines[position]

    def chance(self, position: Position, open_nodes: int = OPEN_NODES) -> float | None:
        if position.stock:
            return self.drawing(replay(position, self.line(position)[:-1]))
        budget = Budget(nodes=open_nodes, cancelled=self._cancelled)
        return OPEN_CHANCES[search(position, budget, polish=False).verdict]

    def drawing(self, position: Position) -> float:
        """The chance of a player who draws now, before the card is seen."""
        # Sorting leaves only which cards are unseen, and that the player can count.
        position = replace(position, stock=tuple(sorted(position.stock)))
        if position not in self._drawing:
            found = self._exact(position) if len(position.stock) <= _FEW else weigh(position)
            self._drawing[position] = round(found, _DIGITS)
        return self._drawing[position]

    def _exact(self, position: Position) -> float:
        orders = permutations(position.stock)
        drawn = [after(replace(position, stock=order), DRAW) for order in orders]
        chances = {reached: self.chance(reached, _ENDGAME_NODES) for reached in set(drawn)}
        return fmean(chances[reached] or 0.0 for reached in drawn)
