"""A game's skill and its luck, judged only by what the player could see."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from manche.coach.chance import OPEN_CHANCES, Forecaster
from manche.coach.proofs import bracket
from manche.coach.reasons import Cards, why_better
from manche.engine.automatic import is_safe
from manche.engine.moves import DRAW, FOUNDATION, Move
from manche.engine.position import Position, after
from manche.records.record import Record
from manche.solver.budget import Cancelled, never
from manche.words import Fact, english

# A move counts as a mistake only if it costs more than this least cost plus a margin for noise.
_LEAST_COST, _NOISE = 0.02, 0.06
# Over many moves, noise alone passes that now and then. So all but the worst must pass it by more.
_CLEARLY = 1.5
Chances = tuple[float | None, ...]


@dataclass(frozen=True, slots=True)
class Mistake:
    move: int  # from 1
    cost: float  # the chance given away
    better: Move
    fact: Fact  # why it is one
    cards: Cards = ()  # those that the fact names, in the position before the move
    line: tuple[Move, ...] = ()  # the hint that starts with `better`

    @property
    def reason(self) -> str:
        return english(self.fact)

    def __repr__(self) -> str:
        return f"<Mistake at move {self.move}: cost {self.cost:.0%}, better {self.better}>"


@dataclass(frozen=True, slots=True)
class Assessment:
    chances: Chances  # at the deal, then after each move
    mistakes: tuple[Mistake, ...]  # worst first
    luck: float  # the chance that the draws brought, beyond what was to be expected
    accuracy: float  # 100, halved for each whole game's worth of chance that mistakes gave away


@dataclass(frozen=True, slots=True)
class Judgement:
    cost: float
    good: bool


def assess(record: Record, cancelled: Cancelled = never) -> Assessment:
    positions, moves, forecaster = record.positions(), record.moves, Forecaster(cancelled)
    chances = _chances(positions, forecaster, cancelled)
    # What each move left: for a draw, the chance before its card was seen.
    left = [
        forecaster.drawing(position) if move == DRAW else reached
        for position, move, reached in zip(positions, moves, chances[1:], strict=False)
    ]
    luck = sum(
        reached - expected
        for move, expected, reached in zip(moves, left, chances[1:], strict=True)
        if move == DRAW and expected is not None and reached is not None
    )
    advised = set(_advised(positions, forecaster))
    mistakes = []
    for index, cost in _costs(moves, chances, left):
        position, move = positions[index], moves[index]
        if cost < _margin(cost, chances[index]) or (position, move) in advised:
            continue
        if line := _better_line(position, move, forecaster):
            reason = why_better(position, move, line)
            mistakes.append(Mistake(index + 1, cost, line[0], reason.fact, reason.cards, line))
    mistakes.sort(key=lambda mistake: (-mistake.cost, mistake.move))
    mistakes[1:] = [
        mistake
        for mistake in mistakes[1:]
        if mistake.cost >= _CLEARLY * _margin(mistake.cost, chances[mistake.move - 1])
    ]
    accuracy = 100 / 2 ** sum(mistake.cost for mistake in mistakes)
    return Assessment(chances, tuple(mistakes), round(float(luck), 3), round(accuracy, 1))


def distinct(mistakes: Sequence[Mistake], positions: Sequence[Position]) -> list[Mistake]:
    """Without repeats: a move that was missed several times teaches once, where it cost most."""
    worst: dict[object, Mistake] = {}
    for mistake in mistakes:
        better, position = mistake.better, positions[mistake.move - 1]
        missed = mistake.move if better == DRAW else (better, position.cards_moved(better))
        worst.setdefault(missed, mistake)
    return list(worst.values())


def judge(position: Position, move: Move, cancelled: Cancelled = never) -> Judgement:
    """Whether a legal move is about as good as the best. One that is in doubt passes."""
    forecaster, reached = Forecaster(cancelled), after(position, move)
    before = forecaster.chance(position)
    left = forecaster.drawing(position) if move == DRAW else forecaster.chance(reached)
    if before is None or left is None or not _better_line(position, move, forecaster):
        return Judgement(0.0, True)
    cost = round(max(0.0, before - left), 3)
    return Judgement(cost, cost < _margin(cost, before))


def _margin(cost: float, before: float | None) -> float:
    midway = (before or 0.0) - cost / 2
    return _LEAST_COST + _NOISE * math.sqrt(max(0.0, midway * (1 - midway)))


def _chances(positions: list[Position], forecaster: Forecaster, cancelled: Cancelled) -> Chances:
    hidden = [forecaster.chance(position) for position in positions if position.stock]
    rest = positions[len(hidden) :]
    # The graph does not wait for long proofs of an ending. In an open game they are all it has.
    known = bracket(rest, cancelled, quick=bool(hidden))
    return (*hidden, *(OPEN_CHANCES[known.verdict(index)] for index in range(len(rest))))


def _costs(
    moves: Sequence[Move], chances: Chances, left: Sequence[float | None]
) -> Iterator[tuple[int, float]]:
    """Each move's index and cost. Chance that is won back before the next draw is no cost."""
    within_reach = 0.0
    for index in reversed(range(len(moves))):
        before, kept = chances[index], left[index]
        within_reach = max(kept or 0.0, 0.0 if moves[index] == DRAW else within_reach)
        if before is not None and kept is not None:
            yield index, round(before - within_reach, 3)


def _advised(positions: list[Position], forecaster: Forecaster) -> Iterator[tuple[Position, Move]]:
    """Every move that a hint advised. None is a mistake, even if a later hint differs."""
    for position in positions:
        if position.stock:
            line = forecaster.line(position)
            yield from zip(accumulate(line, after, initial=position), line, strict=False)


def _better_line(position: Position, move: Move, forecaster: Forecaster) -> tuple[Move, ...]:
    """The hint, unless the move is its first or is one that cannot cost the game."""
    if move.target == FOUNDATION and is_safe(position, move):
        return ()
    line = forecaster.line(position)
    return () if line[:1] == (move,) else line
