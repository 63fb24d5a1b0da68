"""A first look at a game, quick enough to draw at once: its graph, and the moves to look into."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby
from statistics import fmean

from manche.coach.accuracy import Choice, accuracy
from manche.coach.chance import OPEN_CHANCES, Estimate, Forecaster
from manche.coach.detours import Detour, detours, wasted_moves
from manche.coach.proofs import bracket
from manche.coach.rollouts import FEW, LEAST_COST
from manche.engine.automatic import is_safe
from manche.engine.moves import DRAW, FOUNDATION, Move
from manche.engine.position import Position, after
from manche.records.record import Record
from manche.solver.budget import Cancelled, never

Chances = tuple[float | None, ...]
_NOISE = 0.25  # between two estimates of one chance, which may rest on ten games each


@dataclass(frozen=True, slots=True)
class Suspect:
    """A move after which the estimate fell."""

    move: int  # from 1
    position: Position  # before it
    played: Move
    line: tuple[Move, ...]  # the hint there


@dataclass(frozen=True, slots=True)
class Sketch:
    # A point is a position to draw from. All whose hints end in the same one share its chance.
    points: tuple[float, ...]  # their chances
    leads_to: tuple[int, ...]  # the point of each position that has a stock
    draws: tuple[tuple[int, int], ...]  # each one's index among the moves, and its point
    proved: Chances  # of the positions that have no stock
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
    points = _steadied([*hidden, *draws.values()])
    numbers = {estimate: number for number, estimate in enumerate(points)}
    return Sketch(
        tuple(points.values()),
        tuple(numbers[each] for each in hidden),
        tuple((index, numbers[each]) for index, each in draws.items()),
        proved,
        sum(len(position.stock) > FEW for position in positions),
        suspects,
        accuracy(made, advised=len(choices) - len(own)),
        detours(wasted),
    )


def _steadied(estimates: Iterable[Estimate]) -> dict[Estimate, float]:
    """Each one's chance for the graph.

    Where a turn's estimates differ by no more than noise, their mean gives the level, and the
    network gives the differences. Otherwise that noise would be told as cost, and then as luck.
    """
    points = {each: each.chance for each in estimates}
    for unseen, group in groupby(sorted(points), key=lambda each: each.unseen):
        turn = [each for each in group if unseen > FEW and each.chance]
        for alike in _within_noise(turn):
            offset = fmean(each.chance - each.promise for each in alike)
            low, high = alike[0].chance, alike[-1].chance
            points |= {each: round(min(max(each.promise + offset, low), high), 3) for each in alike}
    return points


def _within_noise(ascending: Sequence[Estimate]) -> list[list[Estimate]]:
    groups: list[list[Estimate]] = []
    for each in ascending:
        if not groups or each.chance - groups[-1][0].chance > _NOISE:
            groups.append([])
        groups[-1].append(each)
    return groups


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
