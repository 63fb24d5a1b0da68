"""The least number of cards that must still move, in a game without foundations.

Cards only land on top. So the cards of a pile that never move must already descend in order,
though others may lie between them. Such a sequence is a *string*.
"""

from manche.kernel.cards import has, only, without_lowest
from manche.kernel.costs import length_from, with_length
from manche.kernel.intrinsics import lowest_bit
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import MOST_CARDS, Search, State


@compiled
def cards_to_move(search: Search, state: State) -> int:
    """All outside each pile's longest string, and more where a pile must start otherwise."""
    census, scratch = search.census, search.scratch
    usable = 0
    for slot in range(search.rules.piles):
        usable += search.piles[state.slots[slot]].heads != 0
    spare = min(usable, search.opening.most_runs) > census.runs_needed[census.head_ranks]
    moving = 0
    for slot in range(search.rules.piles):
        pile = search.piles[state.slots[slot]]
        starts = pile.heads if spare else pile.heads & census.head_ranks
        moving += pile.height
        strings = longest = 0
        while pile.height:
            length = length_from(strings, pile.card - 1) + 1
            strings = with_length(strings, pile.card, length)
            longest = max(longest, length * has(starts, pile.card))
            pile = search.piles[pile.below]
        scratch.strings[slot], scratch.longest[slot] = strings, longest
        moving -= longest
    ranks = census.head_ranks & ~census.anchors
    while ranks:
        moving += _given_up(search, state, lowest_bit(ranks))
        ranks = without_lowest(ranks)
    return moving


@inlined
def _given_up(search: Search, state: State, rank: int) -> int:
    """How many extra cards must move, at least, so that enough piles start with this rank."""
    scratch, taken, total = search.scratch, 0, 0
    for _ in range(search.census.heads_needed[rank]):
        least, cheapest = MOST_CARDS, 0
        for slot in range(search.rules.piles):
            if has(search.piles[state.slots[slot]].heads, rank) and not has(taken, slot):
                more = scratch.longest[slot] - length_from(scratch.strings[slot], rank)
                if more < least:
                    least, cheapest = more, slot
        taken |= only(cheapest)
        total += least
    return total
