"""Verdicts. A win has been replayed by the engine, a loss has been proved, all else is unknown."""

from dataclasses import dataclass
from typing import Literal

from manche.engine.errors import quoted
from manche.engine.moves import Move, briefly
from manche.engine.position import Position, replay, require_position
from manche.solver.budget import DEFAULT_MEMORY_MB, Budget
from manche.solver.counting import obstacle
from manche.solver.portfolio import decide

Verdict = Literal["winnable", "unwinnable", "unknown"]
DEFAULT_SECONDS = 10.0


@dataclass(frozen=True, slots=True)
class Solution:
    """`moves` is the whole win, or empty. `reason` is a phrase that accounts for the verdict."""

    verdict: Verdict
    moves: tuple[Move, ...] = ()
    reason: str = ""
    nodes: int = 0

    def __repr__(self) -> str:
        detail = briefly(self.moves) if self.moves else quoted(self.reason, 70)
        return f"<Solution {self.verdict}: {detail}>"


def solve(
    position: Position,
    seconds: float | None = None,
    *,
    nodes: int | None = None,
    memory_mb: float = DEFAULT_MEMORY_MB,
) -> Solution:
    """Decides whether the position can be won, looking at the stock.

    It stops at whichever limit comes first, and after 10 seconds if neither `seconds` nor `nodes`
    is given. Equal budgets in `nodes` give equal answers.
    """
    require_position("solve", position)
    if seconds is None and nodes is None:
        seconds = DEFAULT_SECONDS
    return search(position, Budget(seconds, nodes, memory_mb))


def search(position: Position, budget: Budget, polish: bool = True) -> Solution:
    """Without `polish`, no effort goes into finding a shorter win than the first."""
    status = position.status
    if status == "won":
        return Solution("winnable", reason="The game is already won")
    if reason := obstacle(position) or (status == "lost" and "No moves are left"):
        return Solution("unwinnable", reason=reason)

    moves, proved, reason = decide(position, budget, polish)
    if moves is None:
        return Solution("unwinnable" if proved else "unknown", (), reason, budget.nodes)
    if replay(position, moves).status != "won":
        raise AssertionError("The solver's line does not win")
    return Solution("winnable", tuple(moves), reason, budget.nodes)
