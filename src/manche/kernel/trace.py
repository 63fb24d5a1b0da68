"""Turning a chain of states back into moves, with the piles in the player's order."""

from manche.kernel.choices import list_moves
from manche.kernel.expand import OPENING, ROOT
from manche.kernel.intrinsics import copy
from manche.kernel.jit import compiled, inlined
from manche.kernel.layout import LONGEST_LINE, Search, State
from manche.kernel.moves import DRAW
from manche.kernel.playing import play, settle
from manche.kernel.table import same_state, sort_piles


@compiled
def trace(search: Search, last: int) -> bool:
    """Logs the moves from the opening to state `last`, and says whether they all fit."""
    log, chain, state = search.log, search.scratch.chain, search.scratch.traced
    links = 0
    while last != ROOT:
        if links == LONGEST_LINE:
            return False
        chain[links] = last
        last = search.states[last].parent
        links += 1
    copy(state, search.states[OPENING])
    log.on, log.length = True, 0
    if search.rules.foundations:
        settle(search, state)
    for link in range(links):
        log.on = False
        move = _move_to(search, state, search.states[chain[links - 1 - link]])
        log.on = True
        play(search, state, move)
    log.on = False
    return log.length <= LONGEST_LINE


@inlined
def _move_to(search: Search, state: State, wanted: State) -> int:
    if wanted.drawn != state.drawn:
        return DRAW
    state.uncovered, tried, move = -1, search.scratch.tried, DRAW
    for index in range(list_moves(search, state)):
        move = search.scratch.moves[index]
        copy(tried, state)
        play(search, tried, move)
        sort_piles(search, tried)
        if same_state(tried, wanted):
            break
    assert same_state(tried, wanted)
    return move
