"""States met so far, and heaps of those still to look at."""

from manche.solver.kernel.jit import compiled, inlined
from manche.solver.kernel.layout import SLOTS, Array, Record

INDEX = 0xFFFF_FFFF
FIRST_TABLE = 1 << 10


@inlined
def sort_piles(job: Record, state: Record) -> None:
    """Piles are interchangeable, so one order stands for all. Wastes are not."""
    slots = state.slots
    uncovered = slots[max(state.uncovered, 0)]
    for slot in range(1, job.piles):
        pile = slots[slot]
        while slot and slots[slot - 1] < pile:
            slots[slot] = slots[slot - 1]
            slot -= 1
        slots[slot] = pile
    if state.uncovered >= 0:
        for slot in range(job.piles):
            if slots[slot] == uncovered:
                state.uncovered = slot


@inlined
def mix(digest: int, value: int) -> int:
    digest = (digest + value) * 0x2545_F491_4F6C_DD1D
    return digest ^ digest >> 29


@inlined
def _digest(state: Record) -> int:
    digest = int(state.drawn)
    for slot in range(SLOTS):
        digest = digest * 0x0000_0100_0193_01B3 + state.slots[slot]
    return mix(mix(digest, 0), 0) & 0x7FFF_FFFF


@inlined
def same_state(one: Record, other: Record) -> bool:
    difference = int(one.drawn ^ other.drawn)
    for slot in range(SLOTS):
        difference |= one.slots[slot] ^ other.slots[slot]
    return difference == 0


@compiled
def clear_table(job: Record, table: Array, size: int) -> None:
    """`size` and the table's length are powers of two."""
    job.table_mask = min(size, len(table)) - 1
    for place in range(job.table_mask + 1):
        table[place] = 0


@compiled
def admit(job: Record, states: Array, table: Array) -> bool:
    """Keeps the state just past the last one, unless it has been met since `job.table_floor`.

    The digest only finds a place. States are compared whole, so a proof never rests on a hash.
    """
    index = job.state_count
    if (index - job.table_floor) * 2 > job.table_mask and job.table_mask + 1 < len(table):
        clear_table(job, table, (job.table_mask + 1) * 4)
        for old in range(job.table_floor, index):
            digest = _digest(states[old])
            place = digest & job.table_mask
            while table[place]:
                place = (place + 1) & job.table_mask
            table[place] = digest << 32 | old
    state = states[index]
    digest = _digest(state)
    place = digest & job.table_mask
    # An entry below the floor counts as free, so raising the floor empties the table.
    while table[place] & INDEX >= job.table_floor:
        if table[place] >> 32 == digest and same_state(states[table[place] & INDEX], state):
            return False
        place = (place + 1) & job.table_mask
    table[place] = digest << 32 | index
    job.state_count += 1
    return True


@inlined
def ticket(cost: int, index: int) -> int:
    """A heap entry: the lowest cost comes first, and of equal costs the latest state."""
    return cost << 32 | INDEX - index


@inlined
def holder(entry: int) -> int:
    return INDEX - (entry & INDEX)


@inlined
def heap_push(heap: Array, count: int, entry: int) -> int:
    place = count
    while place and heap[(place - 1) >> 1] > entry:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = entry
    return count + 1


@inlined
def heap_pop(heap: Array, count: int) -> int:
    """Removes and returns the first entry. The caller lowers its count."""
    first: int = heap[0]
    last, place = heap[count - 1], 0
    while 2 * place + 2 < count:
        child = 2 * place + 1
        child += heap[child + 1] < heap[child]
        if heap[child] >= last:
            break
        heap[place] = heap[child]
        place = child
    heap[place] = last
    return first
