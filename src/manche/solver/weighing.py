"""Playing on from a draw, inside the kernel: by the real hints, or by a far quicker player."""

import math
from dataclasses import dataclass, replace

from manche.engine.position import Position
from manche.engine.rules import Rules, built_in
from manche.solver.plans import fair_plan
from manche.solver.workspace import SMALL, borrowed


@dataclass(frozen=True)
class Weighing:
    """How the quick player plays."""

    patience: int  # after each draw, as in a `Plan`
    shortlist: int
    endgame_nodes: int  # to find a win in, once the stock is out
    sure_odds: float  # the network's log-odds of a win at which a game need not be finished
    most_futures: int  # shuffles, however many it is asked for


RUNS = Weighing(6, 5, endgame_nodes=400, sure_odds=3.5, most_futures=256)
# Where cards move singly the lines are long, and only a search as deep as a hint's finds them.
SINGLES = Weighing(2000, 200, endgame_nodes=15_000, sure_odds=1.5, most_futures=16)


def is_fitted(rules: Rules) -> bool:
    """Whether the network was trained on this game."""
    return built_in(rules) is not None


def weigh(position: Position, futures: int, draws: int | None = None) -> float:
    """How often the quick player wins by drawing now, over so many shuffles.

    Given `draws`, the network judges each game after that many.
    """
    rules = position.rules
    weighing = RUNS if rules.move_runs else SINGLES
    if not is_fitted(rules):
        weighing = replace(weighing, sure_odds=math.inf)
    effort = {"futures": min(futures, weighing.most_futures), "draws": draws or len(position.stock)}
    with borrowed(SMALL) as workspace:
        return workspace.weigh(position, fair_plan(rules), vars(weighing) | effort)


def roll_out(position: Position) -> tuple[Position, int]:
    """The position just after the last draw, with its piles in any order, and the nodes it took.

    The player draws now, from the stock as it lies, and then follows the hints.
    """
    with borrowed(SMALL) as workspace:
        return workspace.roll_out(position, fair_plan(position.rules))
