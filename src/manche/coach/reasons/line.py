"""A line of moves as far as its first draw, with each card known by where it lies at the start."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from manche.engine.cards import RANK_ON, builds_on
from manche.engine.legality import can_go_up
from manche.engine.moves import FOUNDATION, STOCK, Move
from manche.engine.naming import Counted, Lying, Stack, named, stacks
from manche.engine.position import Position
from manche.words import Argument, Fact, all_of, hints, names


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


class Line:
    def __init__(self, position: Position, moves: Sequence[Move]) -> None:
        self.position = position
        self.start = stacks(position)
        self.piles = [*self.start][: position.rules.piles]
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

    def open_space(self) -> Fact | None:
        """Why a space that is already open will not do, where the line makes another."""
        spaces = [spot for spot in self.piles if not self.start[spot]]
        fillers = {play.move.target: play.card for play in reversed(self.plays)}
        if free := [spot for spot in spaces if spot not in fillers]:
            return hints.SPACE_STAYS_FREE(pile=names.spot(free[0]))
        if not spaces:
            return None
        return hints.SPACE_IS_NEEDED(pile=names.spot(spaces[0]), card=fillers[spaces[0]])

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
        return can_go_up(self.position, card.card)

    def needing(self, base: Lying) -> Lying | None:
        """A card that fits on `base`, cannot go up, and is not already built on another."""
        for card in self.in_view():
            if builds_on(card, base) and not self.can_go_up(card):
                under = self.start[card.spot][card.index - 1 : card.index]
                if card.in_waste or not under or not builds_on(card, under[0]):
                    return card
        return None

    def next_draw_buries(self, card: Lying) -> bool:
        wastes = list(self.start)[self.position.rules.piles :]
        return card.spot in wastes[: len(self.position.stock)]

    def unseen_for(self, base: Lying) -> int:
        """How many unseen cards could use `base` to lie on. An Ace needs no place."""
        return sum(card.rank > 1 and builds_on(card, base) for card in self.position.stock)


def taken_by(base: Lying) -> Fact:
    return names.rank(RANK_ON[base.rank])


def placed(card: Lying) -> Fact:
    return hints.IN_SPOT(card=card, spot=names.spot(card.spot))


def beside(card: Lying, *others: Argument) -> Argument:
    """The card's short name, unless the sentence has another card of its rank."""
    clash = any(other.rank == card.rank for value in others for other in named(value))
    return card if clash else names.SHORT_CARD(card=card)


def several(groups: Sequence[Stack]) -> Argument:
    """Cards and runs of one pile, from the top: `the 9 and the 8's run`."""
    if len(groups) > 3 or len({group[0].rank for group in groups}) < len(groups):
        return Counted(tuple(card for group in groups for card in reversed(group)))
    return all_of((hints.RUN if len(g) > 1 else names.SHORT_CARD)(card=g[0]) for g in groups)


def most_blocked(card: Lying, under: Stack) -> Lying | None:
    """Of the lower cards beneath one, the one that it hinders most."""
    lower = (other for other in reversed(under) if other.rank < card.rank)
    return min(lower, key=lambda c: (c.card.suit != card.card.suit, c.rank), default=None)
