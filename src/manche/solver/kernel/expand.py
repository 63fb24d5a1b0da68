"""The steps that every search shares: set up, make a state's children, and price them."""

from manche.solver.kernel.anchors import count_ranks, is_doomed
from manche.solver.kernel.frontier import FIRST_TABLE, admit, clear_table, sort_piles
from manche.solver.kernel.jit import compiled, inlined
from manche.solver.kernel.layout import (
    EMPTY_PILE,
    EMPTY_WASTE,
    FIRST_WASTE,
    MOST_MOVES,
    SLOTS,
    Array,
    Record,
    Space,
)
from manche.solver.kernel.moves import DRAW, is_won, play, settle
from manche.solver.kernel.piles import push, reset_piles

# State 0 is the opening with its piles in the player's order. State 1 is where search starts.
OPENING, ROOT = 0, 1


@compiled
def set_up(space: Space) -> None:
    """Forgets all earlier search, and makes the root from `job.opening`."""
    job, piles, states = space.jobs[0], space.piles, space.states
    count_ranks(job)
    reset_piles(job, piles)
    opening = states[OPENING]
    for slot in range(SLOTS):
        pile, place = EMPTY_PILE if slot < FIRST_WASTE else EMPTY_WASTE, 0
        while job.opening[slot, place]:
            pile = push(job, piles, pile, int(job.opening[slot, place]))
            place += 1
        opening.slots[slot] = pile
    opening.homes = job.opening_homes
    opening.parent = opening.depth = opening.drawn = 0
    opening.uncovered = -1
    opening.expanded = job.logging = False
    states[ROOT] = opening
    if job.foundations:
        settle(job, piles, states[ROOT])
    sort_piles(job, states[ROOT])
    job.state_count = job.table_floor = ROOT
    job.heap_count = 0
    clear_table(job, space.table, int(FIRST_TABLE))
    admit(job, states, space.table)
    job.winner = ROOT if is_won(job, piles, states[ROOT]) else 0


@inlined
def has_room(space: Space) -> bool:
    """Whether one more state can be expanded, however many moves it has."""
    job = space.jobs[0]
    return bool(
        job.state_count + MOST_MOVES + 2 < len(space.states)
        and job.pile_count + 16 * MOST_MOVES < len(space.piles)
    )


@compiled
def add_child(
    job: Record, piles: Array, states: Array, table: Array, parent: int, move: int
) -> int:
    """The index of the state after a move, or 0 if it is doomed or has been met before."""
    job.nodes += 1
    index: int = job.state_count
    states[index] = states[parent]
    state = states[index]
    play(job, piles, state, move)
    if not job.foundations:
        # What lands on a pile gives it no new heads, so only the source can have lost any.
        before, after = states[parent].slots[move & 15], state.slots[move & 15]
        missing = job.head_ranks & ~piles[after].heads
        if piles[before].heads & missing and is_doomed(job, piles, state, missing):
            return 0
    sort_piles(job, state)
    state.parent, state.expanded = parent, False
    state.depth = 0 if move == DRAW else min(state.depth + 1, 255)
    if not admit(job, states, table):
        return 0
    if is_won(job, piles, state):
        job.winner = index
    return index


@compiled
def price(job: Record, piles: Array, state: Record) -> int:
    """Lower is more promising. A price only orders the search, and never prunes a proof."""
    cost: int = job.costs.step * state.depth + job.costs.stock * (job.stock_size - state.drawn)
    for slot in range(SLOTS):
        cost += piles[state.slots[slot]].cost
    return cost
