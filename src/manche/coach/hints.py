"""Fair hints: the coach knows only what the player has seen."""

from dataclasses import dataclass, replace

from manche.coach.reasons import Cards, reasons
from manche.engine.errors import quoted
from manche.engine.moves import DRAW, Move, briefly
from manche.engine.position import Position, View, as_seen, replay
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.plans import fair_plan
from manche.solver.solve import search
from manche.solver.workspace import SMALL, borrowed

# With nothing hidden, the solver gives the hint. This is most of a second of it.
_OPEN_NODES = 1_500_000


@dataclass(frozen=True, slots=True)
class Hint:
    """One or more moves: up to the next draw, or to the win where no card is hidden."""

    moves: tuple[Move, ...]
    reason: str

    def __repr__(self) -> str:
        return f"<Hint {briefly(self.moves)}: {quoted(self.reason, 60)}>"


@dataclass(frozen=True, slots=True)
class Step:
    """One move of a hint. With no move, `reason` says why nothing helps."""

    move: Move | None
    reason: str
    cards: Cards = ()


def hint(position: Position | View) -> Hint | None:
    """What a good player would do, or None if nothing helps.

    Any order of the stock gives the same hint, and playing whole hints never loops.
    """
    position = as_seen("hint", position)
    moves, _ = _line(position, never)
    if not moves:
        return None
    found = reasons(position, moves)
    if position.stock:
        return Hint(moves, max(found, key=lambda reason: reason.weight).text)
    return Hint(moves, found[0].text + ", on the way to a win" * (len(moves) > 1))


def hint_steps(position: Position, cancelled: Cancelled = never) -> list[Step]:
    """The same hint, a move at a time. Never empty."""
    moves, why_none = _line(position, cancelled)
    steps = [
        Step(m, reason.text) for m, reason in zip(moves, reasons(position, moves), strict=True)
    ]
    return steps or [Step(None, why_none)]


def hint_moves(position: Position, cancelled: Cancelled = never) -> tuple[Move, ...]:
    """The same hint without its words, or no moves."""
    return _line(position, cancelled)[0]


def follow_hints(position: Position) -> Position:
    """Where the game ends for a player who follows every hint and never undoes."""
    while moves := hint_moves(position):
        position = replay(position, moves)
    return position


def _line(position: Position, cancelled: Cancelled) -> tuple[tuple[Move, ...], str]:
    if position.stock:
        # Sorting leaves only which cards are unseen, and that the player can count.
        return _until_the_draw(replace(position, stock=tuple(sorted(position.stock)))), ""
    solution = search(position, Budget(nodes=_OPEN_NODES, cancelled=cancelled))
    return solution.moves, {
        "winnable": solution.reason,
        "unwinnable": f"This game cannot be won. {solution.reason}",
        "unknown": "The coach found no win from here, and does not know if there is one",
    }[solution.verdict]


def _until_the_draw(position: Position) -> tuple[Move, ...]:
    with borrowed(SMALL) as workspace:
        return (*workspace.choose(position, fair_plan(position.rules)), DRAW)
