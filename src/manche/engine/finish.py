"""Whether foundation moves alone win, and in what order."""

from manche.engine.cards import SUITS, Card
from manche.engine.moves import FOUNDATION, PILE_SPOTS, WASTE_SPOTS, Move
from manche.engine.position import Position

# By suit: the ranks on top of its lower and its higher foundation. With one deck they are equal.
_Tops = dict[str, tuple[int, int]]


def finishing_moves(position: Position) -> list[Move]:
    """A win by foundation moves alone, low cards first, or none if there is no such win."""
    if position.stock:
        return []
    rules = position.rules
    spots = (*PILE_SPOTS[: rules.piles], *WASTE_SPOTS[rules.wastes])
    finish = _Finish(position)
    heights = [len(pile) for pile in finish.piles]
    order = finish.search(heights, foundation_ranks(position), frozenset()) or []
    return [Move(spots[index], FOUNDATION) for index in order]


def foundation_ranks(position: Position) -> _Tops:
    tops = {}
    for suit in SUITS:
        ranks = [top.rank for top in position.foundations if top.suit == suit]
        ranks += [0] * (position.rules.decks - len(ranks))
        tops[suit] = min(ranks), max(ranks)
    return tops


class _Finish:
    """Sending a card up harms nothing unless its twin needs the same foundation first.

    So the only choice is which twin goes first. `waiting` holds the piles whose top card has
    been told to let its twin do so.
    """

    def __init__(self, position: Position) -> None:
        self.piles = (*position.tableau, *position.wastes)
        self._one_deck = position.rules.decks == 1
        self._failed: set[tuple[tuple[int, ...], frozenset[int]]] = set()

    def search(self, heights: list[int], tops: _Tops, waiting: frozenset[int]) -> list[int] | None:
        """The piles to take from, in order. Changes `heights` and `tops`."""
        order = []
        # 1. Cards whose twin is up already, or has a foundation of its own, just go.
        while free := [
            (card.rank, index)
            for index, card in self._top_cards(heights)
            if card.rank == tops[card.suit][0] + 1
        ]:
            _, index = min(free)
            self._send_up(index, heights, tops)
            waiting -= {index}
            order.append(index)
        if not any(heights):
            return order
        key = (tuple(heights), waiting)
        if key in self._failed or not self._looks_possible(heights, tops, waiting):
            return None
        # 2. Each other card that fits either goes before its twin, or waits for it.
        fitting = sorted(
            (card.rank, index)
            for index, card in self._top_cards(heights)
            if card.rank == tops[card.suit][1] + 1 and index not in waiting
        )
        for _, index in fitting:
            next_heights, next_tops = heights.copy(), tops.copy()
            self._send_up(index, next_heights, next_tops)
            if (rest := self.search(next_heights, next_tops, waiting)) is not None:
                return [*order, index, *rest]
            waiting |= {index}
        self._failed.add(key)
        return None

    def _top_cards(self, heights: list[int]) -> list[tuple[int, Card]]:
        return [(i, self.piles[i][height - 1]) for i, height in enumerate(heights) if height]

    def _send_up(self, index: int, heights: list[int], tops: _Tops) -> None:
        heights[index] -= 1
        rank, suit = self.piles[index][heights[index]]
        low, high = tops[suit]
        if self._one_deck:
            tops[suit] = rank, rank
        else:
            tops[suit] = (low, rank) if rank > high else (rank, high)

    def _looks_possible(self, heights: list[int], tops: _Tops, waiting: frozenset[int]) -> bool:
        """Whether all cards would go up if, of two twins still in play, both could be first."""
        left = heights.copy()
        second = {suit: low for suit, (low, _) in tops.items()}
        first = {suit: high for suit, (_, high) in tops.items()}
        gone = {(rank, suit) for suit in SUITS for rank in range(1, first[suit] + 1)}
        twice: set[tuple[int, str]] = set()
        moved = True
        while moved:
            moved = False
            for index, pile in enumerate(self.piles):
                while left[index]:
                    card = rank, suit = pile[left[index] - 1]
                    waits = index in waiting and left[index] == heights[index]
                    is_second = waits or rank <= tops[suit][1]
                    if rank > (second if is_second else first)[suit] + 1:
                        break
                    left[index] -= 1
                    moved = True
                    first[suit] = max(first[suit], rank)
                    (twice if card in gone else gone).add(card)
                    while (second[suit] + 1, suit) in twice:
                        second[suit] += 1
        return not any(left)
