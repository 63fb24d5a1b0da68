"""The store of distinct piles, and what each costs: a guess at the work left in it."""

from manche.solver.kernel.anchors import possible_heads
from manche.solver.kernel.jit import compiled, inlined
from manche.solver.kernel.layout import EMPTY_WASTE, Array, Record

EVERY_SUIT = 0x0001_0001_0001_0001
_SINGLES = 2  # the two empty piles come first, then 64 one-card piles on each
FIRST_FREE_PILE = _SINGLES + 128


@inlined
def bit_count(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


@inlined
def lower_in_suit(card: int) -> int:
    """A bit for each card that must go to a foundation before this one."""
    return ((1 << (card & 15)) - 1) << (card & 48)


@compiled
def reset_piles(job: Record, piles: Array) -> None:
    for empty in range(_SINGLES):
        pile = piles[empty]
        pile.cards = pile.twice = pile.cost = pile.card = pile.height = pile.run = 0
        pile.below = empty
        pile.in_waste = empty == EMPTY_WASTE
        pile.heads = possible_heads(job, pile, pile)
        for suit in range(4 if job.foundations else 1):
            for card in range(suit * 16 + 1, suit * 16 + 14):
                _describe(job, piles, _SINGLES + empty * 64 + card, empty, card)
    job.pile_count = FIRST_FREE_PILE


@compiled
def push(job: Record, piles: Array, below: int, card: int) -> int:
    """The pile that is `card` on `below`."""
    if below < _SINGLES:
        return _SINGLES + below * 64 + card
    index: int = piles[below].child
    while index:
        if piles[index].card == card:
            return index
        index = piles[index].sibling
    index = job.pile_count
    job.pile_count += 1
    _describe(job, piles, index, below, card)
    piles[index].sibling = piles[below].child
    piles[below].child = index
    return int(index)


@compiled
def _describe(job: Record, piles: Array, index: int, below: int, card: int) -> None:
    pile, under = piles[index], piles[below]
    pile.below, pile.child, pile.card = below, 0, card
    pile.cards = under.cards | 1 << card
    pile.twice = under.twice | under.cards & 1 << card
    pile.height = under.height + 1
    pile.run = under.run + 1 if under.card & 15 == (card & 15) + 1 else 1
    pile.in_waste = under.in_waste
    if job.foundations:
        pile.heads = 0
        pile.cost = under.cost + _building_cost(job.costs, pile, under)
    else:
        pile.heads = possible_heads(job, pile, under)
        pile.cost = _sorting_cost(job, piles, pile)


@compiled
def _building_cost(costs: Record, pile: Record, under: Record) -> int:
    rank = pile.card & 15
    over_lower = bit_count(under.cards & ((1 << rank) - 1) * EVERY_SUIT)
    over_suit = bit_count(under.cards & lower_in_suit(pile.card))
    if pile.in_waste:
        cost = costs.waste + costs.waste_low * (13 - rank)
        cost += costs.waste_over_lower * over_lower + costs.waste_over_suit * over_suit
        return int(cost)
    cost = costs.card + costs.over_lower * over_lower + costs.over_suit * over_suit
    cost += costs.low_card * (13 - rank)
    if pile.height == 1:
        cost += costs.pile + costs.low_base * (13 - rank)
    elif pile.run == 1:
        cost += costs.fault + (costs.uphill if over_lower else 0) + costs.high * rank
    elif over_lower:
        cost += costs.on_fault
    return int(cost)


@compiled
def _sorting_cost(job: Record, piles: Array, pile: Record) -> int:
    """Mostly the cards that must still move: all but the longest run strung through the pile."""
    costs = job.costs
    cost: int = costs.pile
    anchored = pile.cards & job.anchors != 0
    strings = 0  # four bits a rank: the longest run that starts from it, among the cards so far
    kept = seen = 0
    while pile.height:
        rank, under = pile.card, piles[pile.below]
        length = (strings >> 4 * (rank - 1) & 15) + 1
        strings = strings & ~(15 << 4 * rank) | length << 4 * rank
        seen += 1
        if job.anchors >> rank & 1:
            kept = length
            cost += costs.on_anchor * (seen - length) + costs.under_anchor * under.height
        elif not anchored:
            kept = max(kept, length)
        if under.height and pile.run == 1:
            cost += costs.fault + (costs.uphill + costs.high * rank if under.card <= rank else 0)
        cost += costs.over_lower * bit_count(under.cards & (1 << rank) - 1)
        pile = under
    cost += costs.misplaced * (seen - kept) + (0 if anchored else costs.card * seen)
    return int(cost)
