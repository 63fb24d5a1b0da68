"""The memory limit, against what the system says that the process held."""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

import pytest

from manche import GAMES, Rules, deal, hint, solve
from manche.engine.position import replay
from support.memory import growth_mb

LARGEST = [
    Rules(piles=10, pile_depth=1, wastes=3),
    Rules(piles=2, pile_depth=13, move_runs=False, spaces="waste"),
    Rules(piles=2, pile_depth=1),
    Rules(piles=10, pile_depth=11, wastes=0),
    Rules(piles=10, pile_depth=13, wastes=0, goal="runs"),
    replace(GAMES["dover"], decks=2, piles=10, pile_depth=13, spaces="any"),
    replace(GAMES["dover"], decks=2, ranks=2, piles=10, pile_depth=1, spaces="any"),
    *GAMES.values(),
]
NODES = 2_000_000
# Python's own objects, and the least that a search can work in.
SLACK_MB = 8


def growth_mb_of_solving(games, memory_mb):
    """In a fresh process, where no earlier search has left memory to be used again."""
    positions = [deal(rules, 1) for rules in games]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(growth_mb, positions, NODES, memory_mb).result()


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_the_largest_games_stay_inside_the_smallest_memory():
    for limit in (0.001, 16):
        assert growth_mb_of_solving(LARGEST, limit) < limit + SLACK_MB
    # These searches must want more than they were given, or the above shows nothing.
    assert growth_mb_of_solving(LARGEST, 512) > 2 * (16 + SLACK_MB)


@pytest.mark.parametrize("rules", LARGEST)
def test_answers_stay_sound_in_the_smallest_memory(rules):
    for number in (1, 2, 3):
        position = deal(rules, number)
        for memory_mb in (0.001, 8):
            solution = solve(position, nodes=100_000, memory_mb=memory_mb)
            won = replay(position, solution.moves).status == "won"
            assert won == (solution.verdict == "winnable")
        if position.stock:
            assert len(replay(position, hint(position).moves).stock) < len(position.stock)
