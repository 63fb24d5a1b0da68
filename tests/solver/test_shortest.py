"""Short wins, against a breadth-first search of the engine's own moves that prunes nothing."""

import random
from collections import Counter

import pytest

from manche import deal, solve
from manche.engine.position import replay
from manche.solver import short_wins
from manche.solver.addresses import EXHAUSTED, WON
from manche.solver.pointless import without_shuffling
from manche.solver.workspace import SMALL, Workspace
from support.positions import exhaust, small_position, wander

KINDS = {
    "any": {},
    "runs split": {
        "goal": "foundations",
        "decks": 1,
        "ranks": 5,
        "move_runs": True,
        "piles": 3,
        "wastes": 0,
        "spaces": "any",
    },
    "buried": {"goal": "runs", "decks": 1, "ranks": 7, "piles": 5, "move_buried": True},
    "runs carried": {"goal": "runs", "decks": 1, "ranks": 5, "move_runs": True},
    "whole runs": {"goal": "king-to-ace", "decks": 1, "ranks": 3, "piles": 5, "pile_depth": 3},
}


@pytest.mark.parametrize("kind", KINDS)
def test_a_win_called_shortest_is_and_the_proof_alone_finds_it(kind):
    workspace, seen = Workspace(4 * SMALL), Counter()
    for seed in range(150):
        position = small_position(seed, **KINDS[kind])
        if position.status != "playing" or not (fewest := exhaust(position, 700, shortest=True)):
            continue
        solution = solve(position, nodes=2_000_000, shortest=True)
        assert (len(solution.moves), solution.shortest) == (fewest, True), position
        # The beams find most of these wins first, and would hide a bound that is too high.
        if paid := short_wins.paid(solution.moves):
            for under, outcome in ((paid, EXHAUSTED), (paid + 1, WON)):
                workspace.start(position, short_wins.proof_plan(position.rules, under))
                assert workspace.advance(10**7)[0] == outcome, position
        seen[min(paid, 2)] += 1
    assert seen[2] >= 5, seen


def test_the_bound_never_passes_a_real_win_of_dover():
    workspace = Workspace(SMALL)
    for number in range(1, 40):
        position = deal("dover", number)
        moves = solve(position, nodes=100_000, shortest=True).moves
        for made in range(max(len(moves) - 9, 0), len(moves)):
            plan = short_wins.proof_plan(position.rules, len(moves) - made + 1)
            workspace.start(replay(position, moves[:made]), plan)
            assert workspace.advance(10**7)[0] == WON, (number, made)


@pytest.mark.parametrize("game", ["dieppe", "dover-classic"])
def test_a_budget_buys_a_shorter_win_and_the_same_one_each_time(game):
    position = deal(game, 6)
    first, short = solve(position, nodes=300_000), solve(position, nodes=300_000, shortest=True)
    assert replay(position, short.moves).status == "won"
    assert len(short.moves) < len(first.moves) and not (short.shortest or first.shortest)
    assert short == solve(position, nodes=300_000, shortest=True)


def test_only_a_win_is_called_shortest():
    assert not solve(deal("dover", 1), shortest=True).shortest
    assert not solve(deal("dieppe", 1), nodes=1, shortest=True).shortest


def test_a_line_without_its_shuffling_of_piles_ends_the_same():
    dropped = 0
    for seed in range(60):
        rng = random.Random(seed)
        start = small_position(seed, spaces="any")
        moves, end = [], start
        for reached in wander(start, rng, 25)[1:]:
            moves.append(next(m for m in end.legal_moves() if end.play(m) == reached))
            end = reached
        kept = without_shuffling(start, moves)
        same = replay(start, kept)
        assert (sorted(same.tableau), same.wastes) == (sorted(end.tableau), end.wastes)
        assert without_shuffling(start, kept) == kept
        dropped += len(moves) - len(kept)
    assert dropped > 30
