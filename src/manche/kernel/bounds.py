"""How many cards must still move, in a game without foundations.

A card lands on top, so those of a pile that never move end as the start of its run.
"""

from manche.kernel.cards import has, only, without_lowest
from manche.kernel.costs import length_from, with_length
from manche.kernel.intrinsics import lowest_bit
from manche.kernel.jit import compiled, inlined
from manche.kernel.layout import MOST_CARDS, Search, State


@compiled
def cards_to_move(search: Search, state: State) -> int:
    """All but the longest run strung through each pile, and more for the runs that must start."""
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
    """The fewest more cards that move, for enough piles to start with this rank."""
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
