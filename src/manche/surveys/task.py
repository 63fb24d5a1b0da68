"""What a survey asks of each deal."""

import math
from dataclasses import dataclass
from typing import Literal, NamedTuple

from manche.engine.errors import MancheError
from manche.engine.rules import GAMES, Rules, differences
from manche.solver.budget import Budget
from manche.surveys.guests import Guest, invite
from manche.words import surveying

VERDICTS = ("winnable", "unwinnable", "unknown")
RESULTS = ("won", "lost")
_SOLVER_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Task:
    """The limits are for each deal. The coach has budgets of its own."""

    rules: Rules
    player: Literal["solver", "coach"] | Guest = "solver"
    seconds: float | None = _SOLVER_SECONDS
    nodes: int | None = None

    @property
    def outcomes(self) -> tuple[str, ...]:
        return VERDICTS if self.player == "solver" else RESULTS

    @property
    def outcome_key(self) -> str:
        return "verdict" if self.player == "solver" else "result"

    @property
    def about(self) -> dict[str, object]:
        """What tells this survey's rows from those of any other."""
        about: dict[str, object] = {"game": self.rules.name}
        if GAMES.get(self.rules.name) != self.rules:
            about["rules"] = differences(self.rules)
        about["player"] = str(self.player)
        if self.player == "solver" or self.seconds is not None:
            about["seconds"] = self.seconds
        if self.nodes is not None:
            about["node_limit"] = self.nodes
        return about


def make_task(rules: Rules, player: object, seconds: float | None, nodes: int | None) -> Task:
    """The task that a user asks for, or a `MancheError`."""
    Budget(seconds, nodes)  # refuses what is not a number
    if seconds in (0, math.inf) or nodes == 0:
        raise MancheError(surveying.LIMITS())
    seconds = None if seconds is None else float(seconds)
    name = player.lower() if isinstance(player, str) else None
    if name == "solver":
        if nodes is None:
            return Task(rules, "solver", seconds or _SOLVER_SECONDS)
        return Task(rules, "solver", seconds, int(nodes))
    if nodes is not None:
        raise MancheError(surveying.NODES())
    return Task(rules, "coach", None) if name == "coach" else Task(rules, invite(player), seconds)


class Batch(NamedTuple):
    """`codes` has a byte for each deal from `first` on: its place in `Task.outcomes`."""

    first: int
    codes: bytes
    seconds: float
    lines: str = ""  # its rows, if they were asked for
    forfeits: tuple[tuple[int, str], ...] = ()  # each deal that a guest forfeited, and the cause
