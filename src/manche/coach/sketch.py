"""A first look at a game, quick enough to draw at once: its graph, and the moves to look into."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from manche.coach.accuracy import Choice, accuracy, merits
from manche.coach.chance import OPEN_CHANCES, Estimate, Forecaster
from manche.coach.detours import Detour, detours, wasted_moves
from manche.coach.proofs import bracket
from manche.engine.automatic import is_safe
from manche.engine.cards import Pile
from manche.engine.moves import DRAW, FOUNDATION, WASTE_INDEX, Move
from manche.engine.position import Position, after
from manche.records.record import Record
from manche.solver.budget import Cancelled, never

Chances = tuple[float | None, ...]
_LEAST_DOUBT = 0.015  # of a suspect. It is low, as a small cost hides in the noise
NOISE = 0.25  # between two estimates of one chance, which may rest on ten games each


@dataclass(frozen=True)
class Suspect:
    """A move after which the estimate fell."""

    move: int  # from 1
    position: Position  # before it
    played: Move
    line: tuple[Move, ...]  # the hint there
    fall: float = 0.0  # of the estimate
    thorough: bool = False  # whether its trial is to be a long one

    @cached_property
    def missed(self) -> set[tuple[Pile, Pile | None]]:
        """The hint's plays, as far as its first from a waste, or else its first alone.

        Each is the cards and their base, so that it is the same whichever pile or space it uses.
        """
        point = next((at for at, move in enumerate(self.line) if move.source in WASTE_INDEX), 0)
        tables = accumulate(self.line[:point], after, initial=self.position)
        return {
            (
                at.cards_moved(move),
                None if move.target == FOUNDATION else at.cards_at(move.target)[-1:],
            )
            for at, move in zip(tables, self.line, strict=False)
            if move != DRAW
        }


@dataclass(frozen=True, slots=True)
class Sketch:
    estimates: tuple[Estimate, ...]  # of each position that has a stock: where its hint draws from
    draws: dict[int, Estimate]  # by their indices among the moves: where the player drew from
    proved: Chances  # of the positions that have no stock
    suspects: tuple[Suspect, ...]  # likeliest first
    accuracy: float
    detours: tuple[Detour, ...]  # longest first


def sketch(record: Record, cancelled: Cancelled = never) -> Sketch:
    positions, moves, forecaster = record.positions(), record.moves, Forecaster(cancelled)
    hidden = _estimates(positions, forecaster)
    draws = {i: forecaster.estimate(positions[i]) for i, move in enumerate(moves) if move == DRAW}
    rest = positions[len(hidden) :]
    # The graph does not wait for long proofs of an ending. In an open game they are all it has.
    known = bracket(rest, cancelled, quick=bool(hidden))
    proved = tuple(OPEN_CHANCES[known.verdict(index)] for index in range(len(rest)))

    def kept(figure: Callable[[Estimate], float]) -> list[tuple[float, float]]:
        return _kept((*map(figure, hidden), *proved), {i: figure(e) for i, e in draws.items()})

    drops = [before - left for before, left in kept(lambda each: each.chance)]
    judged = kept(lambda each: each.promise)
    # The estimate's noise hides small costs, and the network is blind to some large ones.
    doubts = [d + max(0, before - left) for d, (before, left) in zip(drops, judged, strict=True)]

    # No step of a hint counts against the player, even if a later hint differs.
    advised = _advised(positions[: len(hidden) + (known.won >= 0)], moves, forecaster)
    choices = [index for index, move in enumerate(moves) if _is_a_choice(positions[index], move)]
    own = [index for index in choices if (positions[index], moves[index]) not in advised]
    suspects = tuple(
        Suspect(index + 1, positions[index], moves[index], line, drops[index])
        for index in sorted(own, key=lambda index: -doubts[index])
        if doubts[index] >= _LEAST_DOUBT
        and (line := forecaster.line(positions[index]))[:1] not in ((), (moves[index],))
    )

    wasted = wasted_moves(positions, moves, known.won + 1, cancelled)
    earned = list(merits(positions, wasted))
    buried = {i: sum(m.source in WASTE_INDEX for m in forecaster.line(positions[i])) for i in draws}
    made = [
        Choice(*judged[index], drops[index], earned[index], buried.get(index, 0))
        for index in own
        if wasted[index] is not None or drops[index]
    ]
    return Sketch(
        tuple(hidden),
        # A hint's own draw costs nothing, even if a later hint would have played on.
        {i: hidden[i] if (positions[i], DRAW) in advised else each for i, each in draws.items()},
        proved,
        suspects,
        accuracy(made, advised=len(choices) - len(own)),
        detours(wasted),
    )


def _estimates(positions: Sequence[Position], forecaster: Forecaster) -> list[Estimate]:
    """Where cards move singly, a far rise with no new card may be the quick player's error."""
    drawing = [forecaster.before_the_draw(each) for each in positions if each.stock]
    for one, other in pairwise(drawing):
        if not one.rules.move_runs and len(one.stock) == len(other.stock):
            rise = forecaster.estimate(other).chance - forecaster.estimate(one).chance
            if rise > 2 * NOISE:
                forecaster.play_out(one)
    return [forecaster.estimate(each) for each in drawing]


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
