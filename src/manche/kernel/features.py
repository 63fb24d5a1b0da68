"""What the network sees: the table, and how many cards are left to draw. Never the stock."""

import numpy as np

from manche.kernel.cards import (
    CARD_CODES,
    KING,
    SUITS,
    lower_in_suit,
    make_card,
    rank_of,
    ranks_below,
    suit_of,
    without_lowest,
)
from manche.kernel.foundations import higher_home, lower_home
from manche.kernel.intrinsics import bit_count
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import FEATURES, RANK_CODES, Judging, Pile, Search, State
from manche.kernel.moves import FIRST_WASTE

# Where a card is. 0 is the stock, 1 to 4 are ever deeper in a pile, 5 to 9 in a waste.
_PLACES = 10
_WASTE_PLACE = np.array([5, 6, 6, 7, 7, 7, 8, 8, 8, 8, 8] + [9] * 94, np.int8)
_WASTE_DEPTH = np.array([0, 1, 2, 3, 4, 4, 5, 5, 5] + [6] * 5 + [7] * 91, np.int8)

# Each kind of feature has a block of rows. The comments give its indices.
_SIZES = (
    14 * 14 * 4,  # run: first rank, last rank, what it lies on
    14 * 4 * 3,  # run: last rank, runs above it, runs below it
    14 * 4 * 3,  # run: first rank, how badly it blocks its suits, runs above it
    14 * 8 * 4,  # waste card: rank, depth, how badly it blocks its suit
    25 * 2 * 4,  # waste card: step in rank to the card below, same suit, depth
    13 * _PLACES,  # last copy of a card: cards to go up before it, place
    13 * _PLACES * _PLACES,  # twins: cards to go up before the first, both places
    14 * 9,  # stock: rank, cards of it
    16 * 14,  # suit: its higher foundation, its lower one
    11 * 11,  # piles, spaces
    27,  # stock size, in fours
    4 * 3,  # rules: wastes, what fills a space
)
(_RUN, _RUN_END, _RUN_BLOCK, _WASTE, _WASTE_STEP, _LAST, _TWINS, _UNSEEN, _SUIT, _SPACES, _STOCK,
 _RULES) = (sum(_SIZES[:kind]) for kind in range(len(_SIZES)))  # fmt: skip
assert sum(_SIZES) == FEATURES, sum(_SIZES)


@compiled
def list_features(search: Search, state: State) -> int:
    """Fills `judging.features`, and counts them."""
    rules, judging = search.rules, search.scratch.judging
    for card in range(CARD_CODES):
        judging.places[card][0] = judging.places[card][1] = 0
    last_copies = 0  # the cards whose twins have gone up
    for suit in range(SUITS):
        last_copies |= lower_in_suit(make_card(min(KING, higher_home(state.homes, suit)) + 1, suit))

    count = spaces = 0
    for slot in range(rules.piles):
        pile = search.piles[state.slots[slot]]
        spaces += pile.height == 0
        count = _add_runs(search, pile, last_copies, count)
    for slot in range(FIRST_WASTE, FIRST_WASTE + rules.wastes):
        count = _add_waste(search, search.piles[state.slots[slot]], last_copies, count)
    judging.features[count] = _SPACES + rules.piles * 11 + spaces
    judging.features[count + 1] = _STOCK + (search.opening.stock_size - state.drawn + 3) // 4
    judging.features[count + 2] = _RULES + rules.wastes * 3 + rules.spaces
    return _add_cards(search, state, count + 3)


@inlined
def _blocking(under: Pile, card: int, last_copies: int) -> int:
    """3 if the card lies over every copy of one that must go up first; else how many, up to 2."""
    blocked = under.cards & lower_in_suit(card)
    if blocked & (under.twice | last_copies):
        return 3
    return (blocked != 0) + (without_lowest(blocked) != 0)


@inlined
def _note_place(judging: Judging, card: int, place: int) -> None:
    judging.places[card][1] = judging.places[card][0]
    judging.places[card][0] = place


@inlined
def _add_runs(search: Search, pile: Pile, last_copies: int, count: int) -> int:
    judging, above = search.scratch.judging, 0
    while pile.height:
        last, first, blocking = rank_of(pile.card), rank_of(pile.card) + pile.run - 1, 0
        for depth in range(pile.run):
            under = search.piles[pile.below]
            _note_place(judging, pile.card, 2 + min(above, 2) if above or depth else 1)
            blocking = max(blocking, _blocking(under, pile.card, last_copies))
            pile = under
        base = 0 if pile.height == 0 else 1 + min(2, bit_count(pile.cards & ranks_below(first)))
        below = 0 if pile.height == 0 else 1 if pile.height == pile.run else 2
        judging.features[count] = _RUN + (first * 14 + last) * 4 + base
        judging.features[count + 1] = _RUN_END + (last * 4 + min(above, 3)) * 3 + below
        judging.features[count + 2] = _RUN_BLOCK + (first * 4 + blocking) * 3 + min(above, 2)
        count += 3 if pile.height else 2
        above += 1
    return count


@inlined
def _add_waste(search: Search, pile: Pile, last_copies: int, count: int) -> int:
    judging = search.scratch.judging
    for depth in range(pile.height):
        under, card, level = search.piles[pile.below], pile.card, _WASTE_DEPTH[depth]
        _note_place(judging, card, _WASTE_PLACE[depth])
        blocking = _blocking(under, card, last_copies)
        judging.features[count] = _WASTE + (rank_of(card) * 8 + level) * 4 + blocking
        count += 1
        if under.height:
            step = rank_of(under.card) - rank_of(card) + 12
            same_suit = suit_of(under.card) == suit_of(card)
            judging.features[count] = _WASTE_STEP + (step * 2 + same_suit) * 4 + level // 2
            count += 1
        pile = under
    return count


@inlined
def _add_cards(search: Search, state: State, count: int) -> int:
    judging = search.scratch.judging
    features, unseen = judging.features, judging.unseen
    for rank in range(RANK_CODES):
        unseen[rank] = 0
    for suit in range(SUITS):
        low, high = lower_home(state.homes, suit), higher_home(state.homes, suit)
        features[count] = _SUIT + high * 14 + low
        count += 1
        for rank in range(low + 1, search.rules.ranks + 1):
            places = judging.places[make_card(rank, suit)]
            one, other = places[0], places[1]
            if rank <= high:
                features[count] = _LAST + (rank - low - 1) * _PLACES + one
                unseen[rank] += one == 0
            else:
                pair = min(one, other) * _PLACES + max(one, other)
                features[count] = _TWINS + (rank - high - 1) * _PLACES * _PLACES + pair
                unseen[rank] += (one == 0) + (other == 0)
            count += 1
    for rank in range(1, KING + 1):
        features[count] = _UNSEEN + rank * 9 + unseen[rank]
        count += 1
    return count
