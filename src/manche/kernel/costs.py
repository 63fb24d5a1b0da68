"""What a pile or a state costs: a guess at the work left in it.

A cost only orders a search, and never prunes a proof.
"""

from manche.kernel.cards import KING, has, lower_in_suit, rank_of, ranks_below
from manche.kernel.intrinsics import bit_count
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import Costs, Pile, Search, State
from manche.kernel.moves import SLOTS


@inlined
def price(search: Search, state: State) -> int:
    """Lower is more promising."""
    costs = search.costs
    cost = costs.step * state.depth + costs.stock * (search.opening.stock_size - state.drawn)
    for slot in range(SLOTS):
        cost += search.piles[state.slots[slot]].cost
    return cost


@inlined
def building_cost(costs: Costs, pile: Pile, under: Pile) -> int:
    """With foundations, what the top card adds to the pile under it."""
    rank = rank_of(pile.card)
    over_lower = bit_count(under.cards & ranks_below(rank))
    over_suit = bit_count(under.cards & lower_in_suit(pile.card))
    if pile.in_waste:
        cost = costs.waste + costs.waste_low * (KING - rank)
        return cost + costs.waste_over_lower * over_lower + costs.waste_over_suit * over_suit
    cost = costs.card + costs.over_lower * over_lower + costs.over_suit * over_suit
    cost += costs.low_card * (KING - rank)
    if pile.height == 1:
        cost += costs.pile + costs.low_base * (KING - rank)
    elif pile.run == 1:
        cost += costs.fault + (costs.uphill if over_lower else 0) + costs.high * rank
    elif over_lower:
        cost += costs.on_fault
    return cost


@compiled
def sorting_cost(search: Search, pile: Pile) -> int:
    """Mostly the cards that must still move: those outside the longest string (see `bounds`)."""
    costs, anchors = search.costs, search.census.anchors
    cost = costs.pile
    anchored = pile.cards & anchors != 0
    strings = kept = seen = 0  # the longest run that starts from each rank, in the cards so far
    while pile.height:
        rank, under = pile.card, search.piles[pile.below]
        length = length_from(strings, rank - 1) + 1
        strings = with_length(strings, rank, length)
        seen += 1
        if has(anchors, rank):
            kept = length
            cost += costs.on_anchor * (seen - length) + costs.under_anchor * under.height
        elif not anchored:
            kept = max(kept, length)
        if under.height and pile.run == 1:
            cost += costs.fault + (costs.uphill + costs.high * rank if under.card <= rank else 0)
        cost += costs.over_lower * bit_count(under.cards & ranks_below(rank))
        pile = under
    return cost + costs.misplaced * (seen - kept) + (0 if anchored else costs.card * seen)


@inlined
def length_from(strings: int, rank: int) -> int:
    return strings >> 4 * rank & 15


@inlined
def with_length(strings: int, rank: int, length: int) -> int:
    return strings & ~(15 << 4 * rank) | length << 4 * rank
