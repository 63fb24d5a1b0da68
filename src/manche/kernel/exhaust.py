"""Best-first search that drops nothing. When it runs out of states, the loss is proved."""

from manche.kernel.anchors import is_doomed
from manche.kernel.choices import list_moves
from manche.kernel.costs import price
from manche.kernel.expand import ROOT, add_child, has_room
from manche.kernel.heaps import heap_pop, heap_push, index_of, make_entry
from manche.kernel.jit import compiled
from manche.kernel.kings import kings_are_stuck
from manche.kernel.memory import EXHAUSTED, FULL, RUNNING, WON, Search


@compiled
def begin_exhaust(search: Search) -> None:
    assert search.progress.table_floor == ROOT  # the proof needs every state in the hash table
    root = search.states[ROOT]
    if search.rules.foundations:
        lost = kings_are_stuck(search, root)
    else:
        lost = is_doomed(search, root, search.census.head_ranks)
    if not lost:
        search.progress.heap_count = heap_push(search.heap, 0, make_entry(0, ROOT))


@compiled
def exhaust(search: Search, until: int) -> int:
    """Goes on from where it stopped, until its nodes reach `until` or the search ends."""
    progress, states, heap = search.progress, search.states, search.heap
    assert search.plan.width == 0  # a beam's pruning would spoil the proof
    while not progress.winner:
        if progress.heap_count == 0:
            return EXHAUSTED
        if progress.nodes >= until:
            return RUNNING
        if not has_room(search):
            return FULL
        parent = index_of(heap_pop(heap, progress.heap_count))
        progress.heap_count -= 1
        for index in range(list_moves(search, states[parent])):
            child = add_child(search, parent, search.scratch.moves[index])
            if child:
                entry = make_entry(price(search, states[child]), child)
                progress.heap_count = heap_push(heap, progress.heap_count, entry)
    return WON
