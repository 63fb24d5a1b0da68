"""A table on which a move names its card, not its pile, so that a line survives being edited.

A step is `card | destination << 8`: the destination is a card, a slot's floor, or `UP`.
"""

from manche.solver.kernel.jit import compiled, inlined
from manche.solver.kernel.layout import (
    FIRST_WASTE,
    FLOORS,
    HOME,
    SLOTS,
    SPACES_ANY,
    SPACES_NONE,
    STOCK,
    Record,
)
from manche.solver.kernel.moves import DRAW, goes_up, with_card_up

NOTHING, UP, DRAW_STEP = 127, 126, 125


@compiled
def lay_out(job: Record, board: Record) -> None:
    for thing in range(128):
        board.under[thing] = board.over[thing] = NOTHING
        board.in_waste[thing] = FLOORS + FIRST_WASTE <= thing < FLOORS + SLOTS
    card = 0
    for slot in range(SLOTS):
        place = 0
        while job.opening[slot, place]:
            job.faces[card] = job.opening[slot, place]
            _lay(board, card, _top(board, FLOORS + slot))
            card, place = card + 1, place + 1
    job.first_in_stock = card
    for place in range(job.stock_size):
        job.faces[card + place] = job.stock[place]
    board.homes, board.drawn = job.opening_homes, 0


@inlined
def _top(board: Record, thing: int) -> int:
    while board.over[thing] != NOTHING:
        thing = board.over[thing]
    return thing


@inlined
def _slot(board: Record, thing: int) -> int:
    while thing < FLOORS:
        thing = board.under[thing]
    return thing - FLOORS


@inlined
def _lay(board: Record, card: int, base: int) -> None:
    board.under[card], board.over[base] = base, card
    board.in_waste[card] = board.in_waste[base]


@compiled
def as_step(board: Record, move: int) -> int:
    source, target = move & 15, move >> 4 & 15
    if source == STOCK:
        return DRAW_STEP
    card = _top(board, FLOORS + source)
    for _ in range((move >> 8 & 255) + (move >> 16) - 1):
        card = board.under[card]
    return card | (UP if target == HOME else _top(board, FLOORS + target)) << 8


@compiled
def as_move(job: Record, board: Record, step: int) -> int:
    if step == DRAW_STEP:
        return DRAW
    card, base = step & 255, step >> 8
    move = _slot(board, card) | (HOME if base == UP else _slot(board, base)) << 4 | 1 << 8
    while board.over[card] != NOTHING:
        card = board.over[card]
        move += 1 << 16 if job.move_buried else 1 << 8
    return move


@inlined
def is_idle(board: Record, step: int) -> bool:
    """Whether the step's card is already there."""
    return bool(step != DRAW_STEP and board.under[step & 255] == step >> 8)


@compiled
def take_step(job: Record, board: Record, step: int) -> bool:
    """Makes the step and says so, if the rules allow it."""
    if step == DRAW_STEP:
        for waste in range(min(job.wastes, job.stock_size - board.drawn)):
            _lay(board, job.first_in_stock + board.drawn, _top(board, FLOORS + FIRST_WASTE + waste))
            board.drawn += 1
        return True
    card, base = step & 255, step >> 8
    if is_idle(board, step):
        return True
    if not (_can_lift(job, board, card, base) and _can_land(job, board, card, base)):
        return False
    below, above = board.under[card], board.over[card]
    board.over[below] = NOTHING
    if job.move_buried and above != NOTHING:
        _lay(board, int(above), int(below))
        board.over[card] = NOTHING
    if base == UP:
        board.under[card] = UP
        board.homes = with_card_up(board.homes, job.faces[card])
    else:
        _lay(board, card, base)
    return True


@inlined
def _can_lift(job: Record, board: Record, card: int, base: int) -> bool:
    if board.under[card] == UP:
        return False
    if job.move_buried or board.over[card] == NOTHING:
        return bool(_top(board, card) != base)
    return bool(job.move_runs and base != UP and not board.in_waste[card]) and heads_run(
        job, board, card
    )


@inlined
def heads_run(job: Record, board: Record, card: int) -> bool:
    while board.over[card] != NOTHING:
        if job.faces[card] & 15 != (job.faces[board.over[card]] & 15) + 1:
            return False
        card = board.over[card]
    return True


@inlined
def _can_land(job: Record, board: Record, card: int, base: int) -> bool:
    if base == UP:
        return goes_up(board.homes, job.faces[card])
    if board.over[base] != NOTHING or board.in_waste[base] or board.under[base] == UP:
        return False
    if base >= FLOORS:
        return bool(
            job.spaces == SPACES_ANY or (job.spaces != SPACES_NONE and board.in_waste[card])
        )
    return bool(board.under[base] != NOTHING and job.faces[base] & 15 == (job.faces[card] & 15) + 1)
