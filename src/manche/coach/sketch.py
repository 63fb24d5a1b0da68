"""A first look at a game, quick enough to draw at once: its graph, and the moves to look into."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from manche.coach.chance import OPEN_CHANCES, Forecaster
from manche.coach.proofs import bracket
from manche.engine.automatic import is_safe
from manche.engine.moves import DRAW, FOUNDATION, Move
from manche.engine.position import Position, after
from manche.records.record import Record
from manche.solver.budget import Cancelled, never

Chances = tuple[float | None, ...]
_LEAST_DROP = 0.03


@dataclass(frozen=True, slots=True)
class Suspect:
    """A move after which the estimate fell."""

    move: int  # from 1
    position: Position  # before it
    played: Move
    line: tuple[Move, ...]  # the hint there


@dataclass(frozen=True, slots=True)
class Detour:
    """Moves `first` to `last`, from 1, of which `wasted` brought the win no nearer."""

    first: int
    last: int
    wasted: int


@dataclass(frozen=True, slots=True)
class Sketch:
    moves: tuple[Move, ...]
    chances: Chances  # estimated at the deal, then after each move
    kept: Chances  # what each move left: for a draw, before its card was seen
    suspects: tuple[Suspect, ...]  # likeliest first
    accuracy: float
    detours: tuple[Detour, ...]  # longest first


def sketch(record: Record, cancelled: Cancelled = never) -> Sketch:
    positions, moves, forecaster = record.positions(), record.moves, Forecaster(cancelled)
    hidden = [forecaster.chance(position) for position in positions if position.stock]
    rest = positions[len(hidden) :]
    known = bracket(rest, cancelled)
    chances = (*hidden, *(OPEN_CHANCES[known.verdict(index)] for index in range(len(rest))))
    kept = tuple(
        forecaster.drawing(position) if move == DRAW else reached
        for position, move, reached in zip(positions, moves, chances[1:], strict=False)
    )
    advised = set(_advised(positions, forecaster))
    drops = sorted(_drops(moves, chances, kept), key=lambda each: (-each[1], each[0]))
    suspects, lost = [], 0.0
    for index, drop in drops:
        position, move = positions[index], moves[index]
        if drop < _LEAST_DROP or (position, move) in advised:
            continue
        if not (move.target == FOUNDATION and is_safe(position, move)):
            suspects.append(Suspect(index + 1, position, move, forecaster.line(position)))
            lost += drop
    return Sketch(moves, chances, kept, tuple(suspects), round(100 / 2**lost, 1), ())


def _drops(moves: Sequence[Move], chances: Chances, kept: Chances) -> Iterator[tuple[int, float]]:
    """Each move's index, and the chance that it lost and that was not won back before the draw."""
    within_reach = 0.0
    for index in reversed(range(len(moves))):
        before, left = chances[index], kept[index]
        within_reach = max(left or 0.0, 0.0 if moves[index] == DRAW else within_reach)
        if before is not None and left is not None:
            yield index, before - within_reach


def _advised(positions: list[Position], forecaster: Forecaster) -> Iterator[tuple[Position, Move]]:
    """Every move that a hint advised. None is a mistake, even if a later hint differs."""
    for position in positions:
        if position.stock:
            line = forecaster.line(position)
            yield from zip(accumulate(line, after, initial=position), line, strict=False)
