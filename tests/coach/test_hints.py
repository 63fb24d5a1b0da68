import random
from dataclasses import replace

import pytest

from manche import deal, hint, solve
from manche.coach.hints import follow_hints, hint_steps
from manche.engine.position import replay
from support.positions import sketch, small_position


def hinted_positions(position):
    while found := hint(position):
        yield position, found
        position = replay(position, found.moves)


@pytest.mark.parametrize("game", ["dieppe", "dieppe-classic", "dover-classic"])
def test_any_order_of_the_stock_gives_the_same_hint(game):
    rng = random.Random(1)
    for position, found in hinted_positions(deal(game, 5)):
        shuffled = tuple(rng.sample(position.stock, len(position.stock)))
        assert hint(replace(position, stock=shuffled)) == found


def test_following_hints_ends_under_any_rules():
    for seed in range(150):
        start = small_position(seed)
        hints = [found for _, found in hinted_positions(start)]
        # Each hint but the last ends at its only draw, and the last wins.
        assert len(hints) <= len(start.stock) + 1
        assert all("d" not in map(str, found.moves[:-1]) for found in hints)


def test_the_coach_wins_most_games():
    for game, fewest in (("dieppe", 9), ("dover-classic", 7)):
        ends = [follow_hints(deal(game, number)).status for number in range(101, 111)]
        assert ends.count("won") >= fewest


def test_with_nothing_hidden_the_hint_wins_whenever_the_solver_does():
    verdicts = set()
    for number in range(1, 40):
        position = deal("dover", number)
        verdict = solve(position, nodes=1_000_000).verdict
        verdicts.add(verdict)
        if verdict == "winnable":
            assert replay(position, hint(position).moves).status == "won"
        elif verdict == "unwinnable":
            assert hint(position) is None
            (step,) = hint_steps(position)
            assert step.move is None and "cannot be won" in str(step.fact)
    assert verdicts >= {"winnable", "unwinnable"}


def test_the_coach_owns_up_to_not_knowing(monkeypatch):
    monkeypatch.setattr("manche.coach.hints.OPEN_NODES", 1)
    (step,) = hint_steps(deal("dover", 4))
    assert step.move is None and "does not know" in str(step.fact)


def test_with_nothing_to_do_the_hint_is_to_draw():
    found = hint(sketch("dieppe", "KC|KC|KD|KD|KH|KH|KS|KS", stock="5C 6C"))
    assert ([str(move) for move in found.moves], found.reason) == (
        ["d"],
        "Draw. There is a place for none of the 2 unseen cards",
    )
