import subprocess
import sys
from concurrent.futures import CancelledError, ThreadPoolExecutor
from itertools import pairwise

import pytest

from manche import IllegalMoveError, MancheError, Position, Rules, deal, solve
from manche.engine.deals import shuffled_pack
from manche.engine.position import replay
from manche.solver import budget
from manche.solver.budget import Budget
from manche.solver.solve import search
from support.positions import sketch


def hopeless():
    """Too large to exhaust, yet lost: a King that can never move covers both Aces of its suit."""
    rules = Rules(piles=10, spaces="none")
    cards, waste = [str(card) for card in shuffled_pack(rules, 1)], ["AC", "AC", "KC"]
    for card in waste:
        cards.remove(card)
    tableau = [[card] for card in cards[:10]]
    return Position.from_dict(rules, {"tableau": tableau, "wastes": [waste], "stock": cards[10:]})


HOPELESS = hopeless()


@pytest.mark.parametrize(
    ("game", "number", "nodes", "moves"),
    [
        ("dieppe", 1, 762, 300),
        ("dover-classic", 1, 6063, 211),
        ("dover", 4, 334, 15),
        ("dover-full", 6, 10225, 66),
    ],
)
def test_pinned_searches(game, number, nodes, moves):
    """These change whenever the search does: update them on purpose, and measure again."""
    solution = solve(deal(game, number), nodes=1_000_000)
    assert (solution.nodes, len(solution.moves)) == (nodes, moves)


def test_equal_budgets_give_equal_answers_whatever_came_before_or_runs_beside():
    positions = [HOPELESS, *(deal(g, n) for g in ("dover-classic", "dover") for n in range(1, 8))]
    alone = [solve(position, nodes=60_000) for position in positions]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda position: solve(position, nodes=60_000), positions[::-1]))
    assert together[::-1] == alone


@pytest.mark.parametrize(
    ("limits", "cause"),
    [({"nodes": 50_000}, "node"), ({"seconds": 0.05}, "time"), ({"memory_mb": 2}, "memory")],
)
def test_a_limit_ends_in_unknown_and_is_named(limits, cause):
    solution = solve(HOPELESS, **{"seconds": 600} | limits)
    assert (solution.verdict, solution.moves) == ("unknown", ())
    assert f"{cause} limit" in solution.reason


def test_the_clock_is_read_every_few_thousand_nodes(monkeypatch):
    spent = Budget(nodes=500_000)
    readings = []
    monkeypatch.setattr(budget.time, "monotonic", lambda: readings.append(spent.nodes) or 0)
    search(HOPELESS, spent)
    assert readings[-1] > 450_000
    assert max(b - a for a, b in pairwise(readings)) < 60_000


def test_a_search_that_nobody_waits_for_stops():
    spent = Budget(cancelled=lambda: spent.nodes > 30_000)
    with pytest.raises(CancelledError):
        search(HOPELESS, spent)


@pytest.mark.parametrize(
    "limits",
    [
        {"seconds": -1},
        {"seconds": float("nan")},
        {"seconds": "1"},
        {"nodes": 1.5},
        {"memory_mb": None},
    ],
)
def test_a_bad_limit_is_refused_by_name(limits):
    with pytest.raises(MancheError, match=next(iter(limits))):
        solve(HOPELESS, **limits)


def test_a_line_that_the_engine_refuses_is_never_called_a_win(monkeypatch):
    position = deal("dieppe", 1)
    moves = list(solve(position, nodes=100_000).moves)
    for wrong, error in ((moves[1:], IllegalMoveError), (moves[:-1], AssertionError)):
        monkeypatch.setattr(
            "manche.solver.solve.decide", lambda *_, wrong=wrong: (wrong, False, "")
        )
        with pytest.raises(error):
            solve(position)


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (deal("dover-strict", 1), "too few cards: 24 cannot make whole runs of 13"),
        (sketch("dover", "KC 3D KH|4C|5C"), "King of clubs and the King of hearts share pile 1"),
        (sketch("dover-puzzle", "3D KH|4C"), "King of hearts has no card to move onto"),
        (sketch("dover", "2C 4C 6C 8C|2D 4D"), "That takes 6 piles, and there are only 2"),
        (
            sketch("dover", "KC QD QH|JC|TC"),
            "There are two Queens and only one King for them to lie on, so one must end up at the "
            "bottom of a pile. No pile can ever be in order with a Queen at the bottom",
        ),
        (sketch("dover-classic", "2H KH|3H KH|4C"), "Both Kings of hearts can only move to a"),
        (sketch("dover-classic", "2H KH|4C", foundations="KH"), "The King of hearts can only"),
        (
            sketch("dover-classic", "2H 2H KS|2S 2S KH|4C"),
            "The King of spades and the King of hearts can only move to a foundation",
        ),
        (deal("dover", 10**12 + 668), "Kings, Queens, Jacks, 6s, 5s and 4s cannot be put in order"),
    ],
)
def test_a_short_proof_is_given_as_the_reason(position, reason):
    solution = solve(position)
    assert solution.verdict == "unwinnable"
    assert reason in solution.reason


@pytest.mark.parametrize(("game", "number"), [("dieppe", 3), ("dover-classic", 42), ("dover", 4)])
def test_no_move_of_a_solution_can_be_left_out(game, number):
    position = deal(game, number)
    moves = solve(position, nodes=1_000_000).moves
    assert moves
    for index in range(len(moves)):
        try:
            status = replay(position, moves[:index] + moves[index + 1 :]).status
        except IllegalMoveError:
            continue
        assert status != "won", index


def test_counting_needs_no_kernel():
    code = (
        "import sys, manche; manche.solve(manche.deal('dover-strict', 1));"
        "sys.exit('wasmtime' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
