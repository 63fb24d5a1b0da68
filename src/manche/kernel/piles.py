"""The store of distinct piles."""

from manche.kernel.anchors import possible_heads
from manche.kernel.cards import CARD_CODES, KING, SUITS, builds_on, make_card, only, rank_of
from manche.kernel.costs import building_cost, sorting_cost
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import EMPTY_WASTE, Search
from manche.kernel.paid_moves import covering_cost

# The two empty piles come first, then the one-card piles on each.
_EMPTIES = 2
_FIRST_FREE = _EMPTIES + _EMPTIES * CARD_CODES


@inlined
def _single(empty: int, card: int) -> int:
    return _EMPTIES + empty * CARD_CODES + card


@compiled
def reset_piles(search: Search) -> None:
    for empty in range(_EMPTIES):
        pile = search.piles[empty]
        pile.cards = pile.twice = pile.cost = pile.card = pile.height = pile.run = 0
        pile.below = empty
        pile.in_waste = empty == EMPTY_WASTE
        pile.heads = possible_heads(search, pile, pile)
        for suit in range(SUITS if search.rules.foundations else 1):
            for card in range(make_card(1, suit), make_card(KING, suit) + 1):
                _describe(search, _single(empty, card), empty, card)
    search.progress.pile_count = _FIRST_FREE


@inlined
def push(search: Search, below: int, card: int) -> int:
    """The pile that is `card` on `below`."""
    assert 1 <= rank_of(card) <= KING and below < search.progress.pile_count
    if below < _EMPTIES:
        return _single(below, card)
    piles = search.piles
    index = piles[below].child
    while index:
        if piles[index].card == card:
            return index
        index = piles[index].sibling
    return _add_pile(search, below, card)


@compiled
def _add_pile(search: Search, below: int, card: int) -> int:
    piles, index = search.piles, search.progress.pile_count
    search.progress.pile_count += 1
    _describe(search, index, below, card)
    piles[index].sibling = piles[below].child
    piles[below].child = index
    return index


@compiled
def _describe(search: Search, index: int, below: int, card: int) -> None:
    pile, under = search.piles[index], search.piles[below]
    pile.below, pile.child, pile.card = below, 0, card
    pile.cards = under.cards | only(card)
    pile.twice = under.twice | under.cards & only(card)
    pile.height = under.height + 1
    pile.run = under.run + 1 if builds_on(card, under.card) else 1
    pile.in_waste = under.in_waste
    if search.rules.foundations:
        pile.heads = 0
        pile.cost = under.cost + building_cost(search.costs, pile, under)
        if search.plan.under:
            pile.cost += covering_cost(search, pile, under)
    else:
        pile.heads = possible_heads(search, pile, under)
        pile.cost = sorting_cost(search, pile)
