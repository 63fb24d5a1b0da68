"""Telling that a game is lost, unasked."""

from manche.coach.reasons import Reason
from manche.engine.position import Position
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.counting import obstacle
from manche.solver.solve import search

_NODES = 300_000  # some tens of milliseconds


def proved_loss(position: Position, cancelled: Cancelled = never) -> Reason | None:
    """Why the game is lost, if a quick proof shows it for every order of the stock."""
    if position.stock:
        reason = obstacle(position)
        return Reason(0, reason) if reason else None
    solution = search(position, Budget(nodes=_NODES, cancelled=cancelled), polish=False)
    return Reason(0, solution.reason) if solution.verdict == "unwinnable" else None
