"""A first look at a game, quick enough to draw at once: its graph, and the moves to look into."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate

from manche.coach.accuracy import Choice, accuracy
from manche.coach.chance import OPEN_CHANCES, Forecaster
from manche.coach.detours import Detour, detours, wasted_moves
from manche.coach.proofs import bracket
from manche.coach.rollouts import FEW, LEAST_COST
from manche.engine.automatic import is_safe
from manche.engine.moves import DRAW, FOUNDATION, Move
from manche.engine.position import Position, after
from manche.records.record import Record
from manche.solver.budget import Cancelled, never

Chances = tuple[float | None, ...]


@dataclass(frozen=True, slots=True)
class Suspect:
    """A move after which the estimate fell."""

    move: int  # from 1
    position: Position  # before it
    played: Move
    line: tuple[Move, ...]  # the hint there


@dataclass(frozen=True, slots=True)
class Sketch:
    chances: Chances  # at the deal, then after each move
    draws: tuple[tuple[int, float], ...]  # each one's index, and its chance before the card is seen
    estimated: int  # how many positions' chances are estimates. The later ones are exact
    suspects: tuple[Suspect, ...]  # likeliest first
    accuracy: float
    detours: tuple[Detour, ...]  # longest first


def sketch(record: Record, cancelled: Cancelled = never) -> Sketch:
    positions, moves, forecaster = record.positions(), record.moves, Forecaster(cancelled)
    hidden = [forecaster.estimate(forecaster.before_the_draw(p)) for p in positions if p.stock]
    draws = {i: forecaster.estimate(positions[i]) for i, move in enumerate(moves) if move == DRAW}
    rest = positions[len(hidden) :]
    # The graph does not wait for long proofs of an ending. In an open game they are all it has.
    known = bracket(rest, cancelled, quick=bool(hidden))
    proved = [OPEN_CHANCES[known.verdict(index)] for index in range(len(rest))]
    chances = (*(each.chance for each in hidden), *proved)
    drawn = {index: each.chance for index, each in draws.items()}
    drops = [before - kept for before, kept in _kept(chances, drawn)]
    promises = (*(each.promise for each in hidden), *proved)
    judged = _kept(promises, {index: each.promise for index, each in draws.items()})
    # The estimate's noise hides small costs, and the network is blind to some large ones.
    doubts = [
        drop + max(0, before - kept) for drop, (before, kept) in zip(drops, judged, strict=True)
    ]

    # No step of a hint counts against the player, even if a later hint differs.
    advised = _advised(positions[: len(hidden) + (known.won >= 0)], moves, forecaster)
    choices = [index for index, move in enumerate(moves) if _is_a_choice(positions[index], move)]
    own = [index for index in choices if (positions[index], moves[index]) not in advised]
    suspects = tuple(
        Suspect(index + 1, positions[index], moves[index], line)
        for index in sorted(own, key=lambda index: -doubts[index])
        if doubts[index] >= LEAST_COST
        and (line := forecaster.line(positions[index]))[:1] not in ((), (moves[index],))
    )

    wasted = wasted_moves(positions, moves, known.won + 1, cancelled)
    made = [
        Choice(*judged[index], drops[index], bool(wasted[index]), *positions[index : index + 2])
        for index in own
        if wasted[index] is not None or drops[index]
    ]
    score = accuracy(made, advised=len(choices) - len(own))
    estimated = sum(len(position.stock) > FEW for position in positions)
    return Sketch(chances, tuple(drawn.items()), estimated, suspects, score, detours(wasted))


def _kept(chances: Chances, draws: Mapping[int, float]) -> list[tuple[float, float]]:
    """For each move, the chance before it, and the best that was still had before drawing."""
    found, kept = [], 0.0
    for index in reversed(range(len(chances) - 1)):
        before, reached = chances[index] or 0.0, chances[index + 1]
        # What the solver cannot tell is not held against the player.
        kept = draws.get(index, max(kept, before if reached is None else reached))
        found.append((before, kept))
    return found[::-1]


def _is_a_choice(position: Position, move: Move) -> bool:
    """A safe move to a foundation is none, as automatic play may have made it."""
    if move.target == FOUNDATION and is_safe(position, move):
        return False
    return len(position.legal_moves()) > 1


def _advised(
    positions: Sequence[Position], moves: Sequence[Move], forecaster: Forecaster
) -> set[tuple[Position, Move]]:
    steps: set[tuple[Position, Move]] = set()
    for position, move in zip(positions, moves, strict=False):
        if (line := forecaster.line(position))[:1] == (move,):
            steps.update(zip(accumulate(line, after, initial=position), line, strict=False))
    return steps
