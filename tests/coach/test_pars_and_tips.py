from dataclasses import replace
from itertools import pairwise

import pytest
from habits import habits_for
from make_tips import measured, trial_for
from simple_player import plays

from manche import GAMES, deal, solve
from manche.coach.book import book_deals, par_of
from manche.coach.outlook import short_win
from manche.coach.tips import tips

PLAYABLE = [name for name, rules in GAMES.items() if book_deals(rules)]


@pytest.mark.parametrize("game", PLAYABLE)
def test_every_book_deal_has_a_par_that_a_win_reaches(game):
    rules, numbers = GAMES[game], book_deals(GAMES[game])
    assert all(par_of(rules, number) for number in numbers[::25] + numbers[-1:])
    par = par_of(rules, numbers[-1])
    assert par.moves <= len(short_win(deal(rules, numbers[-1]))) <= par.moves * 1.1


@pytest.mark.parametrize("game", ["dover", "dover-puzzle", "dover-full"])
def test_a_proved_par_is_the_shortest_win(game):
    checked = 0
    for number in book_deals(GAMES[game])[::60]:
        found = solve(deal(game, number), nodes=200_000, shortest=True)
        if found.shortest:
            assert par_of(GAMES[game], number) == (len(found.moves), True)
            checked += 1
    assert checked >= 5


def test_other_deals_and_house_rules_have_no_par_or_tips():
    dover, house = GAMES["dover"], replace(GAMES["dover"], piles=7)
    number = book_deals(dover)[0]
    assert par_of(dover, 1) is par_of(dover, None) is par_of(house, number) is None
    assert par_of(replace(dover, name="mine"), number) == par_of(dover, number)
    assert tips(house) == tips(GAMES["dover-strict"]) == []


@pytest.mark.parametrize("game", PLAYABLE)
def test_each_game_has_tips_that_are_habits_with_a_gain(game):
    found = tips(GAMES[game])
    assert {"dover-puzzle": 2}.get(game, 5) <= len(found) <= 6
    assert {tip.habit for tip in found} <= {habit.name for habit in habits_for(GAMES[game])}
    for tip in found:
        assert tip.won > tip.without and f"Wins {tip.won:.0%}" in str(tip.fact)


def test_the_tool_finds_the_best_tip_again_in_a_short_trial():
    dover = GAMES["dover"]
    again = measured(dover, trial_for(dover)._replace(deals=150))
    assert tips(dover)[0].habit in [tip.habit for tip in again]


def test_the_simple_player_puts_up_an_ace_that_it_has_just_drawn():
    steps = [*plays(deal("dieppe", 1), [], seed=1, most_moves=100)]
    answers = [
        str(answer)
        for (move, reached), (answer, _) in pairwise(steps)
        if str(move) == "d" and reached.wastes[0][-1].rank == 1
    ]
    assert answers and set(answers) == {"w-f"}
