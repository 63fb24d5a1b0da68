"""A mistake in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from manche.coach.reasons import Cards, why_better
from manche.engine.moves import Move
from manche.engine.position import Position
from manche.solver.budget import Cancelled, never
from manche.words import Fact


@dataclass(frozen=True, slots=True)
class Story:
    fact: Fact  # why the move is a mistake
    cards: Cards = ()  # those that the fact names, in the position before the move


def story(
    position: Position, played: Move, line: Sequence[Move], cancelled: Cancelled = never
) -> Story:
    """`line` is the hint from `position`, which is known to be better than `played`."""
    reason = why_better(position, played, line)
    return Story(reason.fact, reason.cards)
