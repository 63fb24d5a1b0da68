"""What a survey asks of each deal. Workers run this."""

import time
from dataclasses import dataclass
from typing import Literal, NamedTuple

from manche.engine.deals import deal
from manche.engine.rules import Rules

Player = Literal["solver", "coach"]
OUTCOMES: dict[Player, tuple[str, ...]] = {
    "solver": ("winnable", "unwinnable", "unknown"),
    "coach": ("won", "lost"),
}


@dataclass(frozen=True, slots=True)
class Task:
    """`seconds` limits the solver on each deal. The coach has budgets of its own, in nodes."""

    rules: Rules
    player: Player = "solver"
    seconds: float = 1.0

    @property
    def outcomes(self) -> tuple[str, ...]:
        return OUTCOMES[self.player]


class Batch(NamedTuple):
    """`codes` has a byte for each deal from `first` on: its place in `Task.outcomes`."""

    first: int
    codes: bytes
    seconds: float


def run_batch(task: Task, numbers: range) -> Batch:
    began = time.perf_counter()
    outcomes: list[str]
    if task.player == "solver":
        from manche.solver.batch import verdicts

        outcomes = [*verdicts(task.rules, numbers, task.seconds)]
    else:
        from manche.coach.hints import follow_hints

        ends = (follow_hints(deal(task.rules, number)) for number in numbers)
        outcomes = ["won" if end.status == "won" else "lost" for end in ends]
    codes = bytes(map(task.outcomes.index, outcomes))
    return Batch(numbers.start, codes, time.perf_counter() - began)
