"""Verdicts on many numbered deals."""

import time
from collections.abc import Iterator, Sequence

from manche.engine.deals import deal
from manche.engine.rules import Rules
from manche.solver.addresses import MOST_SCREENED
from manche.solver.budget import Budget
from manche.solver.counting import rules_obstacle
from manche.solver.plans import BREADTH_FIRST
from manche.solver.solve import Solution, Verdict, search
from manche.solver.workspace import SMALL, borrowed

_SCREEN_NODES = 300
_LOST = Solution("unwinnable")


def verdicts(rules: Rules, numbers: Sequence[int], seconds: float) -> list[Verdict]:
    """What `solve` says of each deal, given `seconds` for each."""
    return [solution.verdict for solution, _ in solutions(rules, numbers, seconds)]


def solutions(
    rules: Rules, numbers: Sequence[int], seconds: float | None, nodes: int | None = None
) -> Iterator[tuple[Solution, float]]:
    """Each deal's first solution within the limits, and the seconds that it took.

    A quick screen settles plainly lost deals first. They use no budget, and share its time.
    """
    if rules_obstacle(rules):
        yield from [(_LOST, 0.0)] * len(numbers)
        return
    warm_up()
    for first in range(0, len(numbers), MOST_SCREENED):
        part, began = numbers[first : first + MOST_SCREENED], time.perf_counter()
        screened = _plainly_lost(rules, part)
        glance = _LOST, (time.perf_counter() - began) / len(part)
        for number, lost in zip(part, screened, strict=True):
            if lost:
                yield glance
            else:
                began = time.perf_counter()
                solution = search(deal(rules, number), Budget(seconds, nodes), polish=False)
                yield solution, time.perf_counter() - began


def warm_up() -> None:
    """Loads the kernel, so that the first deal is not timed with it."""
    with borrowed(SMALL):
        pass


def _plainly_lost(rules: Rules, numbers: Sequence[int]) -> list[bool]:
    """Without foundations, the kernel proves most deals lost faster than Python deals them."""
    if rules.has_foundations or not 0 < min(numbers) <= max(numbers) < 2**63:
        return [False] * len(numbers)
    with borrowed(SMALL) as workspace:
        return workspace.screen(rules, numbers, BREADTH_FIRST, _SCREEN_NODES)
