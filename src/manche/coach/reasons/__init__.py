"""Why a move is good, in words that a player can check against the table.

A reason is read off the rest of its line, as far as the next draw, and off the cards in view. Of
the stock it knows only which cards are unseen.
"""

from collections.abc import Sequence

from manche.coach.reasons import building, comparing, drawing, sorting
from manche.coach.reasons.line import Line
from manche.engine.moves import DRAW, Move
from manche.engine.naming import Cards, Reason
from manche.engine.position import Position, after
from manche.words import mistakes, sentences

__all__ = ["Cards", "Reason", "reasons", "why_better"]


def reasons(position: Position, moves: Sequence[Move]) -> list[Reason]:
    """A reason for each move, with its cards as they lie just before that move."""
    found = []
    for index, move in enumerate(moves):
        found.append(_reason(Line(position, moves[index:])))
        position = after(position, move)
    return found


def why_better(position: Position, played: Move, better: Sequence[Move]) -> Reason:
    """What the played move spoils, and what the better line sets out to do. It is fair."""
    line = Line(position, better)
    harm, plan = comparing.harm(line, played), _reason(line)
    if better[0] == DRAW and harm:
        return harm._replace(fact=sentences(harm.fact, mistakes.BETTER_TO_DRAW()))
    if harm and played == DRAW and plan.cards == harm.cards[:1]:
        plan = harm  # the plan is only to play the card that the draw buries
    elif harm:
        return Reason(mistakes.BETTER(harm=harm.fact, plan=plan.fact), harm.cards + plan.cards)
    return plan._replace(fact=sentences(plan.fact, comparing.gains(line)))


def _reason(line: Line) -> Reason:
    if not line.plays:
        return drawing.reason(line)
    return building.reason(line) if line.position.rules.has_foundations else sorting.reason(line)
