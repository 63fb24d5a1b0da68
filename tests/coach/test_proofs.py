import random

import pytest

from manche import deal, solve
from manche.coach import proofs
from manche.coach.outlook import outlook
from manche.coach.proofs import prove
from manche.records.record import Record
from manche.solver.solve import Solution
from support.positions import exhaust, small_position


def random_game(start, rng, most=40):
    moves, position = [], start
    while len(moves) < most and (legal := position.legal_moves()):
        moves.append(rng.choice(legal))
        position = position.play(moves[-1])
    return Record(start, None, tuple(moves))


@pytest.fixture(scope="module")
def thrown_away():
    """Small games that were winnable and then lost, each with its losing move."""
    games = []
    for seed in range(500):
        record = random_game(small_position(seed, decks=1, ranks=4), random.Random(seed))
        positions = record.positions()
        if exhaust(positions[-1], 300) is False and exhaust(positions[0], 300):
            truths = [exhaust(position, 3000) for position in positions]
            if None not in truths:
                games.append((record, [bool(truth) for truth in truths].index(False)))
    assert len(games) >= 10
    return games


def test_it_names_the_losing_move_and_one_that_kept_the_win(thrown_away):
    for record, losing in thrown_away:
        found = prove(record)
        assert (found.losing_move, found.rewind_to) == (losing, losing - 1)
        assert found.verdicts.index("unwinnable") == losing and "unknown" not in found.verdicts
        assert exhaust(record.positions()[losing - 1].play(found.better_move), 10**5)
        assert f"Move {losing} ({record.moves[losing - 1]})" in str(
            found.told(lambda _, move: str(move))
        )


def test_without_a_proof_it_gives_the_last_known_win(thrown_away, monkeypatch):
    record, losing = max(thrown_away, key=lambda game: game[1])
    search = proofs.search

    def no_proofs(position, budget, polish):
        solution = search(position, budget, polish)
        return solution if solution.verdict == "winnable" else Solution("unknown")

    monkeypatch.setattr(proofs, "search", no_proofs)
    found = prove(record)
    assert (found.losing_move, found.rewind_to) == (None, losing - 1)
    assert f"last known to be winnable after move {losing - 1}" in str(found.told())


def test_a_deal_that_was_never_winnable():
    found = prove(random_game(deal("dover-strict", 1), random.Random(1)))
    assert (found.losing_move, found.rewind_to) == (None, None)
    assert "never winnable" in str(found.told()) and set(found.verdicts) == {"unwinnable"}


@pytest.mark.parametrize(("played", "says"), [(0, "still be won"), (5, "still"), (None, "was won")])
def test_a_game_that_is_not_lost(played, says):
    start = deal("dover", 4)
    found = prove(Record(start, 4, solve(start, nodes=10**6).moves[:played]))
    assert (found.losing_move, found.rewind_to) == (None, None)
    assert says in str(found.told())


def test_the_outlook_says_when_it_looked_at_the_stock():
    for game, number, answer in (
        ("dieppe", 1, "Yes"),
        ("dover", 4, "Yes"),
        ("dover-strict", 1, "No"),
    ):
        position = deal(game, number)
        text = str(outlook(position).told(position))
        assert text.startswith(answer)
        assert ("looked at the stock" in text) == bool(position.stock)
