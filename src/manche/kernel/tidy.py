"""Taking the pointless moves out of a line.

A move is dropped, or sent straight to where its card goes next, if the line still ends as well.
"""

from manche.kernel.board import (
    DRAW_STEP,
    FLOORS,
    NOTHING,
    UP,
    as_step,
    base_of,
    can_take,
    card_of,
    heads_run,
    is_idle,
    lay_out,
    make_step,
    take_step,
    write_move,
)
from manche.kernel.intrinsics import copy
from manche.kernel.jit import compiled, inlined
from manche.kernel.memory import Board, LineMove, Search

# Tidying is quadratic and cannot be interrupted, so it has a bound of its own, in steps.
_MOST_EFFORT = 2_000_000
_MOST_SKIPPED = 1  # with foundations, a line that loses more steps seldom recovers


@compiled
def tidy(search: Search, line: list[LineMove], thorough: bool) -> int:
    """Writes the log into `line`, shortened, and returns its length."""
    tidying = search.scratch.tidying
    lay_out(search, tidying.start)
    copy(tidying.goal, tidying.start)
    tidying.length = search.log.length
    for index in range(tidying.length):
        tidying.steps[index] = as_step(tidying.goal, search.log.moves[index])
        take_step(search, tidying.goal, tidying.steps[index])
    tidying.effort, before = 0, tidying.length + 1
    while tidying.length < before:
        before = tidying.length
        _sweep(search)
        if not thorough:
            break
    copy(tidying.now, tidying.start)
    for index in range(tidying.length):
        write_move(search, tidying.now, tidying.steps[index], line[index])
        take_step(search, tidying.now, tidying.steps[index])
    return tidying.length


@inlined
def _sweep(search: Search) -> None:
    tidying, kept = search.scratch.tidying, 0
    steps, now = tidying.steps, tidying.now
    copy(now, tidying.start)
    for index in range(tidying.length):
        step = steps[index]
        if is_idle(now, step) or not can_take(search, now, step):
            continue
        if not search.rules.foundations and _is_goal(search, now):
            break
        if step != DRAW_STEP and base_of(step) != UP and tidying.effort < _MOST_EFFORT:
            later, in_the_way = _next_step(search, index)
            if not in_the_way and _ends_well(search, NOTHING, index + 1):
                continue
            if later != NOTHING and _ends_well(search, later, index + 1):
                step = later
        take_step(search, now, step)
        steps[kept] = step
        kept += 1
    tidying.length = kept


@inlined
def _next_step(search: Search, index: int) -> tuple[int, bool]:
    """The same card's next step, if any, and whether the card now under it goes up before that."""
    tidying = search.scratch.tidying
    card = card_of(tidying.steps[index])
    base_going_up, in_the_way = make_step(tidying.now.under[card], UP), False
    for later in range(index + 1, tidying.length):
        if card_of(tidying.steps[later]) == card:
            return tidying.steps[later], in_the_way
        in_the_way |= tidying.steps[later] == base_going_up
    return NOTHING, in_the_way


@compiled
def _ends_well(search: Search, first: int, rest: int) -> bool:
    """Whether the goal is still reached by the step `first`, if any, then the line from `rest`."""
    tidying = search.scratch.tidying
    board = tidying.trial
    if first != NOTHING and not can_take(search, tidying.now, first):
        return False
    copy(board, tidying.now)
    if first != NOTHING:
        take_step(search, board, first)
    skipped, most_skipped = 0, _MOST_SKIPPED if search.rules.foundations else tidying.length
    for index in range(rest, tidying.length):
        tidying.effort += 1
        step = tidying.steps[index]
        if can_take(search, board, step):
            take_step(search, board, step)
            continue
        # A step that has become impossible may have become needless too, unless its card goes up.
        skipped += 1
        if base_of(step) == UP or skipped > most_skipped:
            return False
    return _is_goal(search, board)


@compiled
def _is_goal(search: Search, board: Board) -> bool:
    if search.rules.foundations:
        goal = search.scratch.tidying.goal
        for card in range(FLOORS):
            one, other = board.under[card], goal.under[card]
            if one != other and not (FLOORS <= one < UP and FLOORS <= other < UP):
                return False
            if board.in_waste[card] != goal.in_waste[card] and one != UP:
                return False
        return True
    runs = 0
    for slot in range(search.rules.piles):
        bottom = board.over[FLOORS + slot]
        if bottom != NOTHING:
            if not heads_run(search, board, bottom):
                return False
            runs += 1
    return runs <= search.opening.most_runs
