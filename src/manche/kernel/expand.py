"""The steps that every search shares: set up, and make a state's children."""

from manche.kernel.anchors import is_doomed, take_census
from manche.kernel.foundations import pack_homes
from manche.kernel.intrinsics import copy
from manche.kernel.jit import compiled, inlined
from manche.kernel.kings import kings_are_stuck, started_suits
from manche.kernel.memory import EMPTY_PILE, EMPTY_WASTE, MOST_MOVES, Search, State
from manche.kernel.moves import DRAW, FIRST_WASTE, SLOTS, source_of
from manche.kernel.paid_moves import is_paid, is_too_long
from manche.kernel.piles import push, reset_piles
from manche.kernel.playing import is_won, play, settle
from manche.kernel.table import admit, forget_from

# State 0 is the opening. State 1, after its safe moves, is where search starts.
OPENING, ROOT = 0, 1
_DEEPEST = 255


@compiled
def set_up(search: Search) -> None:
    """Forgets all earlier search, and makes the root from the opening."""
    take_census(search)
    reset_piles(search)
    _read_opening(search, search.states[OPENING])
    root = search.states[ROOT]
    copy(root, search.states[OPENING])
    if search.rules.foundations:
        settle(search, root)
    forget_from(search, ROOT)
    admit(search)
    search.progress.heap_count = 0
    search.progress.winner = ROOT if is_won(search, root) else 0


@inlined
def _read_opening(search: Search, state: State) -> None:
    opening, index = search.opening, 0
    for slot in range(SLOTS):
        pile = EMPTY_PILE if slot < FIRST_WASTE else EMPTY_WASTE
        for _ in range(opening.heights[slot]):
            pile = push(search, pile, opening.cards[index])
            index += 1
        state.slots[slot] = pile
    assert index == opening.first_in_stock
    state.homes = pack_homes(opening.tops, search.rules.decks)
    state.parent = state.depth = state.drawn = 0
    state.uncovered, state.expanded = -1, False


@inlined
def has_room(search: Search) -> bool:
    """Whether one more state can be expanded, however many moves it has."""
    spare_states = len(search.states) - search.progress.state_count
    spare_piles = len(search.piles) - search.progress.pile_count
    return spare_states > MOST_MOVES + 2 and spare_piles > 16 * MOST_MOVES


@compiled
def add_child(search: Search, parent: int, move: int) -> int:
    """The index of the state after a move, or 0 if it is doomed or has been met before."""
    progress = search.progress
    index = progress.state_count
    assert ROOT <= parent < index and not search.log.on
    progress.nodes += 1
    state = search.states[index]
    copy(state, search.states[parent])
    play(search, state, move)
    if _dooms(search, search.states[parent], state, move):
        return 0
    state.parent, state.expanded = parent, False
    if search.plan.under:
        state.depth += is_paid(move)
        if is_too_long(search, state):
            return 0
    else:
        state.depth = 0 if move == DRAW else min(state.depth + 1, _DEEPEST)
    if not admit(search):
        return 0
    search.arrivals[index] = move
    if is_won(search, state):
        progress.winner = index
    return index


@inlined
def _dooms(search: Search, before: State, after: State, move: int) -> bool:
    if search.rules.foundations:
        # The Kings can only become stuck when the player sends up the first King of a suit.
        return (
            after.homes != before.homes
            and move != DRAW
            and started_suits(search, after.homes) != started_suits(search, before.homes)
            and kings_are_stuck(search, after)
        )
    # A move changes which ranks could end at the bottom of a pile only for its source.
    source = source_of(move)
    missing = search.census.head_ranks & ~search.piles[after.slots[source]].heads
    lost = search.piles[before.slots[source]].heads & missing
    return lost != 0 and is_doomed(search, after, missing)
