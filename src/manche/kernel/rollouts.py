"""Playing the hints through the stock, on one order of it.

Before each hint the position is written out as Python would write it, with its piles and its stock
sorted. So these are the very games that a player of hints would have.
"""

from manche.kernel.cards import KING, SUITS, make_card
from manche.kernel.expand import OPENING, set_up
from manche.kernel.foundations import higher_home, lower_home
from manche.kernel.jit import compiled, inlined
from manche.kernel.lookahead import choose
from manche.kernel.memory import Opening, Search, State
from manche.kernel.moves import FIRST_WASTE


@compiled
def roll_out(search: Search) -> None:
    """Draws, and follows the hints as far as the last draw. The opening is then where that led."""
    opening, rollout = search.opening, search.scratch.rollout
    rollout.drawn, rollout.size = 0, opening.stock_size
    for place in range(opening.stock_size):
        rollout.stock[place] = opening.cards[opening.first_in_stock + place]
    set_up(search)
    state = OPENING
    while True:
        _draw_from(search, search.states[state])
        if opening.stock_size == 0:
            return
        _sort_stock(opening)
        set_up(search)
        state = choose(search)


@inlined
def _draw_from(search: Search, state: State) -> None:
    """Makes the opening the position after a draw from this state."""
    opening, rollout = search.opening, search.scratch.rollout
    turned = min(search.rules.wastes, opening.stock_size)
    slots = FIRST_WASTE + search.rules.wastes
    for slot in range(slots):
        pile, row = search.piles[state.slots[slot]], rollout.rows[slot]
        row[pile.height] = 0
        while pile.height:
            row[pile.height - 1] = pile.card
            pile = search.piles[pile.below]
        place = slot
        while 0 < place < search.rules.piles and _sorts_before(
            row, rollout.rows[rollout.order[place - 1]]
        ):
            rollout.order[place] = rollout.order[place - 1]
            place -= 1
        rollout.order[place] = slot
    count = 0
    for slot in range(slots):
        row, first = rollout.rows[rollout.order[slot]], count
        while row[count - first]:
            opening.cards[count] = row[count - first]
            count += 1
        if FIRST_WASTE <= slot < FIRST_WASTE + turned:
            opening.cards[count] = rollout.stock[rollout.drawn]
            count, rollout.drawn = count + 1, rollout.drawn + 1
        opening.heights[slot] = count - first
    opening.first_in_stock, opening.stock_size = count, rollout.size - rollout.drawn
    for place in range(opening.stock_size):
        opening.cards[count + place] = rollout.stock[rollout.drawn + place]
    for suit in range(SUITS):
        higher = higher_home(state.homes, suit)
        opening.tops[2 * suit] = make_card(lower_home(state.homes, suit), suit)
        opening.tops[2 * suit + 1] = make_card(higher, suit) if higher <= KING else 0


@inlined
def _sorts_before(one: list[int], other: list[int]) -> bool:
    place = 0
    while one[place] and one[place] == other[place]:
        place += 1
    return one[place] < other[place]


@inlined
def _sort_stock(opening: Opening) -> None:
    cards, first = opening.cards, opening.first_in_stock
    for end in range(first + 1, first + opening.stock_size):
        card, place = cards[end], end
        while place > first and cards[place - 1] > card:
            cards[place] = cards[place - 1]
            place -= 1
        cards[place] = card
