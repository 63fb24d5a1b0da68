"""Turning a chain of states back into moves."""

from manche.kernel.expand import OPENING, ROOT
from manche.kernel.intrinsics import copy
from manche.kernel.jit import compiled
from manche.kernel.memory import LONGEST_LINE, Search
from manche.kernel.playing import play, settle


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
        play(search, state, search.arrivals[chain[links - 1 - link]])
    log.on = False
    return log.length <= LONGEST_LINE
