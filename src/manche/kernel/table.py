"""The hash table of states met so far."""

from manche.kernel.cards import only, without_lowest
from manche.kernel.intrinsics import lowest_bit
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import Search, State
from manche.kernel.moves import FIRST_WASTE, SLOTS

_FIRST_SIZE = 1 << 10


@inlined
def _same_state(one: State, other: State) -> bool:
    """Piles are interchangeable, so their order does not count. That of the wastes does."""
    difference = one.drawn ^ other.drawn
    for slot in range(FIRST_WASTE, SLOTS):
        difference |= one.slots[slot] ^ other.slots[slot]
    if difference:
        return False
    moved = 0
    for slot in range(FIRST_WASTE):
        moved |= (one.slots[slot] != other.slots[slot]) << slot
    unmatched = moved
    while moved:
        pile, options = one.slots[lowest_bit(moved)], unmatched
        while options and other.slots[lowest_bit(options)] != pile:
            options = without_lowest(options)
        if not options:
            return False
        unmatched ^= only(lowest_bit(options))
        moved = without_lowest(moved)
    assert one.homes == other.homes
    return True


@inlined
def mix(digest: int, value: int) -> int:
    digest = (digest + value) * 0x2545_F491_4F6C_DD1D
    return digest ^ digest >> 29


@inlined
def digest_of(state: State) -> int:
    """A sum, so that it is the same for every order of the piles."""
    total = state.drawn
    for slot in range(SLOTS):
        total += mix(0, state.slots[slot])
    return mix(total, 0) >> 32 & 0x7FFF_FFFF


@inlined
def _make_cell(digest: int, index: int) -> int:
    return digest << 32 | index


@inlined
def _digest_in(cell: int) -> int:
    return cell >> 32


@inlined
def _index_in(cell: int) -> int:
    return cell & 0xFFFF_FFFF


@compiled
def forget_from(search: Search, first: int) -> None:
    """Drops the states from `first` on, and empties the table."""
    search.progress.state_count = search.progress.table_floor = first
    _clear(search, _FIRST_SIZE)


@inlined
def _clear(search: Search, size: int) -> None:
    size = min(size, len(search.table))
    search.progress.table_mask = size - 1
    for place in range(size):
        search.table[place] = 0


@compiled
def _grow(search: Search) -> None:
    progress, table = search.progress, search.table
    _clear(search, (progress.table_mask + 1) * 4)
    for index in range(progress.table_floor, progress.state_count):
        digest = digest_of(search.states[index])
        place = digest & progress.table_mask
        while table[place]:
            place = (place + 1) & progress.table_mask
        table[place] = _make_cell(digest, index)


@inlined
def admit(search: Search) -> bool:
    """Keeps the state just past the last one, unless it has been met since `table_floor`.

    The digest only finds a place. States are compared whole, so a proof never rests on a hash.
    """
    progress, states, table = search.progress, search.states, search.table
    index, floor = progress.state_count, progress.table_floor
    if (index - floor) * 2 > progress.table_mask and progress.table_mask + 1 < len(table):
        _grow(search)
    assert 0 < floor <= index and index - floor < progress.table_mask
    state = states[index]
    digest = digest_of(state)
    place = digest & progress.table_mask
    # A cell below the floor counts as free, so raising the floor empties the table.
    while _index_in(table[place]) >= floor:
        cell = table[place]
        if _digest_in(cell) == digest and _same_state(states[_index_in(cell)], state):
            return False
        place = (place + 1) & progress.table_mask
    table[place] = _make_cell(digest, index)
    progress.state_count += 1
    return True
