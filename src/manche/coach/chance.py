"""How often a player who follows the hints wins, over all orders of the unseen cards."""

from typing import NamedTuple

from manche.coach.hints import OPEN_NODES, hint_moves
from manche.coach.rollouts import FEW, as_estimate, rolled_out
from manche.engine.moves import Move
from manche.engine.position import Position, View, as_seen, replay
from manche.engine.rules import Rules
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.counting import obstacle
from manche.solver.solve import Verdict, search
from manche.solver.weighing import is_fitted, weigh

OPEN_CHANCES: dict[Verdict, float | None] = {"winnable": 1.0, "unwinnable": 0.0, "unknown": None}
# An estimate imagines so many cards in all, which takes a few milliseconds.
_CARDS_AN_ESTIMATE, _FEWEST_FUTURES, _MOST_FUTURES = 600, 10, 40
_JUDGED_FUTURES = 8


class Estimate(NamedTuple):
    unseen: int  # cards
    chance: float  # by the quick player, or exact when few cards are unseen
    # By the network, one draw on. It is often far from the chance, but it has no noise to speak of,
    # and it still tells two positions apart where every game from them is won, or lost.
    promise: float


def chance(position: Position | View, cancelled: Cancelled = never) -> float | None:
    """From 0 to 1. It is repeatable, and the same for every order of the stock.

    Where nothing is hidden it is 1 or 0, or None if the solver cannot tell.
    """
    position = as_seen("chance", position)
    if position.stock:
        return rolled_out(Forecaster(cancelled).before_the_draw(position), cancelled)
    budget = Budget(nodes=OPEN_NODES, cancelled=cancelled)
    return OPEN_CHANCES[search(position, budget, polish=False).verdict]


def is_rough(rules: Rules) -> bool:
    """Whether a review's graph is only a rough guide in this game."""
    return bool(rules.wastes) and not is_fitted(rules)


class Forecaster:
    """Hints and quick estimates. It keeps them, as one game's positions lead to the same few."""

    def __init__(self, cancelled: Cancelled = never) -> None:
        self._cancelled = cancelled
        self._lines: dict[Position, tuple[Move, ...]] = {}
        self._estimates: dict[object, Estimate] = {}

    def line(self, position: Position) -> tuple[Move, ...]:
        """The hint's moves."""
        Budget(cancelled=self._cancelled).spent()
        if position not in self._lines:
            self._lines[position] = hint_moves(position, self._cancelled)
        return self._lines[position]

    def before_the_draw(self, position: Position) -> Position:
        """Where the hint draws from."""
        return replay(position, self.line(position)[:-1])

    def estimate(self, position: Position) -> Estimate:
        """For a player who draws now."""
        if (key := arrangement(position)) not in self._estimates:
            unseen = len(position.stock)
            if unseen <= FEW:
                found = rolled_out(position, self._cancelled)
            elif obstacle(position):
                found = 0.0
            else:
                futures = min(max(_CARDS_AN_ESTIMATE // unseen, _FEWEST_FUTURES), _MOST_FUTURES)
                found = as_estimate(weigh(position, futures))
            promise = weigh(position, _JUDGED_FUTURES, draws=1)
            self._estimates[key] = Estimate(unseen, found, promise)
        return self._estimates[key]

    def play_out(self, position: Position) -> None:
        """From now on, the estimate there is the hints' own."""
        found = rolled_out(position, self._cancelled)
        self._estimates[arrangement(position)] = self.estimate(position)._replace(chance=found)


def arrangement(position: Position) -> object:
    """It is equal for two positions of a game that differ only in which pile is which."""
    return tuple(sorted(position.tableau)), position.wastes, len(position.stock)
