"""A beam search, with one layer for each draw. It finds wins quickly, and never proves a loss.

1. From each of the layer's starting states, its *roots*, search a little without drawing.
2. Choose the best `width` states found, with few of them alike.
3. Draw from each, for the next layer's roots. With the stock out, go on from them as they are.
"""

from manche.kernel.choices import list_moves
from manche.kernel.costs import price
from manche.kernel.expand import add_child, has_room
from manche.kernel.heaps import cost_of, heap_pop, heap_push, index_of, make_entry
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import (
    EXHAUSTED,
    FULL,
    MARKS_A_ROOT,
    MOST_MOVES,
    MOST_NEARBY,
    RUNNING,
    WON,
    Search,
    State,
)
from manche.kernel.moves import DRAW, FIRST_WASTE, SLOTS
from manche.kernel.network import judge
from manche.kernel.table import digest_of, mix

_MOST_IDLE_ROUNDS = 6
_NODES_A_JUDGEMENT = 3  # asking the network takes about as long as so many nodes
_NO_COST_YET = 1 << 30


@compiled
def begin_beam(search: Search, root: int) -> None:
    progress = search.progress
    progress.roots[0] = root
    progress.root_count, progress.next_root = 1, 0
    progress.best_cost, progress.idle_rounds = _NO_COST_YET, 0
    progress.drawing = False


@compiled
def beam(search: Search, until: int) -> int:
    """Goes on from where it stopped, until its nodes reach `until` or the beam ends."""
    plan, progress = search.plan, search.progress
    while not progress.winner:
        if progress.next_root == progress.root_count:
            choose_roots(search, plan.width, plan.shortlist)
            if progress.root_count == 0 or progress.idle_rounds > _MOST_IDLE_ROUNDS:
                return EXHAUSTED
        if progress.nodes >= until:
            return RUNNING
        if not has_room(search):
            return FULL
        root = progress.roots[progress.next_root]
        progress.next_root += 1
        if progress.drawing:
            root = add_child(search, root, DRAW)
        if root and not progress.winner:
            explore(search, root, plan.patience)
    return WON


@compiled
def explore(search: Search, root: int, patience: int) -> None:
    """Best-first from `root`, without drawing, until `patience` expansions in a row gain nothing.

    Leaves the states that it met on the main heap.
    """
    progress, states, nearby = search.progress, search.states, search.scratch.nearby
    best = nearby[0] = make_entry(price(search, states[root]), root)
    if root + 1 == progress.state_count:
        progress.heap_count = heap_push(search.heap, progress.heap_count, best)
    waiting, idle = 1, 0
    while waiting and idle < patience and waiting + MOST_MOVES < MOST_NEARBY and has_room(search):
        parent = index_of(heap_pop(nearby, waiting))
        waiting -= 1
        idle += states[parent].uncovered < 0
        states[parent].expanded = True
        for index in range(list_moves(search, states[parent])):
            child = add_child(search, parent, search.scratch.moves[index])
            if progress.winner:
                return
            if child:
                entry = make_entry(price(search, states[child]), child)
                waiting = heap_push(nearby, waiting, entry)
                if states[child].uncovered < 0:
                    progress.heap_count = heap_push(search.heap, progress.heap_count, entry)
                if cost_of(entry) < cost_of(best):
                    best, idle = entry, 0


@compiled
def choose_roots(search: Search, width: int, shortlist: int) -> None:
    """Takes the best states off the main heap into `progress.roots`, best first."""
    progress = search.progress
    progress.drawing = search.states[progress.state_count - 1].drawn < search.opening.stock_size
    judging = progress.drawing and shortlist > width
    _take_cheapest(search, shortlist if judging else width)
    if judging and progress.root_count > 1:
        _keep_best_judged(search, width)
    if progress.drawing:
        progress.table_floor, progress.heap_count = progress.state_count, 0


@inlined
def _take_cheapest(search: Search, wanted: int) -> None:
    progress, marks = search.progress, search.scratch.marks
    progress.root_count = progress.next_root = 0
    mark_count = wanted * MARKS_A_ROOT
    for mark in range(mark_count):
        marks[mark] = 0
    progress.idle_rounds += 1
    while progress.heap_count and progress.root_count < wanted:
        entry = heap_pop(search.heap, progress.heap_count)
        progress.heap_count -= 1
        state = search.states[index_of(entry)]
        if progress.drawing or cost_of(entry) < progress.best_cost:
            progress.best_cost = _NO_COST_YET if progress.drawing else cost_of(entry)
            progress.idle_rounds = 0
        mark = _likeness(search, state) % mark_count
        if marks[mark] < search.plan.alike and (progress.drawing or not state.expanded):
            marks[mark] += 1
            progress.roots[progress.root_count] = index_of(entry)
            progress.root_count += 1


@inlined
def _keep_best_judged(search: Search, width: int) -> None:
    """The network is too slow to steer the search, but picks well from a short list."""
    progress, shortlist = search.progress, search.scratch.shortlist
    listed = progress.root_count
    for place in range(listed):
        state = search.states[progress.roots[place]]
        cost = price(search, state) - int(search.plan.learned * judge(search, state))
        heap_push(shortlist, place, make_entry(cost, progress.roots[place]))
    progress.nodes += listed * _NODES_A_JUDGEMENT
    progress.root_count = min(listed, width)
    for place in range(progress.root_count):
        progress.roots[place] = index_of(heap_pop(shortlist, listed - place))


@inlined
def _likeness(search: Search, state: State) -> int:
    """States that differ only in how the same cards lie in the tableau are alike."""
    if not search.rules.foundations:
        return digest_of(state)
    digest = mix(0, state.homes)
    for slot in range(FIRST_WASTE, SLOTS):
        digest = mix(digest, state.slots[slot])
    return digest & 0x7FFF_FFFF
