"""A beam, layered by the stock. It finds wins quickly, and never proves a loss.

1. Around each root, search a little among the moves that do not draw.
2. Choose the best `width` states found, with few of them alike.
3. Draw from each, for the next layer's roots. With the stock out, go on from them as they are.
"""

from manche.solver.kernel.choices import list_moves
from manche.solver.kernel.expand import ROOT, add_child, has_room, price
from manche.solver.kernel.frontier import heap_pop, heap_push, holder, mix, ticket
from manche.solver.kernel.jit import compiled, spliced
from manche.solver.kernel.layout import (
    EXHAUSTED,
    FIRST_WASTE,
    FULL,
    MOST_MOVES,
    MOST_NEARBY,
    RUNNING,
    SLOTS,
    WON,
    Record,
    Space,
)
from manche.solver.kernel.moves import DRAW
from manche.solver.kernel.network import judge

_MOST_IDLE_ROUNDS = 6
_NODES_A_JUDGEMENT = 3  # what it costs in time


@spliced
def begin_beam(space: Space) -> None:
    job = space.jobs[0]
    job.roots[0] = ROOT
    job.root_count, job.next_root = 1, 0
    job.best_cost, job.idle_rounds = 1 << 30, 0
    job.drawing = False


@compiled
def explore(space: Space, root: int, patience: int) -> None:
    """Best-first from `root`, without drawing, until `patience` expansions in a row gain nothing.

    Leaves the states that it met on the main heap.
    """
    job = space.jobs[0]
    piles, states, nearby = space.piles, space.states, job.nearby
    best = nearby[0] = ticket(price(job, piles, states[root]), root)
    if root + 1 == job.state_count:
        job.heap_count = heap_push(space.heap, job.heap_count, best)
    waiting, idle = 1, 0
    while waiting and idle < patience and waiting + MOST_MOVES < MOST_NEARBY and has_room(space):
        parent = holder(heap_pop(nearby, waiting))
        waiting -= 1
        idle += states[parent].uncovered < 0
        states[parent].expanded = True
        for index in range(list_moves(job, piles, states[parent])):
            child = add_child(job, piles, states, space.table, parent, int(job.moves[index]))
            if job.winner:
                return
            if child:
                entry = ticket(price(job, piles, states[child]), child)
                waiting = heap_push(nearby, waiting, entry)
                if states[child].uncovered < 0:
                    job.heap_count = heap_push(space.heap, job.heap_count, entry)
                if entry >> 32 < best >> 32:
                    best, idle = entry, 0


@spliced
def beam(space: Space, until: int) -> int:
    """Goes on from where it stopped, until `job.nodes` reaches `until` or the beam ends."""
    job = space.jobs[0]
    while not job.winner:
        if job.next_root == job.root_count:
            choose_roots(space)
            if job.root_count == 0 or job.idle_rounds > _MOST_IDLE_ROUNDS:
                return EXHAUSTED
        if job.nodes >= until:
            return RUNNING
        if not has_room(space):
            return FULL
        root = int(job.roots[job.next_root])
        job.next_root += 1
        if job.drawing:
            root = add_child(job, space.piles, space.states, space.table, root, int(DRAW))
        if root and not job.winner:
            explore(space, root, job.patience)
    return WON


@compiled
def choose_roots(space: Space) -> None:
    """Takes the best states off the main heap into `job.roots`, best first."""
    job, states = space.jobs[0], space.states
    job.root_count = job.next_root = 0
    job.drawing = states[job.state_count - 1].drawn < job.stock_size
    judging = job.drawing and job.shortlist > job.width
    wanted = job.shortlist if judging else job.width
    marks = wanted * 16
    for mark in range(marks):
        job.marks[mark] = 0
    job.idle_rounds += 1
    while job.heap_count and job.root_count < wanted:
        entry = heap_pop(space.heap, job.heap_count)
        job.heap_count -= 1
        state = states[holder(entry)]
        if job.drawing or entry >> 32 < job.best_cost:
            job.best_cost, job.idle_rounds = 1 << 30 if job.drawing else entry >> 32, 0
        mark = (_likeness(job, state) & 0x7FFF_FFFF) % marks
        if job.marks[mark] < job.alike and (job.drawing or not state.expanded):
            job.marks[mark] += 1
            job.roots[job.root_count] = holder(entry)
            job.root_count += 1
    if judging and job.root_count > 1:
        _judge_roots(space)
    if job.drawing:
        job.table_floor, job.heap_count = job.state_count, 0


@spliced
def _judge_roots(space: Space) -> None:
    """The network is too slow to steer the search, but picks well from a short list."""
    job, piles, heap = space.jobs[0], space.piles, space.heap
    listed = job.root_count
    for place in range(listed):
        state = space.states[job.roots[place]]
        odds = judge(job, space.networks[0], piles, state)
        cost = price(job, piles, state) - int(job.learned * odds)
        heap_push(heap, place, ticket(cost, int(job.roots[place])))
    job.nodes += listed * _NODES_A_JUDGEMENT
    job.root_count = min(listed, job.width)
    for place in range(job.root_count):
        job.roots[place] = holder(heap_pop(heap, listed - place))


@compiled
def _likeness(job: Record, state: Record) -> int:
    """States that differ only in how the same cards lie in the tableau are alike."""
    digest = mix(0, int(state.homes))
    for slot in range(FIRST_WASTE if job.foundations else 0, SLOTS):
        digest = mix(digest, int(state.slots[slot]))
    return digest
