"""Breadth-first search for a win in fewer than `plan.under` paid moves.

A layer is the states of one depth, which lie together. Free moves fill it before paid ones start
the next, so a state is first met by a shortest way. With no width, it drops only states that cannot
win within the limit, so running out of states proves that no win is that short.
"""

from manche.kernel.bounds import cards_to_move
from manche.kernel.choices import list_moves
from manche.kernel.costs import price
from manche.kernel.expand import ROOT, add_child, has_room
from manche.kernel.heaps import heap_pop, heap_push, index_of, make_entry
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import EXHAUSTED, FULL, RUNNING, WON, Search
from manche.kernel.paid_moves import is_paid


@compiled
def begin_layers(search: Search) -> None:
    progress = search.progress
    progress.layer_start = progress.next_state = ROOT
    progress.layer_end = 0


@compiled
def layers(search: Search, until: int) -> int:
    """Goes on from where it stopped, until its nodes reach `until` or the search ends."""
    progress = search.progress
    while not progress.winner:
        if progress.layer_start == progress.state_count:
            return EXHAUSTED
        if progress.nodes >= until:
            return RUNNING
        if not has_room(search):
            return FULL
        if progress.layer_end == 0:
            if progress.next_state == progress.state_count or not search.rules.foundations:
                progress.layer_end, progress.next_state = progress.state_count, progress.layer_start
                _thin(search)
            else:
                _expand_next(search, False)
        elif progress.next_state == progress.layer_end:
            progress.layer_start, progress.layer_end = progress.layer_end, 0
        else:
            _expand_next(search, True)
    return WON


@compiled
def _expand_next(search: Search, paid: bool) -> None:
    progress, rules = search.progress, search.rules
    parent = progress.next_state
    progress.next_state += 1
    state = search.states[parent]
    if state.expanded:
        return
    counts_cards = not (rules.foundations or rules.move_runs)
    if counts_cards and state.depth + cards_to_move(search, state) >= search.plan.under:
        return
    for index in range(list_moves(search, state)):
        if is_paid(search.scratch.moves[index]) == paid and not progress.winner:
            add_child(search, parent, search.scratch.moves[index])


@inlined
def _thin(search: Search) -> None:
    """With a width, only so many states of a layer go on: the cheapest."""
    progress, states, width = search.progress, search.states, search.plan.width
    size = progress.layer_end - progress.layer_start
    if not 0 < width < size:
        return
    for place in range(size):
        index = progress.layer_start + place
        states[index].expanded = True
        cost = price(search, states[index])
        if not search.rules.move_runs:
            cost += search.costs.step * cards_to_move(search, states[index])
        heap_push(search.heap, place, make_entry(cost, index))
    for place in range(width):
        states[index_of(heap_pop(search.heap, size - place))].expanded = False
