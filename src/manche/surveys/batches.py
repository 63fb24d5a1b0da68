"""Trying a batch of deals. Workers run this."""

import time
from collections.abc import Iterator

from manche.engine.deals import deal
from manche.engine.moves import Move
from manche.engine.position import replay
from manche.records.record import unchecked, write_record
from manche.surveys.guests import Guest
from manche.surveys.referee import referee
from manche.surveys.rows import Trial, lines
from manche.surveys.task import Batch, Task


def run_batch(task: Task, numbers: range, with_rows: bool) -> Batch:
    if isinstance(task.player, Guest):
        trials = [referee(task.player, task.rules, number, task.seconds) for number in numbers]
        began = time.perf_counter() - sum(trial.time for trial in trials)  # less any start-up
    else:
        began = time.perf_counter()
        trials = list((_solved if task.player == "solver" else _coached)(task, numbers))
    outcomes = task.outcomes
    codes = bytes([outcomes.index(trial.outcome) for trial in trials])
    forfeits = tuple(
        (n, trial.cause) for n, trial in enumerate(trials, numbers.start) if trial.cause
    )
    text = lines(task, numbers, trials) if with_rows else ""
    return Batch(numbers.start, codes, time.perf_counter() - began, text, forfeits)


def _solved(task: Task, numbers: range) -> Iterator[Trial]:
    from manche.solver.batch import solutions

    last, trial = None, Trial("", None, None, 0)
    for answer in solutions(task.rules, numbers, task.seconds, task.nodes):
        if answer is not last:  # millions of deals that are lost at a glance share a few answers
            solution, seconds = last = answer
            moves = len(solution.moves) if solution.verdict == "winnable" else None
            trial = Trial(solution.verdict, moves, solution.nodes, seconds)
        yield trial


def _coached(task: Task, numbers: range) -> Iterator[Trial]:
    from manche.coach.hints import hint_moves
    from manche.solver.batch import warm_up

    warm_up()
    for number in numbers:
        began = time.perf_counter()
        position = start = deal(task.rules, number)
        made: tuple[Move, ...] = ()
        while moves := hint_moves(position):
            position, made = replay(position, moves), made + moves
        result, spent = "won" if position.status == "won" else "lost", time.perf_counter() - began
        record = write_record(unchecked(start, number, made))
        yield Trial(result, len(made), None, spent, record=record)
