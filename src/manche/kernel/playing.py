"""Making a move."""

from manche.kernel.cards import builds_on, rank_of, suit_of
from manche.kernel.foundations import all_home, lower_home, lowest_home, with_card_up
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import EMPTY_PILE, LONGEST_LINE, Log, Search, State
from manche.kernel.moves import (
    DRAW,
    FIRST_WASTE,
    HOME,
    SPLIT,
    THEN_UP,
    above_of,
    count_of,
    move_up,
    source_of,
    target_of,
)
from manche.kernel.piles import push


@inlined
def play(search: Search, state: State, move: int) -> None:
    """Makes a move, then every safe foundation move."""
    homes = state.homes
    if move == DRAW:
        _draw(search, state)
    elif target_of(move) == HOME:
        _send_up(search, state, source_of(move))
    else:
        _shift(search, state, move)
        if move & THEN_UP:
            _send_up(search, state, source_of(move))
    state.uncovered = source_of(move) if move & SPLIT else -1
    if search.rules.foundations:
        # No card could safely go up before. After a move between piles, only the uncovered one may.
        shifted = move != DRAW and state.homes == homes
        if not shifted or _is_safe(homes, search.piles[state.slots[source_of(move)]].card):
            settle(search, state)


@compiled
def _draw(search: Search, state: State) -> None:
    opening = search.opening
    assert state.drawn < opening.stock_size
    _note(search.log, DRAW)
    turned = min(search.rules.wastes, opening.stock_size - state.drawn)
    for slot in range(FIRST_WASTE, FIRST_WASTE + turned):
        card = opening.cards[opening.first_in_stock + state.drawn]
        state.slots[slot] = push(search, state.slots[slot], card)
        state.drawn += 1


@inlined
def _shift(search: Search, state: State, move: int) -> None:
    """A move onto a pile."""
    _note(search.log, move)
    piles, lifted = search.piles, search.scratch.lifted
    source, target, count, above = source_of(move), target_of(move), count_of(move), above_of(move)
    rest, pile = state.slots[source], state.slots[target]
    assert source != target and target < search.rules.piles and above + count <= piles[rest].height
    if above + count == 1:
        assert pile == EMPTY_PILE or builds_on(piles[rest].card, piles[pile].card)
        state.slots[source] = piles[rest].below
        state.slots[target] = push(search, pile, piles[rest].card)
        return
    for index in range(above + count):
        lifted[index] = piles[rest].card
        rest = piles[rest].below
    assert pile == EMPTY_PILE or builds_on(lifted[above + count - 1], piles[pile].card)
    for index in range(count):
        pile = push(search, pile, lifted[above + count - 1 - index])
    for index in range(above):
        rest = push(search, rest, lifted[above - 1 - index])
    state.slots[source], state.slots[target] = rest, pile


@compiled
def settle(search: Search, state: State) -> None:
    """The engine's safe moves, in the engine's order."""
    rules = search.rules
    while True:
        homes = state.homes
        for index in range(rules.piles + rules.wastes):
            slot = index if index < rules.piles else index - rules.piles + FIRST_WASTE
            if _is_safe(homes, search.piles[state.slots[slot]].card):
                _send_up(search, state, slot)
                break
        else:
            return


@inlined
def _is_safe(homes: int, card: int) -> bool:
    return lower_home(homes, suit_of(card)) + 1 == rank_of(card) <= lowest_home(homes) + 2


@inlined
def _send_up(search: Search, state: State, slot: int) -> None:
    _note(search.log, move_up(slot))
    pile = search.piles[state.slots[slot]]
    state.homes = with_card_up(state.homes, pile.card)
    state.slots[slot] = pile.below
    state.uncovered = -1


@inlined
def _note(log: Log, move: int) -> None:
    if log.on:
        log.moves[min(log.length, LONGEST_LINE - 1)] = move
        log.length += 1


@inlined
def is_won(search: Search, state: State) -> bool:
    if search.rules.foundations:
        return all_home(state.homes, search.rules.ranks)
    runs = 0
    for slot in range(search.rules.piles):
        pile = search.piles[state.slots[slot]]
        if pile.run != pile.height:
            return False
        runs += pile.height > 0
    return runs <= search.opening.most_runs
