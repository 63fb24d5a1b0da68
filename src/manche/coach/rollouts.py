"""Playing games of hints on shuffles of the unseen cards, to learn how often they win.

Each position here is one that the player is about to draw from. The shuffles are seeded and start
from the sorted stock, so an answer is repeatable, and never depends on the stock's real order.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from math import sqrt
from typing import NamedTuple

from manche.coach.hints import OPEN_NODES
from manche.engine.cards import Pile
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.solver.budget import Budget, Cancelled
from manche.solver.counting import obstacle
from manche.solver.solve import search
from manche.solver.weighing import roll_out, weigh

FEW = 3  # with no more unseen cards, every order of them is played
LEAST_COST = 0.03  # of a mistake
_UNSURE = 0.001  # shuffles prove nothing, so their chance stays this far from 0 and 1
_ENDGAME_NODES = 200_000
_GAMES_A_LOOK = 8  # between looks at whether to stop
# Effort is counted in nodes, of which a second has about four million.
_NODES_A_GAME = 1000  # for Python's share
_NODES_A_QUICK_CARD = 15

# The quick player goes first, as thirty of its games take the time of one game of hints.
_QUICK_GAMES = 128
_QUICK_WORTH = 32  # games of hints, once a few of those have borne it out
_CHANCE_ERROR, _CHANCE_NODES = 0.06, 1_500_000  # where they have not, either is enough
# A comparison ends if the quick player, in so many games, finds a smaller cost than this.
_SCREENS = ((64, 0.01), (256, 0.035))
_COST_ERROR, _COST_NODES, _THOROUGH_NODES = 0.07, 4_000_000, 24_000_000
# Standard errors that make a cost clear: early, when noise has many tries, and at the end.
# Fewer will do at the end if the quick player has found a cost too, on shuffles of its own.
_CLEAR_EARLY, _CLEAR_AT_LAST, _CLEAR_IF_SCREENED = 2.8, 2.0, 1.5


class Comparison(NamedTuple):
    better: float
    played: float
    clear: bool  # that the first is the higher, by enough to matter
    nodes: int = 0

    @property
    def cost(self) -> float:
        return self.better - self.played


def as_estimate(chance: float) -> float:
    return round(min(max(chance, _UNSURE), 1 - _UNSURE), 3)


def rolled_out(position: Position, cancelled: Cancelled) -> float:
    """The chance of a player who draws now."""
    games = _Games(position, cancelled)
    if games.trusting:
        games.weigh(_QUICK_GAMES)
    for stocks in _shuffles(games.position):
        games.play(stocks)
        if len(games.wins) > _GAMES_A_LOOK and games.bear_out_the_quick_player:
            return games.pooled
        if games.error < _CHANCE_ERROR or games.nodes > _CHANCE_NODES * effort(position.rules):
            break
    return games.chance


def compare(
    better: Position, played: Position, cancelled: Cancelled, thorough: bool = False
) -> Comparison:
    """Plays both on the same shuffles, until it is clear whether the first is the better."""
    sides = one, other = _Games(better, cancelled), _Games(played, cancelled)
    for futures, least in _SCREENS if one.trusting else ():
        for side in sides:
            side.weigh(futures)
        if one.quick - other.quick < least:
            return Comparison(one.quick, other.quick, False, one.nodes + other.nodes)
    errors = _CLEAR_IF_SCREENED if one.trusting else _CLEAR_AT_LAST
    most = _THOROUGH_NODES if thorough else _COST_NODES
    for stocks in _shuffles(better):
        for side in sides:
            side.play(stocks)
        gaps = [a - b for a, b in zip(one.wins, other.wins, strict=True)]
        cost, error = sum(gaps) / len(gaps), 0 if one.exact else _error(gaps)
        nodes = one.nodes + other.nodes
        if clear := cost >= LEAST_COST and cost > errors * error:
            # It plays on, as the first look that favours a cost is apt to flatter it.
            known = cost > _CLEAR_EARLY * error and max(error, one.error, other.error) < _COST_ERROR
            if known or nodes > _COST_NODES * effort(better.rules):
                return Comparison(one.chance, other.chance, True, nodes)
        elif one.exact or one.trusting or len(gaps) > _GAMES_A_LOOK:  # one look alone says little
            # It gives up on a cost that would not be clear even with all the effort that is left.
            least = max(LEAST_COST, errors * error * sqrt(nodes / most))
            if cost + error < least or nodes > most:
                break
    return Comparison(one.pooled, other.pooled, clear, nodes)


def effort(rules: Rules) -> int:
    """How many times the usual nodes to spend. Searches are far longer where cards move singly."""
    return 1 if rules.move_runs else 3


def _shuffles(position: Position) -> Iterator[Sequence[Pile]]:
    """A few at a time, or else every order at once."""
    unseen, fraction = sorted(position.stock), random.Random(1).random
    if len(unseen) <= FEW:
        yield [*permutations(unseen)]
        return
    while True:  # of all its methods, only `random` is promised to be the same in every Python
        yield [tuple(sorted(unseen, key=lambda _: fraction())) for _ in range(_GAMES_A_LOOK)]


def _error(outcomes: Sequence[int]) -> float:
    """Of their mean. The first few may agree by luck, so the 1 adds a contrary one."""
    count, total, squares = len(outcomes), sum(outcomes), sum(each * each for each in outcomes)
    return sqrt(1 + squares - total * total / count) / count


class _Games:
    """Those played so far from one position."""

    def __init__(self, position: Position, cancelled: Cancelled) -> None:
        self.position, self._cancelled = position, cancelled
        self._endings: dict[Position, bool] = {}
        self._lost = bool(obstacle(position))
        self.exact = len(position.stock) <= FEW
        self._proved = self.exact or self._lost
        # Where cards move singly, the quick player errs too often, and is not much quicker.
        self.trusting = position.rules.move_runs and not self._proved
        self.quick = 0.0  # how often the quick player wins
        self.nodes = 0
        self.wins: list[bool] = []

    @property
    def chance(self) -> float:
        share = sum(self.wins) / len(self.wins)
        return round(share, 3) if self._proved else as_estimate(share)

    @property
    def error(self) -> float:
        return 0 if self._proved else _error(self.wins)

    @property
    def bear_out_the_quick_player(self) -> bool:
        games = len(self.wins)
        spread = sqrt(games * self.quick * (1 - self.quick))
        return self.trusting and abs(sum(self.wins) - games * self.quick) <= 0.5 + 1.5 * spread

    @property
    def pooled(self) -> float:
        if not self.trusting:
            return self.chance
        wins, games = sum(self.wins), len(self.wins)
        return as_estimate((wins + _QUICK_WORTH * self.quick) / (games + _QUICK_WORTH))

    def weigh(self, futures: int) -> None:
        if not self._proved:
            self.quick = as_estimate(weigh(self.position, futures))
            self.nodes += futures * len(self.position.stock) * _NODES_A_QUICK_CARD

    def play(self, stocks: Sequence[Pile]) -> None:
        self.wins += (not self._lost and self._is_won(stock) for stock in stocks)
        self.nodes += _NODES_A_GAME * len(stocks)

    def _is_won(self, stock: Pile) -> bool:
        # Where every order is played, one win that the search misses is a huge error.
        long = self.exact and not self.position.rules.move_runs
        budget = Budget(nodes=OPEN_NODES if long else _ENDGAME_NODES, cancelled=self._cancelled)
        budget.spent()  # it raises if nobody is waiting
        ending, nodes = roll_out(replace(self.position, stock=stock))
        if ending not in self._endings:
            self._endings[ending] = search(ending, budget, polish=False).verdict == "winnable"
        self.nodes += nodes + budget.nodes
        return self._endings[ending]
