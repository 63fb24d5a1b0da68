"""Taking the pointless moves out of a line.

A move is dropped, or sent straight to where its card goes next, if the line still ends as well.
"""

from manche.solver.kernel.board import (
    DRAW_STEP,
    NOTHING,
    UP,
    as_move,
    as_step,
    heads_run,
    is_idle,
    lay_out,
    take_step,
)
from manche.solver.kernel.jit import compiled, spliced
from manche.solver.kernel.layout import FLOORS, Record

_START, _GOAL, _NOW, _TRIAL = 0, 1, 2, 3
# Tidying is quadratic and cannot be interrupted, so it has a bound of its own, in steps.
_MOST_EFFORT = 2_000_000


@spliced
def tidy(job: Record) -> None:
    """Shortens `job.log` in place."""
    boards, line = job.boards, job.log
    lay_out(job, boards[_START])
    boards[_GOAL] = boards[_START]
    for index in range(job.logged):
        line[index] = as_step(boards[_GOAL], int(line[index]))
        take_step(job, boards[_GOAL], int(line[index]))
    job.effort, before = 0, job.logged + 1
    while job.logged < before:
        before = job.logged
        _sweep(job)
    boards[_NOW] = boards[_START]
    for index in range(job.logged):
        step = int(line[index])
        line[index] = as_move(job, boards[_NOW], step)
        take_step(job, boards[_NOW], step)


@spliced
def _sweep(job: Record) -> None:
    boards, line, kept = job.boards, job.log, 0
    boards[_NOW] = boards[_START]
    for index in range(job.logged):
        step = int(line[index])
        boards[_TRIAL] = boards[_NOW]
        if is_idle(boards[_NOW], step) or not take_step(job, boards[_TRIAL], step):
            continue
        if not job.foundations and _is_goal(job, boards[_NOW]):
            break
        if step != DRAW_STEP and step >> 8 != UP and job.effort < _MOST_EFFORT:
            if _ends_well(job, NOTHING, index + 1):
                continue
            for later in range(index + 1, job.logged):
                if line[later] & 255 == step & 255:
                    if _ends_well(job, int(line[later]), index + 1):
                        step = int(line[later])
                    break
        take_step(job, boards[_NOW], step)
        line[kept] = step
        kept += 1
    job.logged = kept


@compiled
def _ends_well(job: Record, first: int, rest: int) -> bool:
    """Whether the step `first`, if any, and then the line from `rest` on, reach the goal."""
    job.boards[_TRIAL] = job.boards[_NOW]
    board = job.boards[_TRIAL]
    if first != NOTHING and not take_step(job, board, first):
        return False
    for index in range(rest, job.logged):
        job.effort += 1
        # A step that has become impossible may have become needless too, where no card goes up.
        if not take_step(job, board, int(job.log[index])) and job.log[index] >> 8 == UP:
            return False
    return _is_goal(job, board)


@compiled
def _is_goal(job: Record, board: Record) -> bool:
    if job.foundations:
        goal = job.boards[_GOAL]
        for card in range(FLOORS):
            one, other = board.under[card], goal.under[card]
            if one != other and not (FLOORS <= one < UP and FLOORS <= other < UP):
                return False
            if board.in_waste[card] != goal.in_waste[card] and one != UP:
                return False
        return True
    runs = 0
    for slot in range(job.piles):
        bottom = int(board.over[FLOORS + slot])
        if bottom != NOTHING:
            if not heads_run(job, board, bottom):
                return False
            runs += 1
    return bool(runs <= job.most_runs)
