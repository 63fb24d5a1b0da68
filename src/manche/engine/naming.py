"""Facts that name cards, and where those cards lie, for a table to mark."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from manche.engine.board import Board
from manche.engine.cards import Card
from manche.engine.moves import PILE_INDEX, STOCK, Move, spot_indices
from manche.words import Argument, Fact, names

Cards = tuple[tuple[str, int], ...]  # each card's spot, and its index from the bottom


@dataclass(frozen=True, slots=True)
class Lying:
    """A card in its place, which tells it from its twin."""

    card: Card
    spot: str
    index: int

    def as_fact(self) -> Fact:
        return self.card.as_fact()

    @property
    def rank(self) -> int:
        return self.card.rank

    @property
    def in_waste(self) -> bool:
        return self.spot not in PILE_INDEX


Stack = tuple[Lying, ...]


class Counted(NamedTuple):
    """Cards that are too many to name one by one: `4 cards`."""

    cards: Stack

    def as_fact(self) -> Fact:
        return names.CARDS(count=len(self.cards))


class Reason(NamedTuple):
    fact: Fact
    cards: Cards = ()  # those that the fact names, in that order
    weight: int = 0  # how well it would sum up a whole line of moves


def about(fact: Fact, *also: Lying, weight: int = 0) -> Reason:
    """It marks the cards in the fact, and any others that are given."""
    return Reason(fact, tuple((card.spot, card.index) for card in (*named(fact), *also)), weight)


def named(value: Argument) -> Iterator[Lying]:
    if isinstance(value, Lying):
        yield value
    elif isinstance(value, Counted):
        yield from value.cards
    elif isinstance(value, Fact):
        for _, argument in value.arguments:
            yield from named(argument)


def stacks(board: Board) -> dict[str, Stack]:
    """Every pile and then every waste, by its spot."""
    spots = spot_indices(len(board.tableau), len(board.wastes))
    return {
        spot: tuple(Lying(card, spot, index) for index, card in enumerate(pile))
        for spot, pile in zip(spots, (*board.tableau, *board.wastes), strict=True)
    }


def move_name(board: Board, move: Move) -> Fact:
    """A move that is yet to be made, as a noun. It does not give the next card away."""
    if move.source == STOCK:
        return names.A_DRAW()
    return names.CARD_TO_SPOT(card=board.cards_moved(move)[0], spot=names.spot(move.target))
