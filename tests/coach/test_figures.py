"""A review's figures, on games where an estimate alone goes far wrong."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from manche import Move, Record, chance, deal, hint, read_record, safe_moves, solve
from manche.coach.chance import Estimate
from manche.coach.hints import hint_moves
from manche.coach.mistakes import Judgement, Trial, assemble, assess, confirm, judge
from manche.coach.rollouts import Comparison
from manche.coach.sketch import Sketch, Suspect, sketch
from manche.coach.stories import story
from manche.engine.moves import DRAW
from manche.solver.counting import obstacle


@cache
def game(name):
    return read_record((Path(__file__).with_name("games") / f"{name}.txt").read_bytes())


@cache
def sketched(name):
    return sketch(game(name))


def suspect(record, move):
    position = record.positions()[move - 1]
    return Suspect(move, position, record.moves[move - 1], hint_moves(position))


@pytest.mark.parametrize(
    ("name", "move"),
    [
        ("dover-classic-104-tidy", 81),
        ("dover-classic-108-tidy", 75),
        ("dieppe-102-tidy", 111),
        ("dieppe-102-tidy", 119),
    ],
)
def test_a_move_that_cost_nothing_is_cleared(name, move):
    assert confirm(suspect(game(name), move)).story is None


@pytest.mark.parametrize(
    ("name", "move", "won"),
    [
        ("dieppe-102-tidy", 119, 1),
        ("dover-classic-104-tidy", 83, 0.85),
        ("dover-classic-109-sleepy", 102, 0.6),
    ],
)
def test_the_chance_sees_long_lines_that_clear_the_table(name, move, won):
    assert chance(game(name).positions()[move]) == pytest.approx(won, abs=0.15)


def test_the_graph_agrees_with_the_mistakes_and_the_proofs():
    record = game("dover-classic-104-tidy")
    first = sketched("dover-classic-104-tidy")
    repeats = [confirm(suspect(record, move)) for move in (89, 91)]
    found = assemble(first, repeats)
    assert [mistake.move for mistake in found.mistakes] == [91]  # the fatal one of the two
    for mistake in found.mistakes:
        before, reached = found.chances[mistake.move - 1 : mistake.move + 1]
        assert before == mistake.better_chance
        assert reached is None or reached == pytest.approx(mistake.played_chance + mistake.luck)
        assert record.moves[mistake.move - 1] == DRAW or not mistake.luck
    assert set(found.chances[98:]) == {0}
    hidden = found.chances[:91]
    assert 0 < min(hidden) <= max(hidden) < 1
    verdicts = ["unwinnable"] * len(found.chances)
    assert found.with_proofs(verdicts).chances == tuple(each or 0 for each in found.chances)


def test_a_loss_that_holds_for_every_order_of_the_stock_has_no_chance():
    start = next(p for n in range(1, 500) if obstacle(p := deal("dover-classic", n)))
    assert chance(start) == 0
    found = assess(Record(start, None, (DRAW,) * 3))
    assert (found.chances, found.mistakes, found.luck) == ((0,) * 4, (), 0)


def test_the_graph_stays_level_at_sound_moves():
    record, found = game("dover-classic-104-tidy"), assemble(sketched("dover-classic-104-tidy"))
    for index, move in enumerate(record.moves[:90]):
        assert move == DRAW or found.chances[index + 1] == found.chances[index]
    # The hints win over 85% of their games from each of these.
    assert min(found.chances[at] for at in (0, 3, 10, 16, 47, 67)) > 0.75


def made_up(chances, draws=None, suspects=()):
    """A sketch with these estimates. `draws` has those of the positions that were drawn from."""
    drawn = {index: Estimate(50, each, each) for index, each in (draws or {}).items()}
    return Sketch(tuple(Estimate(50, c, c) for c in chances), drawn, (), suspects, 100, ())


def test_luck_does_not_hand_back_an_estimates_error():
    drawing = suspect(game("twenty-draws"), 1)
    first = made_up([0.9, 0.91], {0: 0.1}, (drawing,))
    assert (assemble(first).pending, assemble(first).luck) == (drawing, 0.81)
    found = assemble(first, [Trial(drawing, Comparison(0.9, 0.9, False), None)])
    assert (found.pending, found.mistakes, found.luck) == (None, (), 0.01)
    # Nor does noise add up: every move seems to cost a little, and so does every other draw.
    draws = dict.fromkeys(range(1, 17, 4), 0.6) | dict.fromkeys(range(3, 17, 4), 0.8)
    noisy = assemble(made_up([0.9, 0.7] * 9, draws))
    assert (set(noisy.chances), noisy.luck) == ({0.8}, 0)


def test_many_small_costs_are_not_bad_luck():
    found = assemble(made_up([0.9, 0.8, 0.7, 0.6], {0: 0.8, 1: 0.7, 2: 0.6}))
    assert (found.chances, found.luck) == ((0.9, 0.8, 0.7, 0.6), 0)


def test_where_cards_move_singly_a_move_in_doubt_gets_one_thorough_trial():
    doubted = replace(suspect(game("dover-classic-104-tidy"), 81), move=1, fall=0.05)
    first, unclear = made_up([0.6, 0.55], suspects=(doubted,)), Comparison(0.6, 0.5, False)
    trials = [Trial(doubted, unclear, None)]
    assert (again := assemble(first, trials).pending) == replace(doubted, thorough=True)
    assert assemble(first, [*trials, Trial(again, unclear, None)]).pending is None
    assert assemble(replace(first, proved=(1.0,)), trials).pending is None  # that game was won


def test_the_graph_falls_at_a_grave_repeat_that_is_not_listed():
    one = suspect(game("twenty-draws"), 1)
    other, told = replace(one, move=2), story(one.position, DRAW, one.line)
    trials = [Trial(one, Comparison(0.9, 0.4, True), told)]
    trials.append(Trial(other, Comparison(0.9, 0.1, True), told))
    found = assemble(made_up([0.9, 0.4, 0.1]), trials)
    assert [mistake.move for mistake in found.mistakes] == [2]
    assert found.chances[0] == 0.9 > found.chances[2] + 0.7


def test_a_proved_loss_and_a_line_that_the_hints_missed_both_show_at_once():
    assert assemble(made_up([0.2, 0.3, 0.95, 0])).chances == (0.25, 0.25, 0.95, 0)


def test_figures_that_were_shown_stay_when_the_next_move_is_tried():
    one, other = (suspect(game("dieppe-102-sleepy"), move) for move in (1, 139))
    other, told = replace(other, move=2), story(one.position, DRAW, one.line)
    trials = [Trial(one, Comparison(0.8, 0.5, True), told)]
    trials.append(Trial(other, Comparison(0.6, 0.4, True), told))
    found = assemble(made_up([0.9, 0.6, 0.2], suspects=(one, other)), trials)
    assert found.chances == (0.8, 0.5, 0.3)
    assert [mistake.cost for mistake in found.mistakes] == [0.3, 0.2]


def test_a_recovery_between_two_mistakes_shows():
    one, other = (suspect(game("dieppe-102-sleepy"), move) for move in (1, 139))
    other, told = replace(other, move=4), story(one.position, DRAW, one.line)
    trials = [Trial(one, Comparison(0.9, 0.5, True), told)]
    trials.append(Trial(other, Comparison(0.75, 0.25, True), told))
    found = assemble(made_up([0.9, 0.4, 0.4, 0.6, 0.1]), trials)
    assert found.chances == (0.9, 0.5, 0.5, 0.75, 0.25)


def test_a_lone_card_into_another_space_changes_nothing():
    start = deal("dieppe", 1)
    lone, second, *others = start.tableau
    position = replace(start, tableau=(lone[:1], (), *others), wastes=((*lone[1:], *second),))
    assert judge(position, Move("1", "2")) == Judgement(0, good=False, changes_nothing=True)


@pytest.mark.parametrize("name", ["dieppe-101-random", "twenty-draws", "dover-112-sleepy"])
def test_aimless_play_is_inaccurate_even_if_it_loses_nothing(name):
    assert sketched(name).accuracy < (45 if "sleepy" in name else 35)


def test_a_winner_is_shown_where_the_moves_over_par_went():
    record, found = game("dover-112-sleepy"), sketched("dover-112-sleepy")
    shortest = solve(record.start, nodes=10**6, shortest=True).moves
    assert sum(detour.wasted for detour in found.detours) == len(record.moves) - len(shortest)
    assert found.detours[0].wasted == max(detour.wasted for detour in found.detours) > 5


def test_dovers_accuracy_is_a_scale_that_goes_on_after_the_loss():
    record = game("dover-106-sleepy")
    scores = [sketch(replace(record, moves=record.moves[:n])).accuracy for n in (25, 26, 60)]
    assert 100 > scores[0] > scores[1] > scores[2] > 0


def test_with_foundations_a_move_there_and_back_is_wasted_and_a_hint_is_not():
    start = deal("dieppe", 1)
    line = hint(start).moves
    assert sketch(Record(start, 1, line)).detours == ()
    positions = game("dieppe-101-random").positions()
    at, there = next(
        (position, move)
        for position in positions
        for move in position.legal_moves()
        if Move(move.target, move.source, move.count) in position.play(move).legal_moves()
        and not safe_moves(position)
    )
    found = sketch(Record(at, None, (there, Move(there.target, there.source, there.count))))
    assert [(each.first, each.last, each.wasted) for each in found.detours] == [(1, 2, 2)]
    assert found.accuracy <= 50
