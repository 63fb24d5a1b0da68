"""Kings that lock each other in, with foundations. `solver.kings` has the proof.

A King here is a card of the top rank. A set of them has a bit for each one listed.
"""

from manche.kernel.cards import SUITS, has, lower_in_suit, only, rank_of, suit_of
from manche.kernel.foundations import higher_home
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import SPACES_ANY, Search, State


@inlined
def started_suits(search: Search, homes: int) -> int:
    """The suits with one King up. The other King then needs both copies of each lower card."""
    suits = 0
    for suit in range(SUITS):
        suits |= (higher_home(homes, suit) >= search.rules.ranks) << suit
    return suits


@compiled
def kings_are_stuck(search: Search, state: State) -> bool:
    """Whether there is no order in which the Kings that lie on other cards could go up."""
    if search.rules.spaces == SPACES_ANY:
        return False
    kings = search.scratch.kings
    every = only(_list_kings(search, state)) - 1
    for gone in range(every + 1):
        kings.reachable[gone] = gone == 0
    for gone in range(every):
        if kings.reachable[gone]:
            _send_up_each(search, state, gone)
    return not kings.reachable[every]


@inlined
def _list_kings(search: Search, state: State) -> int:
    """Lists the Kings that lie on other cards, each pile's from the top down, and counts them."""
    kings = search.scratch.kings
    kings.count = 0
    for slot in range(search.rules.piles):
        index = state.slots[slot]
        while search.piles[index].height > 1:
            if rank_of(search.piles[index].card) == search.rules.ranks:
                kings.slots[kings.count], kings.piles[kings.count] = slot, index
                kings.count += 1
            index = search.piles[index].below
    return kings.count


@inlined
def _send_up_each(search: Search, state: State, gone: int) -> None:
    """Given the set of Kings that have `gone` up, marks each set with one more as reachable."""
    kings, started = search.scratch.kings, started_suits(search, state.homes)
    locked = both_locked = uppermost = held_slots = 0
    for king in range(kings.count):
        pile = search.piles[kings.piles[king]]
        if has(gone, king):
            started |= only(suit_of(pile.card))
        elif not has(held_slots, kings.slots[king]):
            under = search.piles[pile.below]
            both_locked |= under.twice | locked & under.cards
            locked |= under.cards
            uppermost |= only(king)
            held_slots |= only(kings.slots[king])
    for king in range(kings.count):
        card = search.piles[kings.piles[king]].card
        missing = locked if has(started, suit_of(card)) else both_locked
        if has(uppermost, king) and not missing & lower_in_suit(card):
            kings.reachable[gone | only(king)] = 1
