"""Making a move.

A move is `source | target << 4 | count << 8 | above << 16`, where `above` counts the cards that
stay behind, over a buried one. `THEN_UP` adds a second move: the uncovered card goes up.
`SPLIT` marks a move that is only made so that the uncovered card can move next.
"""

from manche.solver.kernel.jit import compiled, inlined
from manche.solver.kernel.layout import (
    FIRST_WASTE,
    HOME,
    MOST_LOGGED,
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
