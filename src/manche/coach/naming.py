"""A move as a noun, by its card."""

from manche.engine.moves import STOCK, Move
from manche.engine.position import Position
from manche.words import names


def move_name(position: Position, move: Move) -> str:
    """A move that is yet to be made, briefly, and without giving the next card away."""
    if move.source == STOCK:
        return str(names.A_DRAW())
    return str(names.CARD_TO_SPOT(card=position.cards_moved(move)[0], spot=names.spot(move.target)))
