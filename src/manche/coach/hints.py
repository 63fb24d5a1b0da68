"""Fair hints: the coach knows only what the player has seen."""

from collections.abc import Sequence
from dataclasses import dataclass

from manche.coach.losses import cause_of_loss
from manche.coach.reasons import Cards, reasons
from manche.engine.errors import quoted
from manche.engine.moves import DRAW, Move, briefly
from manche.engine.position import Position, View, as_seen, replay
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.plans import fair_plan
from manche.solver.pointless import without_shuffling
from manche.solver.solve import Solution, search, shortened
from manche.solver.workspace import SMALL, borrowed
from manche.words import Fact, english, hints, sentences, verdicts

# With nothing hidden, the solver gives the hint. This budget takes most of a second.
OPEN_NODES = 1_500_000
_TIDYING_NODES = 30_000  # a few milliseconds, which take most of the detours out of its win


@dataclass(frozen=True, slots=True)
class Hint:
    """One or more moves: up to the next draw, or to the win where no card is hidden."""

    moves: tuple[Move, ...]
    fact: Fact

    @property
    def reason(self) -> str:
        return english(self.fact)

    def __repr__(self) -> str:
        return f"<Hint {briefly(self.moves)}: {quoted(self.reason, 60)}>"


@dataclass(frozen=True, slots=True)
class Advice:
    """One move of a hint. With no move, `fact` says why nothing helps."""

    move: Move | None
    fact: Fact
    cards: Cards = ()
    lost: bool = False  # the game is proved so


def hint(position: Position | View) -> Hint | None:
    """What a good player would do, or None if nothing helps.

    Any order of the stock gives the same hint, and playing whole hints never loops.
    """
    position = as_seen("hint", position)
    moves = hint_moves(position)
    if not moves:
        return None
    found = reasons(position, moves)
    if position.stock:
        return Hint(moves, max(found, key=lambda reason: reason.weight).fact)
    return Hint(moves, sentences(found[0].fact, hints.TOWARDS_A_WIN() if moves[1:] else None))


def hint_steps(position: Position, cancelled: Cancelled = never) -> list[Advice]:
    """The same hint, a move at a time. Never empty."""
    if position.stock:
        return advice_for(position, _until_the_draw(position))
    solution = _open_search(position, cancelled)
    if solution.verdict == "unwinnable":
        cause = cause_of_loss(position, cancelled)
        return [Advice(None, verdicts.GAME_LOST(reason=cause.fact), cause.cards, lost=True)]
    why_none = verdicts.NO_WIN_FOUND() if solution.verdict == "unknown" else solution.fact
    return advice_for(position, _short(position, solution, cancelled)) or [Advice(None, why_none)]


def advice_for(position: Position, moves: Sequence[Move]) -> list[Advice]:
    found = zip(moves, reasons(position, moves), strict=True)
    return [Advice(move, reason.fact, reason.cards) for move, reason in found]


def hint_moves(position: Position, cancelled: Cancelled = never) -> tuple[Move, ...]:
    """The same hint without its words, or no moves."""
    if position.stock:
        return _until_the_draw(position)
    return _short(position, _open_search(position, cancelled), cancelled)


def follow_hints(position: Position) -> Position:
    """Where the game ends for a player who follows every hint and never undoes."""
    while position.stock:
        position = replay(position, _until_the_draw(position))
    return replay(position, _open_search(position, never).moves)


def _open_search(position: Position, cancelled: Cancelled) -> Solution:
    return search(position, Budget(nodes=OPEN_NODES, cancelled=cancelled), polish=False)


def _short(position: Position, solution: Solution, cancelled: Cancelled) -> tuple[Move, ...]:
    return shortened(position, solution, Budget(nodes=_TIDYING_NODES, cancelled=cancelled)).moves


def _until_the_draw(position: Position) -> tuple[Move, ...]:
    with borrowed(SMALL) as workspace:
        moves = workspace.choose(position, fair_plan(position.rules))
    return (*without_shuffling(position, moves), DRAW)
