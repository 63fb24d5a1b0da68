"""The chance of winning after a draw, estimated by a quick, fair player on shuffled stocks.

That player is a little weaker than the hints, so its odds are corrected by a measured factor.
"""

import math
from dataclasses import dataclass, replace

from manche.engine.position import Position
from manche.engine.rules import Rules, built_in
from manche.solver.plans import fair_plan
from manche.solver.workspace import SMALL, borrowed


@dataclass(frozen=True)
class Weighing:
    futures: int  # the most shuffles to play out
    error: float  # it stops sooner, once its standard error is below this
    patience: int  # of the quick player after each draw, as in a `Plan`
    shortlist: int
    endgame_nodes: int  # to find a win in, once the stock is out
    sure_odds: float  # the network's log-odds, either way, at which a game need not be finished
    edge: float  # how many times better the odds of the hints are


RUNS = Weighing(128, 0.04, 6, 8, endgame_nodes=3000, sure_odds=3.5, edge=1.15)
SINGLES = Weighing(48, 0.05, 100, 32, endgame_nodes=10_000, sure_odds=4, edge=4.5)


def is_fitted(rules: Rules) -> bool:
    """Whether the network and the correction were made for this game."""
    return built_in(rules) is not None


def weighing_for(rules: Rules) -> Weighing:
    weighing = RUNS if rules.move_runs else SINGLES
    if is_fitted(rules):
        return weighing
    return replace(weighing, futures=weighing.futures // 2, sure_odds=math.inf)


def weigh(position: Position) -> float:
    """It depends on the order of the stock, which the caller is to sort."""
    weighing, plan = weighing_for(position.rules), fair_plan(position.rules)
    if not is_fitted(position.rules):
        plan = replace(plan, sure_odds=math.inf)
    with borrowed(SMALL) as workspace:
        quick = workspace.weigh(position, plan, vars(weighing))
    return quick * weighing.edge / (quick * weighing.edge + 1 - quick)
