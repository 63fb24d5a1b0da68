"""A move as one number."""

from manche.kernel.jit import inlined

# A state's slots are ten piles and three wastes. A move may also name HOME or STOCK.
FIRST_WASTE, SLOTS = 10, 13
HOME, STOCK = 14, 15

DRAW = STOCK
# Added to a move: the card that it uncovers goes up as part of it.
THEN_UP = 1 << 24
# Added to a move: it is only made so that the card that it uncovers can move next.
SPLIT = 1 << 25


@inlined
def lift(source: int, count: int, above: int) -> int:
    """A move with no target yet, of `count` cards from beneath `above` that stay behind."""
    return source | count << 8 | above << 16


@inlined
def onto(lifting: int, target: int) -> int:
    return lifting | target << 4


@inlined
def move_up(source: int) -> int:
    return onto(lift(source, 1, 0), HOME)


@inlined
def source_of(move: int) -> int:
    return move & 15


@inlined
def target_of(move: int) -> int:
    return move >> 4 & 15


@inlined
def count_of(move: int) -> int:
    return move >> 8 & 255


@inlined
def above_of(move: int) -> int:
    return move >> 16 & 255
