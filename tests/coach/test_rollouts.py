import random
from dataclasses import replace

import pytest

from manche import GAMES, Rules, deal
from manche.coach.chance import arrangement
from manche.coach.hints import hint_moves
from manche.coach.rollouts import compare
from manche.engine.moves import DRAW
from manche.engine.position import replay
from manche.solver.budget import never
from manche.solver.weighing import roll_out, weigh

SMALL = Rules(name="small", decks=1, ranks=7, piles=3)
VARIED = [
    GAMES["dieppe"],
    GAMES["dover-classic"],
    SMALL,
    Rules(name="wide", decks=2, ranks=6, piles=10, pile_depth=2, wastes=2, spaces="none"),
    Rules(name="singles", decks=1, piles=5, wastes=3, move_runs=False),
]


def after_draws(rules, number, draws):
    return replay(deal(rules, number), [DRAW] * draws)


@pytest.mark.parametrize("rules", VARIED, ids=lambda rules: rules.name)
def test_the_kernel_plays_the_very_games_that_the_hints_do(rules):
    for number in range(1, 7):
        start = after_draws(rules, number, number)
        position = start.play(DRAW)
        while position.stock:
            position = replay(position, hint_moves(position))
        ending = roll_out(start)[0]
        assert (arrangement(ending), ending.foundations) == (
            arrangement(position),
            position.foundations,
        )


@pytest.mark.parametrize("rules", VARIED, ids=lambda rules: rules.name)
def test_the_order_of_the_piles_changes_nothing(rules):
    position = after_draws(rules, 2, 5)
    mirrored = replace(position, tableau=position.tableau[::-1])
    assert weigh(mirrored, 8) == weigh(position, 8)
    assert len({arrangement(replay(each, hint_moves(each))) for each in (position, mirrored)}) == 1


def test_a_draw_buries_even_a_card_that_was_safe_to_put_up():
    position = after_draws(replace(SMALL, ranks=5), 1, 0)
    ace = next(card for card in position.stock if card.rank == 1)
    rest = [card for card in position.stock if card != ace]
    covered = roll_out(replace(position, wastes=((ace,),), stock=(rest.pop(),)))[0]
    assert covered.wastes[0][0] == ace


def test_a_position_is_no_better_than_itself_and_the_stocks_order_is_unseen():
    position = after_draws(SMALL, 3, 8)
    found = compare(position, position, never)
    assert found.better == found.played and not found.clear
    shuffled = position.view().sample(random.Random(1))
    assert compare(shuffled, shuffled, never) == found
