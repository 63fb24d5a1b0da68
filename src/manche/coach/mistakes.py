"""A game's skill and its luck, judged only by what the player could see."""

from collections.abc import Sequence
from dataclasses import dataclass

from manche.coach.chance import OPEN_CHANCES, chance, drawing_chance
from manche.coach.hints import hint_moves
from manche.coach.proofs import bracket
from manche.coach.reasons import Cards, why_better
from manche.engine.moves import DRAW, Move
from manche.engine.position import Position, after
from manche.records.record import Record
from manche.solver.budget import Cancelled, never

LEAST_COST = 0.1  # a move that gives away less is about as good as the best
Chances = tuple[float | None, ...]


@dataclass(frozen=True, slots=True)
class Mistake:
    move: int  # from 1
    cost: float  # the chance given away
    better: Move
    reason: str
    cards: Cards = ()  # those that the reason names, in the position before the move

    def __repr__(self) -> str:
        return f"<Mistake at move {self.move}: cost {self.cost:.0%}, better {self.better}>"


@dataclass(frozen=True, slots=True)
class Assessment:
    chances: Chances  # at the deal, then after each move
    mistakes: tuple[Mistake, ...]  # worst first
    luck: float  # the chance that the draws brought, beyond what was to be expected
    accuracy: float  # 0 to 100


@dataclass(frozen=True, slots=True)
class Judgement:
    cost: float
    good: bool


def chances_of(record: Record, cancelled: Cancelled = never) -> Chances:
    """The chance at the deal, then after each move."""
    positions = record.positions()
    hidden = [chance(position, cancelled) for position in positions if position.stock]
    rest = positions[len(hidden) :]
    known = bracket(rest, cancelled)
    return (*hidden, *(OPEN_CHANCES[known.verdict(index)] for index in range(len(rest))))


def assess(record: Record, cancelled: Cancelled = never) -> Assessment:
    positions, chances = record.positions(), chances_of(record, cancelled)
    mistakes, luck, kept = [], 0.0, 1.0
    for index, move in enumerate(record.moves):
        position, before, reached = positions[index], chances[index], chances[index + 1]
        if before is None or reached is None:
            continue
        if move == DRAW:
            expected = drawing_chance(position, cancelled)
            luck, reached = luck + reached - expected, expected
        cost = before - reached
        if cost >= LEAST_COST and (line := _better(position, move, cancelled)):
            reason = why_better(position, move, line)
            mistakes.append(Mistake(index + 1, cost, line[0], reason.text, reason.cards))
            kept *= 1 - cost / 2
    mistakes.sort(key=lambda mistake: -mistake.cost)
    return Assessment(chances, tuple(mistakes), luck, round(100 * kept, 1))


def judge(position: Position, move: Move, cancelled: Cancelled = never) -> Judgement:
    """Whether a legal move is about as good as the best."""
    before = chance(position, cancelled)
    if move == DRAW:
        reached: float | None = drawing_chance(position, cancelled)
    else:
        reached = chance(after(position, move), cancelled)
    if before is None or reached is None or not _better(position, move, cancelled):
        return Judgement(0.0, True)
    cost = max(0.0, before - reached)
    return Judgement(cost, cost < LEAST_COST)


def _better(position: Position, move: Move, cancelled: Cancelled) -> Sequence[Move]:
    line = hint_moves(position, cancelled)
    return () if line[:1] == (move,) else line
