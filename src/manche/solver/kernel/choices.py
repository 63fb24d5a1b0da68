"""The solver's copy of which moves are legal, less those that docs/solver.md proves needless.

Sets of target piles are bit masks. No choice here may depend on the order of the piles.
"""

from manche.solver.kernel.jit import compiled, inlined
from manche.solver.kernel.layout import (
    EMPTY_PILE,
    FIRST_WASTE,
    HOME,
    SPACES_ANY,
    SPACES_NONE,
    Array,
    Record,
)
from manche.solver.kernel.moves import DRAW, ONE, SPLIT, THEN_UP, goes_up

_UP = 1 << HOME


@compiled
def list_moves(job: Record, piles: Array, state: Record) -> int:
    """Fills `job.moves` and counts them. A beam makes its own draws, so it is offered none."""
    lazy = job.move_runs and job.foundations
    # Targets that a run can hop between are as good as each other, but not to a beam's costs.
    one_target = lazy and job.width == 0
    space = _find_takers(job, piles, state, one_target)
    hopping = one_target and job.spaces == SPACES_ANY
    merge = _merge(job, piles, state) if hopping else 0
    if merge:
        job.moves[0] = merge
        return 1
    # A beam may lose wins. It takes a card off a run only to move the card beneath at once.
    hasty = job.width > 0 and job.foundations and not job.move_runs and job.spaces != SPACES_ANY
    only = state.uncovered if hasty else -1

    count = 0
    for slot in range(FIRST_WASTE, FIRST_WASTE + (job.wastes if only < 0 else 0)):
        pile = piles[state.slots[slot]]
        if pile.height:
            targets = _targets(job, pile.card, 0 if job.spaces == SPACES_NONE else space, hopping)
            count = _add(job, count, slot | ONE, targets | _UP * goes_up(state.homes, pile.card))

    space = space if job.spaces == SPACES_ANY else 0
    for slot in range(job.piles):
        pile = piles[state.slots[slot]]
        height, run = pile.height, pile.run
        if height == 0 or (only >= 0 and slot != only):
            continue
        if job.foundations and goes_up(state.homes, pile.card):
            count = _add(job, count, slot | ONE, _UP)
        for depth in range(1, 1 + (height if job.move_buried else run if job.move_runs else 1)):
            under = piles[pile.below]
            whole = height == (1 if job.move_buried else depth)
            targets = _targets(job, pile.card, 0 if whole else space, hopping) & ~(1 << slot)
            move = slot | (ONE | (depth - 1) << 16 if job.move_buried else depth << 8)
            if depth < run and lazy:
                move |= THEN_UP
                targets *= goes_up(state.homes, under.card)
            elif depth < run and hasty:
                move |= SPLIT
                targets *= goes_up(state.homes, under.card) or job.takers[under.card & 15] != 0
            count = _add(job, count, move, targets)
            pile = under

    if job.width == 0 and state.drawn < job.stock_size:
        job.moves[count] = DRAW
        count += 1
    return count


@inlined
def _find_takers(job: Record, piles: Array, state: Record, just_one: bool) -> int:
    """Notes the piles that take each rank, and returns one space: each is as good as another."""
    takers, space = job.takers, 0
    for rank in range(16):
        takers[rank] = 0
    for slot in range(job.piles - 1, -1, -1):
        pile = state.slots[slot]
        if pile == EMPTY_PILE:
            space = 1 << slot
            continue
        rank = (piles[pile].card & 15) - 1
        if just_one and takers[rank]:
            if pile > state.slots[_first(int(takers[rank]))]:
                takers[rank] = 1 << slot
        else:
            takers[rank] |= 1 << slot
    return space


@inlined
def _merge(job: Record, piles: Array, state: Record) -> int:
    """A move that puts a whole pile on another, or 0. It can always be taken back."""
    move = highest = 0
    for slot in range(job.piles):
        pile = piles[state.slots[slot]]
        if state.slots[slot] > highest and pile.run == pile.height:
            targets = int(job.takers[(pile.card & 15) + pile.run - 1])
            if targets:
                move, highest = slot | _first(targets) << 4 | pile.run << 8, state.slots[slot]
    return move


@inlined
def _targets(job: Record, card: int, space: int, hopping: bool) -> int:
    takers = int(job.takers[card & 15])
    return takers if takers and hopping else takers | space


@inlined
def _first(targets: int) -> int:
    target = 0
    while not targets >> target & 1:
        target += 1
    return target


@inlined
def _add(job: Record, count: int, move: int, targets: int) -> int:
    while targets:
        job.moves[count] = move | _first(targets) << 4
        count += 1
        targets &= targets - 1
    return count
