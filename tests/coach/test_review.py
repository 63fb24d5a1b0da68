import pickle
import random
from concurrent.futures import CancelledError
from dataclasses import replace
from functools import cache
from itertools import permutations
from pathlib import Path

import pytest

from manche import GAMES, MancheError, Record, chance, deal, hint, read_record, review
from manche.coach.chance import is_rough
from manche.coach.hints import follow_hints
from manche.coach.mistakes import assemble, assess, confirm, judge
from manche.coach.retry import retry_from
from manche.coach.sketch import sketch
from manche.engine.moves import DRAW

LOST = Path(__file__).parents[1] / "fixtures" / "lost"
SMALL = replace(GAMES["dieppe"], name="small", decks=1, ranks=7, piles=3)


@cache
def lost(number):
    record = read_record((LOST / f"dieppe-{number}-lost.txt").read_bytes())
    return record, assess(record)


def shuffled(position, seed, keep=0):
    rest = list(position.stock[keep:])
    random.Random(seed).shuffle(rest)
    return replace(position, stock=(*position.stock[:keep], *rest))


def win_rate(positions):
    ends = [follow_hints(position).status == "won" for position in positions]
    return sum(ends) / len(ends)


def only_drawing(start, draws):
    return Record(start, None, (DRAW,) * draws)


@pytest.mark.parametrize(
    ("rules", "draws"), [(GAMES["dieppe"], 18), (GAMES["dover-classic"], 18), (SMALL, 6)]
)
def test_the_chance_is_the_same_for_every_order_of_the_stock(rules, draws):
    position = only_drawing(deal(rules, 3), draws).positions()[-1]
    assert 0.01 < chance(position) < 0.99
    assert chance(position) == chance(shuffled(position, 1)) == chance(position.view())
    assert is_rough(rules) == (rules is SMALL)


def test_the_chance_is_near_what_hints_win():
    record, found = lost(88)
    for kept in (100, 119, 125):
        position = record.positions()[kept]
        rate = win_rate(shuffled(position, seed) for seed in range(16))
        assert [chance(position), found.chances[kept]] == pytest.approx([rate] * 2, abs=0.3)


def test_with_few_cards_unseen_it_is_exact_and_so_is_the_luck():
    doubtful = 0
    for number in range(1, 40):
        start = only_drawing(deal(replace(SMALL, ranks=4), number), 5).positions()[-1]
        orders = [replace(start, stock=order) for order in permutations(start.stock)]
        assert chance(start) == win_rate(orders)
        could_have = [chance(order.play(DRAW)) for order in orders]
        assert assess(only_drawing(start, 1)).luck == could_have[0] - sum(could_have) / 2
        doubtful += len(set(could_have)) > 1
    assert doubtful


def test_with_nothing_hidden_it_is_certain():
    assert (chance(deal("dover", 4)), chance(deal("dover-strict", 1))) == (1, 0)
    assert not is_rough(replace(GAMES["dover"], piles=7))


def test_mistakes_never_depend_on_cards_that_were_not_drawn():
    start = deal(SMALL, 3)
    one, other = (assess(only_drawing(shuffled(start, seed, 14), 14)) for seed in (1, 2))
    assert one == other and one.mistakes
    # Nor is a draw judged by the card that came.
    unlucky = assess(only_drawing(shuffled(start, 3, 13), 14))
    assert unlucky.mistakes == one.mistakes and unlucky.accuracy == one.accuracy < 100


@pytest.mark.parametrize("number", [38, 88])
def test_a_careless_loss_has_mistakes_that_the_puzzles_agree_with(number):
    record, found = lost(number)
    positions, costs = record.positions(), [mistake.cost for mistake in found.mistakes]
    assert len(found.chances) == len(positions) and found.chances[-1] == 0
    assert costs and costs == sorted(costs, reverse=True)
    for mistake in found.mistakes[:1]:
        position = positions[mistake.move - 1]
        assert mistake.line == hint(position).moves and mistake.reason
        assert not judge(position, record.moves[mistake.move - 1]).good
        assert judge(position, mistake.better).good
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_move_that_was_missed_again_and_again_is_one_mistake():
    record = read_record((LOST / "dieppe-drawing-on.txt").read_bytes())
    first = sketch(record)
    again = [each for each in first.suspects if each.line[0] == first.suspects[0].line[0]]
    first, trials = replace(first, suspects=tuple(again)), []
    while suspect := (found := assemble(first, trials)).pending:
        assert not found.mistakes  # none is shown that a worse repeat might displace
        trials.append(confirm(suspect))
    assert len(found.mistakes) == 1 and len(trials) < len(again)
    assert found.mistakes[0].cost == pytest.approx(max(each.found.cost for each in trials))


def test_two_ways_to_one_missed_play_are_one_lesson():
    moves = [mistake.move for mistake in lost(88)[1].mistakes]
    assert len({103, 105, 109} & {*moves}) == 1  # each buried the Queen of spades


@pytest.mark.parametrize("number", [38, 88])
def test_hints_win_from_the_second_try(number):
    record, found = lost(number)
    kept = retry_from(record, found)
    assert 0 < kept < found.mistakes[0].move
    assert follow_hints(record.positions()[kept]).status == "won"


def test_following_the_hints_is_no_mistake_even_in_a_poor_position():
    start = position = lost(88)[0].positions()[119]
    moves = []
    while advice := hint(position):
        for move in advice.moves:
            moves.append(move)
            position = position.play(move)
    found = assess(Record(start, None, tuple(moves)))
    assert (found.mistakes, found.accuracy) == ((), 100)
    assert found.luck == pytest.approx(found.chances[-1] - found.chances[0], abs=0.01)


def test_an_open_games_mistake_is_its_losing_move():
    moves = "4-5 8.2-6 5.1-7 3-4 6.2-3 8.1-5 1.2-3 2.2-6 1-6 5.1-1"
    found = review(read_record(f"game: dover\ndeal: 3\nmoves: {moves}"))
    losing = found.losing_move
    assert [(mistake.move, mistake.cost) for mistake in found.mistakes] == [(losing, 1)]
    assert found.chances == (1,) * losing + (0,) * (11 - losing)
    assert (found.luck, found.retry_from) == (0, losing - 1)


def test_no_second_try_after_a_win_or_where_none_can_win():
    start = deal("dover", 4)
    assert review(Record(start, 4, hint(start).moves)).retry_from is None
    assert review(Record(deal("dover-strict", 1))).retry_from is None


def test_it_can_be_cancelled_and_refuses_what_is_no_record():
    with pytest.raises(CancelledError):
        assess(Record(deal("dieppe", 1)), lambda: True)
    with pytest.raises(MancheError, match="review takes a Record"):
        review(deal("dieppe", 1))
