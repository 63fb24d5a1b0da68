"""Best-first search that drops nothing. When it runs out of states, the loss is proved."""

from manche.solver.kernel.anchors import is_doomed
from manche.solver.kernel.choices import list_moves
from manche.solver.kernel.expand import ROOT, add_child, has_room, price
from manche.solver.kernel.frontier import heap_pop, heap_push, holder, ticket
from manche.solver.kernel.jit import compiled
from manche.solver.kernel.layout import EXHAUSTED, FULL, RUNNING, WON, Space


@compiled
def begin_exhaust(space: Space) -> None:
    job = space.jobs[0]
    if job.foundations or not is_doomed(job, space.piles, space.states[ROOT], job.head_ranks):
        space.heap[0] = ticket(0, ROOT)
        job.heap_count = 1


@compiled
def exhaust(space: Space, until: int) -> int:
    """Goes on from where it stopped, until `job.nodes` reaches `until` or the search ends."""
    job = space.jobs[0]
    piles, states, heap = space.piles, space.states, space.heap
    while not job.winner:
        if job.heap_count == 0:
            return EXHAUSTED
        if job.nodes >= until:
            return RUNNING
        if not has_room(space):
            return FULL
        parent = holder(heap_pop(heap, job.heap_count))
        job.heap_count -= 1
        for index in range(list_moves(job, piles, states[parent])):
            child = add_child(job, piles, states, space.table, parent, int(job.moves[index]))
            if child:
                entry = ticket(price(job, piles, states[child]), child)
                job.heap_count = heap_push(heap, job.heap_count, entry)
    return WON
