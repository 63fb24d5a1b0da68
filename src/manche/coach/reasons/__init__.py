"""Why a move is good, in words that a player can check against the table.

A reason is read off the rest of its line, as far as the next draw, and off the cards in view. Of
the stock it knows only which cards are unseen.
"""

from collections.abc import Sequence

from manche.coach.reasons import building, drawing, sorting
from manche.coach.reasons.line import Line
from manche.engine.moves import Move
from manche.engine.naming import Cards, Reason
from manche.engine.position import Position, after

__all__ = ["Cards", "Reason", "reason", "reasons"]


def reasons(position: Position, moves: Sequence[Move]) -> list[Reason]:
    """A reason for each move, with its cards as they lie just before that move."""
    found = []
    for index, move in enumerate(moves):
        found.append(reason(position, moves[index:]))
        position = after(position, move)
    return found


def reason(position: Position, moves: Sequence[Move]) -> Reason:
    """For the first of the moves."""
    line = Line(position, moves)
    if not line.plays:
        return drawing.reason(line)
    return building.reason(line) if position.rules.has_foundations else sorting.reason(line)
