"""Whether foundation moves alone win, and in what order.

Of two twins, one may go up after either card of the rank below. The other is *late*: it needs
both. Sending a card up harms nothing else, so the only choice is which twin is late.

The search tries one twin, and then the other. It fails when some piles all wait for cards that are
buried in each other. Only the late cards on top of those piles are at fault. So it goes straight
back to the last choice that made one of them late, and remembers never to make them all late again.
That way, choices that have nothing to do with each other are not tried in every combination.
"""

from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter

from manche.engine.board import Board
from manche.engine.cards import SUITS, Card
from manche.engine.moves import FOUNDATION, Move, spot_indices

# A set of cards is an integer, with a bit for each card. Twins have neighbouring bits.
_Cards = int
_BITS_A_RANK = 2 * len(SUITS)
_RANK = attrgetter("rank")


def finishing_moves(board: Board, budget: int | None = None) -> list[Move] | None:
    """A win by foundation moves alone, low cards first, or no moves if there is no such win.

    None if `budget` positions do not tell.
    """
    if board.stock:
        return []
    try:
        order = _Finish(board, budget).order()
    except _BudgetSpentError:
        return None
    spots = list(spot_indices(board.rules.piles, board.rules.wastes))
    return [Move(spots[index], FOUNDATION) for index in order]


def foundation_ranks(board: Board) -> dict[str, list[int]]:
    """By suit: the rank on each of its foundations, lowest first, and 0 where none is started."""
    ranks = {suit: [0] * board.rules.decks for suit in SUITS}
    for top in board.foundations:
        ranks[top.suit] = sorted([top.rank, *ranks[top.suit][1:]])
    return ranks


def _twins(rank: int, suit: str) -> _Cards:
    return 0b11 << (rank * _BITS_A_RANK + 2 * SUITS.index(suit))


def _members(cards: _Cards) -> Iterator[_Cards]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card


class _BudgetSpentError(Exception):
    pass


class _Placed:
    """A card in a pile. `below` holds the two of its suit that are one rank lower."""

    __slots__ = ("below", "bit", "covers", "pile", "rank", "twin")

    def __init__(self, card: Card, placed: _Cards, pile: int, covers: "_Placed | None") -> None:
        twins = _twins(*card)
        free = twins & ~placed
        self.bit = free & -free
        self.twin = twins ^ self.bit
        self.below = twins >> _BITS_A_RANK
        self.rank, self.pile, self.covers = card.rank, pile, covers


class _Finish:
    def __init__(self, board: Board, budget: int | None) -> None:
        self._budget = budget
        self._order: list[int] = []
        self._hopeless: defaultdict[_Cards, list[_Cards]] = defaultdict(list)  # by each member
        # One deck is two, of which the first is up already.
        first_deck = [board.rules.ranks] * (2 - board.rules.decks)
        self._up = 0
        for suit, ranks in foundation_ranks(board).items():
            low, high = ranks + first_deck
            for rank in range(high + 1):
                twins = _twins(rank, suit)
                self._up |= twins if rank <= low else twins & -twins
        self._tops: list[_Placed] = []
        self._pile_of: dict[_Cards, int] = {}
        self._late, placed = 0, self._up
        for index, pile in enumerate((*board.tableau, *board.wastes)):
            top = None
            for card in pile:
                top = _Placed(card, placed, index, top)
                placed |= top.bit
                self._pile_of[top.bit] = index
                self._late |= top.bit if top.twin & self._up else 0
            self._tops += [top] if top else []

    def order(self) -> list[int]:
        """The piles to take from, or none."""
        blamed = self._search(self._tops, ~self._up, self._late)
        return self._order if blamed is None else []

    def _search(self, tops: list[_Placed], left: _Cards, late: _Cards) -> _Cards | None:
        """None for a win, or else cards that cannot all be late. Changes `tops`."""
        self._count()
        while card := _lowest([top for top in tops if not top.below & left]):
            self._count()
            left = self._send_up(card, tops, left)
        if not tops:
            return None
        card = _lowest([top for top in tops if top.below & ~left and not top.bit & late])
        if card is None:
            return self._deadlock(tops, left)

        sent, blamed = len(self._order), 0
        for waiting in (card.twin, card.bit):
            cause = self._known_failure(late | waiting, waiting)
            if cause is None:
                next_tops = tops.copy()
                next_left = left if waiting == card.bit else self._send_up(card, next_tops, left)
                cause = self._search(next_tops, next_left, late | waiting)
            if cause is None or not cause & waiting:
                return cause
            del self._order[sent:]
            blamed |= cause ^ waiting
        return self._remember(blamed)

    def _send_up(self, card: _Placed, tops: list[_Placed], left: _Cards) -> _Cards:
        self._order.append(card.pile)
        place = tops.index(card)
        tops[place : place + 1] = [card.covers] if card.covers else []
        return left ^ card.bit

    def _deadlock(self, tops: list[_Placed], left: _Cards) -> _Cards:
        """The fewest late cards on top of piles that wait only for each other."""
        waits_for, late_top = {}, {}
        for top in tops:
            missing = top.below & left
            waits_for[top.pile] = [self._pile_of.get(bit, top.pile) for bit in _members(missing)]
            late_top[top.pile] = 0 if missing == top.below else top.bit
        causes = []
        for start in waits_for:
            piles, cause = [start], 0
            for pile in piles:
                cause |= late_top[pile]
                for other in waits_for[pile]:
                    if other not in piles:
                        piles.append(other)
            causes.append(cause)
        self._count(len(tops))
        return self._remember(min(causes, key=int.bit_count))

    def _known_failure(self, late: _Cards, newest: _Cards) -> _Cards | None:
        for cards in self._hopeless[newest]:
            if cards & late == cards:
                return cards
        return None

    def _remember(self, cards: _Cards) -> _Cards:
        for card in _members(cards):
            self._hopeless[card].append(cards)
        return cards

    def _count(self, positions: int = 1) -> None:
        if self._budget is not None:
            self._budget -= positions
            if self._budget < 0:
                raise _BudgetSpentError


def _lowest(cards: list[_Placed]) -> _Placed | None:
    return min(cards, key=_RANK) if cards else None
