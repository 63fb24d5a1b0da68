"""A move as a noun, by its card."""

from manche.engine.moves import STOCK, Move, spot_name
from manche.engine.position import Position


def move_name(position: Position, move: Move) -> str:
    """A move that is yet to be made, briefly, and without giving the next card away."""
    if move.source == STOCK:
        return "a draw"
    return f"the {position.cards_moved(move)[0].name} to {spot_name(move.target)}"
