"""A small learned judge of games with foundations: the log-odds that fair play wins.

It reads the table and how many cards have been drawn. It never reads `job.stock`.
"""

import numpy as np

from manche.solver.kernel.jit import compiled, inlined
from manche.solver.kernel.layout import FIRST_WASTE, HIDDEN, Array, Record
from manche.solver.kernel.piles import EVERY_SUIT, bit_count, lower_in_suit
from manche.solver.kernel.vectors import sum_rows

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
 _RULES, FEATURES) = (sum(_SIZES[:kind]) for kind in range(len(_SIZES) + 1))  # fmt: skip
PHASES = 7
LEAK = 0.125

NETWORK = np.dtype([("rows", "f4", (FEATURES, HIDDEN)), ("output", "f4", (PHASES, HIDDEN))])


@inlined
def phase(job: Record, state: Record) -> int:
    return int(min(PHASES - 1, (job.stock_size - state.drawn + 13) // 14))


@compiled
def judge(job: Record, network: Record, piles: Array, state: Record) -> float:
    """Leaves the features and the hidden layer in `job`, for training."""
    count = _describe_piles(job, piles, state)
    job.feature_count = count = _describe_cards(job, state, count)
    sum_rows(job.hidden, network.rows, job.features, count)
    output = network.output[phase(job, state)]
    total = np.float32(0)
    for unit in range(HIDDEN):
        total += output[unit] * max(job.hidden[unit], job.hidden[unit] * np.float32(LEAK))
    return float(total)


@inlined
def _blocking(under: Record, card: int, last_copies: int) -> int:
    """3 if the card lies over every copy of one that must go up first; else how many, up to 2."""
    blocked = under.cards & lower_in_suit(card)
    return (
        3
        if blocked & (under.twice | last_copies)
        else (blocked != 0) + (blocked & blocked - 1 != 0)
    )


@inlined
def _note_place(job: Record, card: int, place: int) -> None:
    job.places[card, 1] = job.places[card, 0]
    job.places[card, 0] = place


@compiled
def _describe_piles(job: Record, piles: Array, state: Record) -> int:
    features, count, spaces, last_copies = job.features, 0, 0, 0
    for card in range(64):
        job.places[card, 0] = job.places[card, 1] = 0
    for suit in range(4):
        last_copies |= ((2 << min(13, state.homes >> suit * 8 + 4 & 15)) - 1) << suit * 16

    for slot in range(job.piles):
        pile = piles[state.slots[slot]]
        spaces += pile.height == 0
        above = 0
        while pile.height:
            last, first, blocking = pile.card & 15, (pile.card & 15) + pile.run - 1, 0
            for depth in range(pile.run):
                under = piles[pile.below]
                _note_place(job, pile.card, 2 + min(above, 2) if above or depth else 1)
                blocking = max(blocking, _blocking(under, pile.card, last_copies))
                pile = under
            lower = pile.cards & ((1 << first) - 1) * EVERY_SUIT
            base = 0 if pile.height == 0 else 1 + min(2, bit_count(lower))
            below = 0 if pile.height == 0 else 1 if pile.height == pile.run else 2
            features[count] = _RUN + (first * 14 + last) * 4 + base
            features[count + 1] = _RUN_END + (last * 4 + min(above, 3)) * 3 + below
            features[count + 2] = _RUN_BLOCK + (first * 4 + blocking) * 3 + min(above, 2)
            count += 3 if pile.height else 2
            above += 1

    for slot in range(FIRST_WASTE, FIRST_WASTE + job.wastes):
        pile = piles[state.slots[slot]]
        for depth in range(pile.height):
            under, card, level = piles[pile.below], pile.card, _WASTE_DEPTH[depth]
            _note_place(job, card, _WASTE_PLACE[depth])
            features[count] = _WASTE + ((card & 15) * 8 + level) * 4
            features[count] += _blocking(under, card, last_copies)
            count += 1
            if under.height:
                step = ((under.card & 15) - (card & 15) + 12) * 2 + (under.card >> 4 == card >> 4)
                features[count] = _WASTE_STEP + step * 4 + level // 2
                count += 1
            pile = under

    features[count] = _SPACES + job.piles * 11 + spaces
    features[count + 1] = _STOCK + (job.stock_size - state.drawn + 3) // 4
    features[count + 2] = _RULES + job.wastes * 3 + job.spaces
    return count + 3


@compiled
def _describe_cards(job: Record, state: Record, count: int) -> int:
    features, unseen = job.features, job.unseen
    for rank in range(16):
        unseen[rank] = 0
    for suit in range(4):
        low, high = state.homes >> suit * 8 & 15, state.homes >> suit * 8 + 4 & 15
        features[count] = _SUIT + high * 14 + low
        count += 1
        for rank in range(low + 1, job.ranks + 1):
            one, other = job.places[suit * 16 + rank, 0], job.places[suit * 16 + rank, 1]
            if rank <= high:
                features[count] = _LAST + (rank - low - 1) * _PLACES + one
                unseen[rank] += one == 0
            else:
                pair = min(one, other) * _PLACES + max(one, other)
                features[count] = _TWINS + (rank - high - 1) * _PLACES * _PLACES + pair
                unseen[rank] += (one == 0) + (other == 0)
            count += 1
    for rank in range(1, 14):
        features[count] = _UNSEEN + rank * 9 + unseen[rank]
        count += 1
    return count
