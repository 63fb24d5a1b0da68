"""Can I still win? Unlike a hint, the answer looks at the stock."""

from dataclasses import dataclass

from manche.coach.hints import Step, steps_of
from manche.coach.losses import cause_of_loss
from manche.coach.reasons import Cards
from manche.engine.deadend import THOROUGH, is_dead_end
from manche.engine.moves import Move
from manche.engine.position import Position
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.solve import Verdict, search, shortened

_SECONDS = 5.0
SHORT_WIN_NODES = 1_500_000  # under half a second, and the least that a par was given


@dataclass(frozen=True, slots=True)
class Outlook:
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # the win, if there is one
    reason: str = ""
    cards: Cards = ()  # those that the reason for a loss names

    @property
    def answer(self) -> str:
        return {"winnable": "Yes", "unwinnable": "No", "unknown": "Unknown"}[self.verdict]

    def text(self, position: Position) -> str:
        """The answer as sentences, which own up to looking at the stock where there is one."""
        detail = {
            "winnable": "this game can still be won.",
            "unwinnable": f"this game cannot be won. {self.reason}.",
            "unknown": "the solver found neither a win nor a proof that there is none.",
        }[self.verdict]
        label = " (The solver looked at the stock.)" if position.stock else ""
        return f"{self.answer}: {detail}{label}"


def outlook(position: Position, cancelled: Cancelled = never) -> Outlook:
    solution = search(position, Budget(_SECONDS, cancelled=cancelled))
    if solution.verdict == "unwinnable":
        cause = cause_of_loss(position, cancelled)
        return Outlook("unwinnable", (), cause.text, cause.cards)
    return Outlook(solution.verdict, solution.moves, solution.reason)


def short_win(position: Position, cancelled: Cancelled = never) -> list[Step]:
    """A short win with a reason for each move, or no steps. It looks at the stock."""
    first = search(position, Budget(_SECONDS, cancelled=cancelled))
    moves = shortened(position, first, Budget(nodes=SHORT_WIN_NODES, cancelled=cancelled)).moves
    return steps_of(position, moves)


def is_stuck(position: Position, cancelled: Cancelled = never) -> bool | None:
    """Whether only back-and-forth moves remain, by a search too long for a move to wait on."""
    budget, stuck = THOROUGH // 64, None
    while stuck is None and budget <= THOROUGH and not cancelled():
        stuck, budget = is_dead_end(position, budget), budget * 4
    return stuck
