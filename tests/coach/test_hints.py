import random
import re
from dataclasses import replace

import pytest

from manche import deal, hint, solve
from manche.coach.hints import follow_hints, hint_steps
from manche.engine.cards import run_length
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
            assert step.move is None and "cannot be won" in step.reason
    assert verdicts >= {"winnable", "unwinnable"}


def test_the_coach_owns_up_to_not_knowing(monkeypatch):
    monkeypatch.setattr("manche.coach.hints._OPEN_NODES", 1)
    (step,) = hint_steps(deal("dover", 4))
    assert step.move is None and "does not know" in step.reason


def test_with_nothing_to_do_the_hint_is_to_draw():
    found = hint(sketch("dieppe", "KC|KC|KD|KD|KH|KH|KS|KS", stock="5C 6C"))
    assert ([str(move) for move in found.moves], found.reason) == (
        ["d"],
        "Nothing better on the table: draw",
    )


def holds(reason, before, move, after):
    """Checks a reason against the positions alone."""
    moved = before.cards_moved(move)[0].name
    source = after.cards_at(move.source)
    covered = before.cards_at(move.source)[-1:] != source[-1:] or move.place is None
    on_top = source[-1].name if source and covered else None
    claims = {
        r"Nothing better on the table: draw": lambda: str(move) == "d",
        r"Wins the game": lambda: after.status == "won",
        r"Puts the (.+) on a foundation": lambda card: card == moved and move.target == "f",
        r"Empties pile (\d+)": lambda pile: before.cards_at(pile) and not after.cards_at(pile),
        r"(?:Frees|Uncovers) the (.+?)(?:, to build on)?": lambda card: card == on_top,
        r"Takes the (.+) off .*waste.*": lambda card: card == moved and move.source[0] == "w",
        r"Leaves pile (\d+) in order": lambda pile: run_length(after.cards_at(pile)) == len(source),
        r"Takes the (.+) out of pile \d+, onto the (.+)": lambda card, base: (
            (card, base) == (moved, before.cards_at(move.target)[-1].name)
        ),
    }
    for pattern, check in claims.items():
        if claim := re.fullmatch(pattern, reason):
            return check(*claim.groups())
    raise AssertionError(f"Unknown reason: {reason}")


@pytest.mark.parametrize(("game", "number"), [("dieppe", 2), ("dover-classic", 42), ("dover", 4)])
def test_every_reason_is_true(game, number):
    kinds = set()
    for position, found in hinted_positions(deal(game, number)):
        steps = hint_steps(position)
        assert tuple(step.move for step in steps) == found.moves
        assert any(found.reason.startswith(step.reason) for step in steps)
        for step in steps:
            reached = position.play(step.move)
            assert holds(step.reason, position, step.move, reached), step
            kinds.add(step.reason.split()[0])
            position = reached
    assert len(kinds) >= 3
