"""Verdicts on many numbered deals."""

from collections.abc import Sequence

from manche.engine.deals import deal
from manche.engine.rules import Rules
from manche.solver.budget import Budget
from manche.solver.counting import rules_obstacle
from manche.solver.layout import MOST_SCREENED
from manche.solver.plans import BREADTH_FIRST
from manche.solver.solve import Verdict, search
from manche.solver.workspace import SMALL, borrowed

_SCREEN_NODES = 300


def verdicts(rules: Rules, numbers: Sequence[int], seconds: float) -> list[Verdict]:
    """What `solve` says of each deal, given `seconds` for each."""
    if rules_obstacle(rules):
        return ["unwinnable"] * len(numbers)
    found: list[Verdict] = []
    for first in range(0, len(numbers), MOST_SCREENED):
        part = numbers[first : first + MOST_SCREENED]
        found += [
            "unwinnable"
            if lost
            else search(deal(rules, number), Budget(seconds), polish=False).verdict
            for number, lost in zip(part, _plainly_lost(rules, part), strict=True)
        ]
    return found


def _plainly_lost(rules: Rules, numbers: Sequence[int]) -> list[bool]:
    """Without foundations most deals are lost at a glance, in less time than Python deals them."""
    if rules.has_foundations or not 0 < min(numbers) <= max(numbers) < 2**63:
        return [False] * len(numbers)
    with borrowed(SMALL) as workspace:
        return workspace.screen(rules, numbers, BREADTH_FIRST, _SCREEN_NODES)
