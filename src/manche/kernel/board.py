"""The table for `tidy`. A move here names its card and not its pile, so it keeps its meaning
when earlier moves are changed.

A *thing* is a card, by its place in `opening.cards`, or the floor of a slot. A *step* is a card
and its new base, which is a thing or `UP`.
"""

from manche.kernel.cards import builds_on
from manche.kernel.foundations import goes_up, pack_homes, with_card_up
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import (
    MOST_CARDS,
    SPACES_ANY,
    SPACES_NONE,
    THINGS,
    Board,
    LineMove,
    Search,
)
from manche.kernel.moves import (
    DRAW,
    FIRST_WASTE,
    HOME,
    SLOTS,
    STOCK,
    above_of,
    count_of,
    source_of,
    target_of,
)

FLOORS = MOST_CARDS
NOTHING, UP, DRAW_STEP = 127, 126, 125


@inlined
def make_step(card: int, base: int) -> int:
    return card | base << 8


@inlined
def card_of(step: int) -> int:
    return step & 255


@inlined
def base_of(step: int) -> int:
    return step >> 8


@compiled
def lay_out(search: Search, board: Board) -> None:
    for thing in range(THINGS):
        board.under[thing] = board.over[thing] = NOTHING
        board.in_waste[thing] = FLOORS + FIRST_WASTE <= thing < FLOORS + SLOTS
    card = 0
    for slot in range(SLOTS):
        for place in range(search.opening.heights[slot]):
            _lay(board, card, card - 1 if place else FLOORS + slot)
            card += 1
    board.homes, board.drawn = pack_homes(search.opening.tops, search.rules.decks), 0


@inlined
def _face(search: Search, card: int) -> int:
    return search.opening.cards[card]


@inlined
def _top(board: Board, thing: int) -> int:
    while board.over[thing] != NOTHING:
        thing = board.over[thing]
    return thing


@inlined
def _slot_and_place(board: Board, thing: int) -> tuple[int, int]:
    place = 0
    while thing < FLOORS:
        thing, place = board.under[thing], place + 1
    return thing - FLOORS, place


@inlined
def _lay(board: Board, card: int, base: int) -> None:
    assert board.over[base] == NOTHING
    board.under[card], board.over[base] = base, card
    board.in_waste[card] = board.in_waste[base]


@compiled
def as_step(board: Board, move: int) -> int:
    if move == DRAW:
        return DRAW_STEP
    card = _top(board, FLOORS + source_of(move))
    for _ in range(count_of(move) + above_of(move) - 1):
        card = board.under[card]
    target = target_of(move)
    return make_step(card, UP if target == HOME else _top(board, FLOORS + target))


@compiled
def write_move(search: Search, board: Board, step: int, move: LineMove) -> None:
    move.source = move.target = STOCK
    move.count, move.place = 1, 0
    if step == DRAW_STEP:
        return
    card, base = card_of(step), base_of(step)
    move.source, place = _slot_and_place(board, card)
    move.target = HOME if base == UP else _slot_and_place(board, base)[0]
    while board.over[card] != NOTHING:
        card = board.over[card]
        if search.rules.move_buried:
            move.place = place
        else:
            move.count += 1


@inlined
def is_idle(board: Board, step: int) -> bool:
    """Whether the step's card is already there."""
    return step != DRAW_STEP and board.under[card_of(step)] == base_of(step)


@compiled
def can_take(search: Search, board: Board, step: int) -> bool:
    if step == DRAW_STEP or is_idle(board, step):
        return True
    card, base = card_of(step), base_of(step)
    return _can_lift(search, board, card, base) and _can_land(search, board, card, base)


@compiled
def take_step(search: Search, board: Board, step: int) -> None:
    assert can_take(search, board, step)
    opening = search.opening
    if step == DRAW_STEP:
        for waste in range(min(search.rules.wastes, opening.stock_size - board.drawn)):
            top = _top(board, FLOORS + FIRST_WASTE + waste)
            _lay(board, opening.first_in_stock + board.drawn, top)
            board.drawn += 1
        return
    if is_idle(board, step):
        return
    card, base = card_of(step), base_of(step)
    below, above = board.under[card], board.over[card]
    board.over[below] = NOTHING
    if search.rules.move_buried and above != NOTHING:
        _lay(board, above, below)
        board.over[card] = NOTHING
    if base == UP:
        board.under[card] = UP
        board.homes = with_card_up(board.homes, _face(search, card))
    else:
        _lay(board, card, base)


@inlined
def _can_lift(search: Search, board: Board, card: int, base: int) -> bool:
    if board.under[card] == UP:
        return False
    if search.rules.move_buried or board.over[card] == NOTHING:
        return _top(board, card) != base
    movable = search.rules.move_runs and base != UP and not board.in_waste[card]
    return movable and heads_run(search, board, card)


@inlined
def heads_run(search: Search, board: Board, card: int) -> bool:
    while board.over[card] != NOTHING:
        if not builds_on(_face(search, board.over[card]), _face(search, card)):
            return False
        card = board.over[card]
    return True


@inlined
def _can_land(search: Search, board: Board, card: int, base: int) -> bool:
    if base == UP:
        return goes_up(board.homes, _face(search, card))
    if board.over[base] != NOTHING or board.in_waste[base] or board.under[base] == UP:
        return False
    if base >= FLOORS:
        spaces = search.rules.spaces
        return spaces == SPACES_ANY or (spaces != SPACES_NONE and board.in_waste[card] != 0)
    return board.under[base] != NOTHING and builds_on(_face(search, card), _face(search, base))
