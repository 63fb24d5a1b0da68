"""The solver's copy of the rules, less the moves that docs/solver.md proves needless.

A move is `source | target << 4 | count << 8 | above << 16`, where `above` counts the cards that
stay behind, over a buried one. `THEN_UP` adds a second move: the uncovered card goes up.
"""

from manche.solver.kernel.jit import compiled, inlined
from manche.solver.kernel.layout import (
    EMPTY_PILE,
    FIRST_WASTE,
    HOME,
    MOST_LOGGED,
    SPACES_ANY,
    SPACES_NONE,
    STOCK,
    Array,
    Record,
)
from manche.solver.kernel.piles import push

DRAW = STOCK
ONE = 1 << 8
THEN_UP = 1 << 24
SPLIT = 1 << 25


@inlined
def goes_up(homes: int, card: int) -> bool:
    pair = homes >> (card >> 4) * 8
    below = (card & 15) - 1
    return pair & 15 == below or pair >> 4 & 15 == below


@inlined
def with_card_up(homes: int, card: int) -> int:
    shift = (card >> 4) * 8
    if homes >> shift + 4 & 15 == (card & 15) - 1:
        shift += 4
    return homes + (1 << shift)


@compiled
def list_moves(job: Record, piles: Array, state: Record) -> int:
    """Fills `job.moves` with the moves worth trying, but for the draw, and counts them."""
    moves, takers = job.moves, job.takers
    count, space = 0, -1
    for rank in range(16):
        takers[rank] = 0
    for slot in range(job.piles):
        if state.slots[slot] == EMPTY_PILE:
            space = slot if space < 0 else space  # one space is as good as another
        else:
            takers[(piles[state.slots[slot]].card & 15) - 1] |= 1 << slot
    spaces = 1 << space if space >= 0 and job.spaces != SPACES_NONE else 0
    # A beam may lose wins. It takes a card off a run only to move the card beneath at once.
    hasty = job.width > 0 and job.foundations and job.spaces != SPACES_ANY
    only = state.uncovered if hasty else -1

    for slot in range(FIRST_WASTE, FIRST_WASTE + (job.wastes if only < 0 else 0)):
        pile = piles[state.slots[slot]]
        if pile.height:
            if goes_up(state.homes, pile.card):
                moves[count] = slot | HOME << 4 | ONE
                count += 1
            count = _add(job, count, slot | ONE, takers[pile.card & 15] | spaces)

    spaces = spaces if job.spaces == SPACES_ANY else 0
    for slot in range(job.piles):
        pile = piles[state.slots[slot]]
        height, others = pile.height, ~(1 << slot)
        if only >= 0 and slot != only:
            continue
        if height and job.foundations and goes_up(state.homes, pile.card):
            moves[count] = slot | HOME << 4 | ONE
            count += 1
        run = pile.run
        if hasty and run > 1 and not job.move_runs:
            card = piles[pile.below].card
            if goes_up(state.homes, card) or takers[card & 15]:
                count = _add(job, count, slot | ONE | SPLIT, takers[pile.card & 15])
            continue
        reach = height if job.move_buried else run if job.move_runs else min(height, 1)
        for depth in range(1, reach + 1):
            under = piles[pile.below]
            targets = takers[pile.card & 15] & others
            if job.move_buried:
                targets |= spaces if height > 1 else 0
                count = _add(job, count, slot | ONE | (depth - 1) << 16, targets)
            else:
                targets |= spaces if depth < height else 0
                if not (job.move_runs and job.foundations) or depth == run:
                    count = _add(job, count, slot | depth << 8, targets)
                elif goes_up(state.homes, under.card):
                    count = _add(job, count, slot | depth << 8 | THEN_UP, targets)
            pile = under
    return count


@inlined
def _add(job: Record, count: int, move: int, targets: int) -> int:
    target = 0
    while targets:
        if targets & 1:
            job.moves[count] = move | target << 4
            count += 1
        targets >>= 1
        target += 1
    return count


@compiled
def play(job: Record, piles: Array, state: Record, move: int) -> None:
    """Makes a move, then every safe foundation move."""
    source, target = move & 15, move >> 4 & 15
    if target == HOME:
        _send_up(job, piles, state, source)
    elif source == STOCK:
        _log(job, DRAW)
        for slot in range(FIRST_WASTE, FIRST_WASTE + min(job.wastes, job.stock_size - state.drawn)):
            state.slots[slot] = push(
                job, piles, int(state.slots[slot]), int(job.stock[state.drawn])
            )
            state.drawn += 1
    else:
        _log(job, move & THEN_UP - 1)
        count, above = move >> 8 & 255, move >> 16 & 255
        rest, pile = int(state.slots[source]), int(state.slots[target])
        for index in range(above + count):
            job.lifted[index] = piles[rest].card
            rest = piles[rest].below
        for index in range(above + count - 1, above - 1, -1):
            pile = push(job, piles, pile, int(job.lifted[index]))
        for index in range(above - 1, -1, -1):
            rest = push(job, piles, rest, int(job.lifted[index]))
        state.slots[source], state.slots[target] = rest, pile
        if move & THEN_UP:
            _send_up(job, piles, state, source)
    state.uncovered = source if move & SPLIT else -1
    if job.foundations:
        settle(job, piles, state)


@compiled
def settle(job: Record, piles: Array, state: Record) -> None:
    """The engine's safe moves, in the engine's order."""
    while True:
        homes = int(state.homes)
        lowest = min(min(homes & 15, homes >> 8 & 15), min(homes >> 16 & 15, homes >> 24 & 15))
        for index in range(job.piles + job.wastes):
            slot = index if index < job.piles else index - job.piles + FIRST_WASTE
            card = piles[state.slots[slot]].card
            if card & 15 <= lowest + 2 and homes >> (card >> 4) * 8 & 15 == (card & 15) - 1:
                _send_up(job, piles, state, slot)
                break
        else:
            return


@inlined
def _send_up(job: Record, piles: Array, state: Record, slot: int) -> None:
    _log(job, slot | HOME << 4 | ONE)
    pile = piles[state.slots[slot]]
    state.homes = with_card_up(state.homes, pile.card)
    state.slots[slot] = pile.below
    state.uncovered = -1


@inlined
def _log(job: Record, move: int) -> None:
    if job.logging:
        job.log[min(job.logged, MOST_LOGGED - 1)] = move
        job.logged += 1


@inlined
def is_won(job: Record, piles: Array, state: Record) -> bool:
    """For `king-to-ace`, `most_runs` is so low that every run must be whole."""
    if job.foundations:
        return bool(state.homes & 0x0F0F0F0F == job.ranks * 0x01010101)
    runs = 0
    for slot in range(job.piles):
        pile = piles[state.slots[slot]]
        if pile.run != pile.height:
            return False
        runs += pile.height > 0
    return bool(runs <= job.most_runs)
