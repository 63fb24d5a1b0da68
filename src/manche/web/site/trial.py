"""Trying the kernel on a known answer. Some browsers miscompute its vector instructions."""

from functools import cache
from pathlib import Path

from manche.coach.chance import chance
from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.rules import GAMES
from manche.solver.solve import solve
from manche.solver.workspace import SMALL
from manche.words import verdicts

KNOWN_PATH = Path(__file__).with_name("answer.txt")  # the site's build writes it
_DEALS = (("dieppe", 1), ("dover-classic", 1), ("dover", 3), ("dover", 19))


def answer() -> str:
    """Quick and complete searches, and both networks. A slip changes the counts of nodes."""
    found: list[object] = []
    for game, number in _DEALS:
        position = deal(GAMES[game], number)
        solution = solve(position, nodes=5000, memory_mb=SMALL >> 20)
        found += [solution.verdict, solution.nodes, *solution.moves]
        found += [chance(position)] if position.stock else []
    return " ".join(map(str, found))


def check_kernel() -> None:
    if not _is_sound():
        raise MancheError(verdicts.MISCOMPUTES())


@cache
def _is_sound() -> bool:
    return answer() == KNOWN_PATH.read_text("utf-8")
