"""Where every card lies."""

from dataclasses import dataclass

from manche.engine.cards import Card, Pile
from manche.engine.moves import STOCK, Move, spot_indices
from manche.engine.rules import Rules

FOUNDATION_SUITS = "SHCD"


@dataclass(frozen=True, slots=True)
class Board:
    """The cards and nothing more: all that legality, refusals and notation read.

    `Position` puts those three together into a board that can be played.
    """

    rules: Rules
    tableau: tuple[Pile, ...]
    wastes: tuple[Pile, ...]
    stock: Pile
    foundations: Pile

    def cards_at(self, spot: str) -> Pile:
        """The cards of a pile or waste, bottom first; none if the game has no such spot."""
        index = spot_indices(len(self.tableau), len(self.wastes)).get(spot)
        return () if index is None else (*self.tableau, *self.wastes)[index]

    def cards_moved(self, move: Move) -> Pile:
        """The cards that a legal move takes, bottom first; for a draw, those that it turns."""
        if move.source == STOCK:
            return self.stock[: len(self.wastes)]
        return parted(self.cards_at(move.source), move)[1]


def parted(pile: Pile, move: Move) -> tuple[Pile, Pile]:
    """The cards that a move leaves in its pile, and those that it takes."""
    if move.place is None:
        return pile[: -move.count], pile[-move.count :]
    return pile[: move.place - 1] + pile[move.place :], (pile[move.place - 1],)


def foundation_tops(board: Board) -> list[Card]:
    """The foundations in their order on every table, each with rank 0 until it is started.

    The higher of a suit's two comes first, so a foundation never changes its place.
    """
    tops = []
    for suit in FOUNDATION_SUITS * board.rules.has_foundations:
        started = sorted((top for top in board.foundations if top.suit == suit), reverse=True)
        tops += started + [Card(0, suit)] * (board.rules.decks - len(started))
    return tops
