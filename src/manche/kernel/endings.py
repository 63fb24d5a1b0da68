"""A short look for a win, for a player who imagines the stock running out."""

from manche.kernel.beam import beam, begin_beam
from manche.kernel.exhaust import exhaust
from manche.kernel.heaps import heap_push, make_entry
from manche.kernel.jit import compiled
from manche.kernel.memory import Search
from manche.kernel.table import admit, forget_from


@compiled
def wins_ending(search: Search, state: int, nodes: int) -> bool:
    """`state` is the latest, and has no stock. The beam is quick, but misses long shuffles."""
    plan, progress = search.plan, search.progress
    begin_beam(search, state)
    beam(search, progress.nodes + nodes // 4)
    if not progress.winner:
        forget_from(search, state)
        admit(search)
        progress.heap_count = heap_push(search.heap, 0, make_entry(0, state))
        width, plan.width = plan.width, 0
        exhaust(search, progress.nodes + nodes)
        plan.width = width
    won = progress.winner != 0
    progress.heap_count = progress.winner = 0
    return won
