"""A line of moves as far as its first draw, with each card known by where it lies at the start."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from manche.engine.cards import a_rank
from manche.engine.legality import foundation_accepts
from manche.engine.moves import FOUNDATION, STOCK, Move, spot_name
from manche.engine.naming import Lying, Stack, listed, stacks
from manche.engine.position import Position


class Play(NamedTuple):
    move: Move
    cards: Stack
    base: Lying | None  # none in a space or on a foundation
    left: Stack  # where the cards came from

    @property
    def card(self) -> Lying:
        return self.cards[0]

    @property
    def goes_up(self) -> bool:
        return self.move.target == FOUNDATION


class Words(NamedTuple):
    """Part of a sentence, and the cards that it names."""

    text: str = ""
    named: Stack = ()

    def __str__(self) -> str:
        return self.text

    def beside(self, card: Lying) -> str:
        """The card's short name, unless these words have used it for another."""
        return str(card) if any(other.rank == card.rank for other in self.named) else card.short


class Line:
    def __init__(self, position: Position, moves: Sequence[Move]) -> None:
        self.position = position
        self.start = stacks(position)
        self.end = dict(self.start)
        self.plays = [self._make(m) for m in takewhile(lambda move: move.source != STOCK, moves)]

    def _make(self, move: Move) -> Play:
        pile, target = self.end[move.source], self.end.get(move.target)
        first = move.place - 1 if move.place else len(pile) - move.count
        cards = pile[first : first + move.count]
        self.end[move.source] = pile[:first] + pile[first + move.count :]
        if target is not None:
            self.end[move.target] = target + cards
        return Play(move, cards, target[-1] if target else None, self.end[move.source])

    def landing_on_first(self) -> int | None:
        """The next play onto the card that the first one leaves on top, unless that moves first."""
        top = self.plays[0].cards[-1]
        for index, play in enumerate(self.plays[1:], 1):
            if play.base == top:
                return index
            if top in play.cards:
                break
        return None

    def in_view(self) -> Iterator[Lying]:
        """Wastes before piles, and of each kind the least covered first."""
        cards = (card for stack in self.start.values() for card in stack)
        return iter(sorted(cards, key=lambda card: (not card.in_waste, self.covering(card))))

    def covering(self, card: Lying) -> int:
        return len(self.start[card.spot]) - 1 - card.index

    def tops(self) -> list[Lying]:
        """Of the piles."""
        return [stack[-1] for stack in self.start.values() if stack and not stack[-1].in_waste]

    def can_go_up(self, card: Lying) -> bool:
        position = self.position
        return position.rules.has_foundations and foundation_accepts(
            position.foundations, card.card
        )

    def homeless(self, rank: int) -> Lying | None:
        """A card of that rank that cannot go up, and does not lie on the rank above."""
        for card in self.in_view():
            if card.rank == rank and not self.can_go_up(card):
                under = self.start[card.spot][card.index - 1 : card.index]
                if card.in_waste or not under or under[0].rank != rank + 1:
                    return card
        return None

    def next_draw_buries(self, card: Lying) -> bool:
        wastes = list(self.start)[self.position.rules.piles :]
        return card.spot in wastes[: len(self.position.stock)]

    def place_on(self, card: Lying) -> str:
        """What the card offers to those that are unseen, if anything. An Ace needs no place."""
        unseen = sum(other.rank == card.rank - 1 > 1 for other in self.position.stock)
        return f"a place for {a_rank(card.rank - 1)}, with {unseen} still unseen" if unseen else ""


def in_order(stack: Stack) -> bool:
    return all(under.rank == over.rank + 1 for under, over in pairwise(stack))


def placed(card: Lying) -> str:
    return f"{card} in {spot_name(card.spot)}"


def several(groups: Sequence[Stack]) -> Words:
    """Cards and runs of one pile, from the top: `the 9 and the 8's run`."""
    heads = tuple(group[0] for group in groups)
    if len(heads) > 3 or len({head.rank for head in heads}) < len(heads):
        cards = tuple(card for group in groups for card in reversed(group))
        return Words(f"{len(cards)} cards", cards)
    names = (f"{g[0].short}'s run" if len(g) > 1 else g[0].short for g in groups)
    return Words(listed(names), heads)


def most_blocked(card: Lying, under: Stack) -> Lying | None:
    """Of the lower cards beneath one, the one that it hinders most."""
    lower = (other for other in reversed(under) if other.rank < card.rank)
    return min(lower, key=lambda c: (c.card.suit != card.card.suit, c.rank), default=None)
