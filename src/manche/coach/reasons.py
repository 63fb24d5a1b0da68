"""What the moves of a line achieve, in a few true words."""

from collections.abc import Sequence
from typing import NamedTuple

from manche.engine.cards import run_length
from manche.engine.legality import foundation_accepts
from manche.engine.moves import FOUNDATION, PILE_INDEX, STOCK, Move, spot_name
from manche.engine.position import Position, after

DRAW_REASON = "Draw, as nothing on the table is better"


Cards = tuple[tuple[str, int], ...]  # each card's spot, and its index from the bottom


class Reason(NamedTuple):
    weight: int  # how well it would sum up a whole line
    text: str
    cards: Cards = ()  # those that the text names, where they lie before the move


def why_better(position: Position, played: Move, better: Sequence[Move]) -> Reason:
    """What the better line achieves, or what the played move spoils. It never sees the stock."""
    return max(reasons(position, better), key=lambda reason: reason.weight)


def reasons(position: Position, moves: Sequence[Move]) -> list[Reason]:
    """A reason for each move, true of the position just after it."""
    found = []
    for index, move in enumerate(moves):
        reached = after(position, move)
        found.append(_reason(position, move, reached, moves[index + 1 :]))
        position = reached
    return found


def _reason(position: Position, move: Move, reached: Position, rest: Sequence[Move]) -> Reason:
    if move.source == STOCK:
        return Reason(0, DRAW_REASON)
    if reached.status == "won":
        return Reason(9, "Wins the game")
    card, left = position.cards_moved(move)[0], reached.cards_at(move.source)
    from_pile = move.source in PILE_INDEX
    if move.target == FOUNDATION:
        return Reason(5, f"Puts the {card.name} on a foundation")
    if from_pile and not left:
        refilled = any(later.target == move.source for later in rest)
        return Reason(2 if refilled else 7, f"Empties pile {move.source}")
    uncovered = left[-1] if left and move.place is None else None
    if (
        uncovered
        and position.rules.has_foundations
        and foundation_accepts(reached.foundations, uncovered)
    ):
        return Reason(6, f"Frees the {uncovered.name}")
    if not from_pile:
        return Reason(4, f"Takes the {card.name} off {spot_name(move.source)}")
    if uncovered and (use := _next_use(move.source, rest)):
        if use.target == move.source:
            return Reason(3, f"Uncovers the {uncovered.name}, to build on")
        if use.place is None:
            return Reason(3, f"Frees the {uncovered.name}")
    before = position.cards_at(move.source)
    if run_length(left) == len(left) and run_length(before) < len(before):
        return Reason(3, f"Leaves pile {move.source} in order")
    if uncovered:
        return Reason(1, f"Uncovers the {uncovered.name}")
    if base := position.cards_at(move.target):
        return Reason(
            1, f"Takes the {card.name} out of pile {move.source}, onto the {base[-1].name}"
        )
    return Reason(1, f"Starts pile {move.target} with the {card.name}")


def _next_use(spot: str, rest: Sequence[Move]) -> Move | None:
    return next((move for move in rest if spot in (move.source, move.target)), None)
