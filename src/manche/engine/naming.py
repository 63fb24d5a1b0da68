"""Sentences that name cards, and where those cards lie, for a table to mark."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from manche.engine.board import Board
from manche.engine.cards import Card
from manche.engine.moves import PILE_INDEX, spot_indices
from manche.words import names

Cards = tuple[tuple[str, int], ...]  # each card's spot, and its index from the bottom


@dataclass(frozen=True, slots=True)
class Lying:
    """A card in its place, which tells it from its twin. `str` gives `the 9 of clubs`."""

    card: Card
    spot: str
    index: int

    def __str__(self) -> str:
        return f"the {self.card.name}"

    @property
    def rank(self) -> int:
        return self.card.rank

    @property
    def short(self) -> str:
        """`the 9`"""
        return str(names.SHORT_CARD(card=self.card))

    @property
    def in_waste(self) -> bool:
        return self.spot not in PILE_INDEX


Stack = tuple[Lying, ...]


class Reason(NamedTuple):
    """`text` has no final full stop. `cards` are those that it names, in that order."""

    text: str
    cards: Cards = ()
    weight: int = 0  # how well it would sum up a whole line of moves


def about(text: str, *named: Lying, weight: int = 0) -> Reason:
    return Reason(text[0].upper() + text[1:], tuple((c.spot, c.index) for c in named), weight)


def stacks(board: Board) -> dict[str, Stack]:
    """Every pile and then every waste, by its spot."""
    spots = spot_indices(len(board.tableau), len(board.wastes))
    return {
        spot: tuple(Lying(card, spot, index) for index, card in enumerate(pile))
        for spot, pile in zip(spots, (*board.tableau, *board.wastes), strict=True)
    }


def listed(words: Iterable[object], last: str = "and") -> str:
    """`a, b and c`"""
    *others, final = map(str, words)
    return f"{', '.join(others)} {last} {final}" if others else final
