"""Can I still win? Unlike a hint, the answer looks at the stock."""

from dataclasses import dataclass

from manche.coach.hints import Advice, advice_for
from manche.coach.losses import cause_of_loss
from manche.coach.reasons import Cards
from manche.engine.deadend import THOROUGH, is_dead_end
from manche.engine.moves import Move
from manche.engine.position import Position
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.solve import Verdict, search, shortened
from manche.words import Fact, sentences, verdicts

_SECONDS = 5.0
SHORT_WIN_NODES = 1_500_000  # under half a second. Each par had at least this search


@dataclass(frozen=True, slots=True)
class Outlook:
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # the win, if there is one
    loss: Fact | None = None  # why the game is lost, if it is
    cards: Cards = ()  # those that `loss` names

    @property
    def answer(self) -> Fact:
        return verdicts.ANSWERS[self.verdict]()

    def told(self, position: Position) -> Fact:
        """The answer as sentences, which say so if the solver looked at the stock."""
        looked = verdicts.SAW_THE_STOCK() if position.stock else None
        return sentences(verdicts.OUTLOOKS[self.verdict](), self.loss, looked)


def outlook(position: Position, cancelled: Cancelled = never) -> Outlook:
    solution = search(position, Budget(_SECONDS, cancelled=cancelled))
    if solution.verdict == "unwinnable":
        cause = cause_of_loss(position, cancelled)
        return Outlook("unwinnable", (), cause.fact, cause.cards)
    return Outlook(solution.verdict, solution.moves)


def short_win(position: Position, cancelled: Cancelled = never) -> list[Advice]:
    """A short win with a reason for each move, or nothing. It looks at the stock."""
    first = search(position, Budget(_SECONDS, cancelled=cancelled))
    moves = shortened(position, first, Budget(nodes=SHORT_WIN_NODES, cancelled=cancelled)).moves
    return advice_for(position, moves)


def is_stuck(position: Position, cancelled: Cancelled = never) -> bool | None:
    """Whether only back-and-forth moves remain, by a search too long for a move to wait on."""
    budget, stuck = THOROUGH // 64, None
    while stuck is None and budget <= THOROUGH and not cancelled():
        stuck, budget = is_dead_end(position, budget), budget * 4
    return stuck
