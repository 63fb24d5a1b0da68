"""Heaps of states still to look at. An entry is a cost and a state's index, as one number."""

from manche.kernel.jit import inlined

_INDEX = 0xFFFF_FFFF


@inlined
def make_entry(cost: int, index: int) -> int:
    """The lowest cost comes first, and of equal costs the latest state."""
    return cost << 32 | _INDEX - index


@inlined
def cost_of(entry: int) -> int:
    return entry >> 32


@inlined
def index_of(entry: int) -> int:
    return _INDEX - (entry & _INDEX)


@inlined
def _parent(place: int) -> int:
    return (place - 1) >> 1


@inlined
def heap_push(heap: list[int], count: int, entry: int) -> int:
    """Returns the new count."""
    place = count
    while place and heap[_parent(place)] > entry:
        heap[place] = heap[_parent(place)]
        place = _parent(place)
    heap[place] = entry
    return count + 1


@inlined
def heap_pop(heap: list[int], count: int) -> int:
    """Removes and returns the first entry. The caller lowers its count."""
    assert count > 0
    first, last, place = heap[0], heap[count - 1], 0
    while 2 * place + 2 < count:
        child = 2 * place + 1
        child += heap[child + 1] < heap[child]
        if heap[child] >= last:
            break
        heap[place] = heap[child]
        place = child
    heap[place] = last
    return first
