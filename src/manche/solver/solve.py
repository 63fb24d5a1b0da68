"""Verdicts. A win has been replayed by the engine, a loss has been proved, all else is unknown."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from manche.engine.errors import quoted
from manche.engine.moves import Move, briefly
from manche.engine.position import Position, replay, require_position
from manche.solver.budget import DEFAULT_MEMORY_MB, Budget
from manche.solver.counting import obstacle
from manche.solver.portfolio import decide
from manche.solver.shortest import shorten
from manche.words import Fact, english, refusals, sentences, verdicts

Verdict = Literal["winnable", "unwinnable", "unknown"]
DEFAULT_SECONDS = 10.0
_NOTHING = sentences()


@dataclass(frozen=True, slots=True)
class Solution:
    """`moves` is the whole win, or empty. `fact` accounts for the verdict."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    fact: Fact = _NOTHING
    nodes: int = 0
    shortest: bool = False  # it is proved that no win is shorter

    @property
    def reason(self) -> str:
        return english(self.fact)

    def __repr__(self) -> str:
        detail = briefly(self.moves) if self.moves else quoted(self.reason, 70)
        return f"<Solution {self.verdict}: {detail}>"


def solve(
    position: Position,
    seconds: float | None = None,
    *,
    nodes: int | None = None,
    memory_mb: float = DEFAULT_MEMORY_MB,
    shortest: bool = False,
) -> Solution:
    """Decides whether the position can be won, looking at the stock.

    It stops at whichever limit comes first, and after 10 seconds if neither `seconds` nor `nodes`
    is given. Equal budgets in `nodes` give equal answers. With `shortest`, what is left of the
    budget goes on a shorter win, until one is proved shortest.
    """
    require_position("solve", position)
    if seconds is None and nodes is None:
        seconds = DEFAULT_SECONDS
    budget = Budget(seconds, nodes, memory_mb)
    solution = search(position, budget, polish=not shortest)
    return shortened(position, solution, budget) if shortest else solution


def search(position: Position, budget: Budget, polish: bool = True) -> Solution:
    """Without `polish`, no effort goes into finding a shorter win than the first."""
    status = position.status
    if status == "won":
        return Solution("winnable", fact=refusals.ALREADY_WON(), shortest=True)
    if proof := obstacle(position):
        return Solution("unwinnable", fact=proof.fact)
    if status == "lost":
        return Solution("unwinnable", fact=verdicts.NO_MOVES())

    moves, proved, reason = decide(position, budget, polish)
    if moves is None:
        return Solution("unwinnable" if proved else "unknown", (), reason, budget.nodes)
    return Solution("winnable", _checked(position, moves), reason, budget.nodes)


def shortened(position: Position, solution: Solution, budget: Budget) -> Solution:
    """The solution with as short a win as the budget finds, if it has a win."""
    if not solution.moves:
        return solution
    moves, proved = shorten(position, solution.moves, budget)
    reason = (verdicts.SHORTEST_WIN if proved else verdicts.WIN)(count=len(moves))
    return Solution("winnable", _checked(position, moves), reason, budget.nodes, proved)


def _checked(position: Position, moves: Sequence[Move]) -> tuple[Move, ...]:
    if replay(position, moves).status != "won":
        raise AssertionError("The solver's line does not win")
    return tuple(moves)
