"""Automatic play and dead ends, against searches that prune nothing."""

import random
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest

from manche import Card, Position, Rules, deal, safe_moves
from manche.engine import automatic, deadend
from manche.engine.automatic import automatic_moves
from manche.engine.deadend import is_dead_end
from manche.engine.finish import finishing_moves
from manche.engine.position import after
from manche.records.reading import read_record
from support.positions import exhaust, sketch, small_position, small_rules, wander


def notation(moves):
    return " ".join(map(str, moves))


def hard(name):
    path = Path(__file__).parents[1] / "fixtures" / "hard" / f"{name}.txt"
    return read_record(path.read_bytes()).start


def played(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def winnable_positions(start, most=1500):
    """Every position reachable from `start` that can be won; none if there are too many."""
    parents, pending = {start: []}, [start]
    while pending:
        position = pending.pop()
        for move in position.legal_moves():
            if (reached := after(position, move)) not in parents:
                pending.append(reached)
            parents.setdefault(reached, []).append(position)
        if len(parents) > most:
            return set()
    winnable = {position for position in parents if position.status == "won"}
    pending = list(winnable)
    while pending:
        fresh = set(parents[pending.pop()]) - winnable
        winnable |= fresh
        pending += fresh
    return winnable


def test_automatic_play_keeps_every_winnable_position_winnable():
    checked = greed_loses = 0
    for seed in range(150):
        rng = random.Random(seed)
        rules = small_rules(rng, goal="foundations", decks=2, ranks=rng.choice([3, 4]))
        winnable = winnable_positions(wander(deal(rules, seed + 1), rng, 25)[-1])
        for position in winnable:
            moves = safe_moves(position)
            assert played(position, moves) in winnable, (rules, position.to_dict())
            checked += bool(moves)
            ups = (move for move in position.legal_moves() if move.target == "f")
            greed_loses += any(after(position, move) not in winnable for move in ups)
    # The sample must hold positions where sending a card up does lose, or it shows nothing.
    assert checked > 2000 and greed_loses > 20, (checked, greed_loses)


def test_a_card_waits_when_its_twin_may_need_the_foundation_first():
    # The 2C on pile 2 must go first: it covers the Ace that the other needs.
    position = sketch("dieppe", "2C|AC 2C", stock="KD", foundations="AC")
    assert safe_moves(position) == []


def test_a_card_waits_while_a_lower_one_may_need_it_as_a_base():
    aces = "AD AD AH AH AS"
    assert safe_moves(sketch("dieppe", "3C", stock="KD", foundations=f"2C 2C {aces}")) == []
    position = sketch("dieppe", "3C", stock="KD", foundations=f"2C 2C {aces} AS")
    assert notation(safe_moves(position)) == "1-f"


def test_the_finish_picks_the_twin_that_wins():
    rules = Rules(ranks=2, piles=2, spaces="none", move_runs=False)
    done = ["2D", "2D", "2H", "2H", "2S", "2S", "AC"]
    position = Position.from_dict(rules, {"tableau": [["2C"], ["AC", "2C"]], "foundations": done})
    assert position.play("1-f").status == "lost"
    assert notation(safe_moves(position)) == "2-f 2-f 1-f"


def nearly_sorted(rng):
    """A position with no stock, in which foundation moves alone win about half the time."""
    rules = Rules(decks=rng.choice([1, 2, 2, 2]), ranks=rng.randint(2, 5), piles=rng.randint(2, 4))
    lag, noise = rng.choice([1, 3, 5]), rng.choice([1, 1.2, 1.6])
    pack = [
        (rank + deck * lag * rng.random() + rng.random() * noise, Card(rank, suit))
        for rank in range(1, rules.ranks + 1)
        for suit in "CDHS"
        for deck in range(rules.decks)
    ]
    piles = [[] for _ in range(rules.piles + 1)]
    for _, card in sorted(pack, reverse=True):
        rng.choice(piles).append(card)
    return Position.from_dict(rules, {"tableau": piles[1:], "wastes": piles[:1]})


def test_the_finish_is_found_exactly_when_foundation_moves_alone_win():
    @cache
    def wins(position):
        ups = [move for move in position.legal_moves() if move.target == "f"]
        return position.status == "won" or any(wins(after(position, move)) for move in ups)

    rng, answers = random.Random(1), []
    for _ in range(600):
        position = nearly_sorted(rng)
        answers.append(wins(position))
        for moves in (safe_moves(position), finishing_moves(position)):
            assert (played(position, moves).status == "won") == answers[-1], position.to_dict()
    assert 100 < sum(answers) < 500


def test_twins_that_have_nothing_to_do_with_each_other_do_not_multiply_the_search():
    start = hard("slow-finish")
    for position in (start, *map(start.play, start.legal_moves())):
        assert finishing_moves(position, automatic.QUICK) == []


def test_the_finish_says_when_its_budget_does_not_tell():
    position = hard("slower-finish")
    assert finishing_moves(position, automatic.QUICK) is None
    assert finishing_moves(position, 10 * automatic.QUICK) == []


def test_a_table_makes_a_finish_whole_or_not_at_all():
    rng, cut_short = random.Random(2), 0
    for _ in range(200):
        position = nearly_sorted(rng)
        exact, hurried = safe_moves(position), automatic_moves(position, budget=10)
        assert automatic_moves(position) == exact
        assert hurried in (exact, automatic_moves(position, budget=0))
        cut_short += hurried != exact
    assert cut_short > 5


@pytest.mark.parametrize("game", ["dover", "dover-full"])
def test_without_foundations_nothing_is_automatic(game):
    assert safe_moves(deal(game, 1)) == []


def test_a_dead_end_is_never_claimed_of_a_winnable_position():
    claims = 0
    for seed in range(500):
        for position in wander(small_position(seed), random.Random(seed), 30)[::3]:
            if is_dead_end(position):
                claims += 1
                assert position.legal_moves()
                assert exhaust(position, 10**5) is False, (position.rules, position.to_dict())
    assert claims > 50


def progress(position):
    """Counts that no move can restore once they have changed."""
    rules = position.rules
    steps = [a.rank - b.rank for pile in position.tableau for a, b in pairwise(pile)]
    faults = sum(step <= 0 if rules.move_buried else step != 1 for step in steps)
    dead_piles = 0 if rules.spaces == "any" else position.tableau.count(())
    return position.foundations, position.wastes, faults, dead_piles, position.status == "won"


def goes_nowhere(start, most=300):
    """Whether no reachable position shows progress; None if there are too many."""
    seen, pending = {start}, [start]
    while pending and len(seen) < most:
        position = pending.pop()
        if progress(position) != progress(start):
            return False
        fresh = [p for p in map(position.play, position.legal_moves()) if p not in seen]
        seen.update(fresh)
        pending += fresh
    return None if pending else True


def test_a_dead_end_is_exactly_a_position_from_which_nothing_changes_for_good():
    answers = []
    for seed in range(700):
        rng = random.Random(seed)
        rules = small_rules(rng, ranks=rng.randint(3, 8), piles=rng.randint(3, 6))
        for position in wander(deal(rules, seed + 1), rng, 60)[::4]:
            if position.legal_moves() and (expected := goes_nowhere(position)) is not None:
                assert is_dead_end(position, deadend.THOROUGH) is expected, position
                answers.append(expected)
                if expected:
                    break
    assert 100 < sum(answers) < len(answers) - 100


def test_runs_that_only_swap_places_need_no_search():
    start = hard("slow-deadend")
    for position in (start, *map(start.play, start.legal_moves())):
        assert is_dead_end(position, budget=0) is True


def test_a_dead_end_too_large_for_a_move_is_left_to_a_larger_budget():
    position = sketch("dover", "2C KC QC JC TC 9C|3D KD QD JD TD 9D|4H KH QH JH|5S KS QS")
    assert is_dead_end(position) is None
    assert is_dead_end(position, deadend.THOROUGH) is True


KINGS = "|KC|KC|KD|KD|KH|KH"


@pytest.mark.parametrize(
    ("position", "stuck"),
    [
        (sketch("dieppe", "AC 9H 8S|AD 9C" + KINGS, ["5D"]), True),
        (sketch("dieppe", "AC 9H 8S|AD 9C" + KINGS, ["5D"], stock="5H"), False),
        (sketch("dieppe", "AC 9H 8S|AD 9C" + KINGS, ["7D"]), False),
        # Splitting the run uncovers the 9 of hearts, which can go up.
        (sketch("dieppe", "AC 9H 8S|AD 9C" + KINGS, ["5D"], foundations="8H"), False),
        # A space takes the waste's card.
        (sketch("dieppe", "AC 9H 8S|" + KINGS, ["5D"]), False),
        (sketch("dover-classic", "AC 9H 8S|AD 9C|KS|KS"), True),
        (sketch("dover", "2C 9H 8S|2D 9C"), True),
        (sketch("dover", "2C 9H 8S|2D 9C|3H"), False),
        (sketch("dover", "2C 9H|2D 9C"), False),  # lost outright
        (sketch("dover", "9H 8S|9C"), False),  # won
    ],
)
def test_dead_ends(position, stuck):
    assert is_dead_end(position) == stuck
