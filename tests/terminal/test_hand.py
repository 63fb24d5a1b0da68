import random

import pytest

from manche import IllegalMoveError
from manche.engine.moves import PILE_SPOTS, STOCK
from manche.play.gestures import first_index
from manche.terminal.app.hand import Hand, Sent, what_next
from support.positions import sketch, small_position


@pytest.mark.parametrize("seed", range(150))
def test_every_legal_move_can_be_made_by_pointing_at_its_card_and_its_target(seed):
    position = small_position(seed)
    for move in position.legal_moves():
        hand = Hand(position)
        if move.source != STOCK:
            assert hand.press(move.source, first_index(position, move)) is None
            assert move.target in hand.targets
        assert hand.press(STOCK if move.source == STOCK else move.target) == move


@pytest.mark.parametrize("seed", range(60))
def test_any_gestures_give_only_legal_moves_or_refusals(seed):
    rng, position = random.Random(seed), small_position(seed)
    hand = Hand(position)
    for _ in range(300):
        spot = rng.choice([*hand.spots, "w", "f", "d", "10"])
        index = rng.choice([None, *range(len(position.cards_at(spot)))])
        pile, step = rng.choice(PILE_SPOTS[: position.rules.piles]), rng.choice([-1, 1])
        gesture, *arguments = rng.choice(
            [
                *[(hand.press, spot, index), (hand.send, pile, None), (hand.press_cursor,)],
                *[(hand.sideways, step), (hand.vertical, step), (hand.scroll, pile, step)],
            ]
        )
        try:
            move = gesture(*arguments)
        except IllegalMoveError:
            assert hand.source is None
            continue
        if isinstance(move, Sent):
            assert hand.held[0] == move.depth
        elif move:
            position = position.play(move)
            hand.face(position)
        elif hand.source:
            assert hand.held and what_next(hand)


def test_the_target_settles_how_much_of_a_run_moves():
    hand = Hand(sketch("dieppe", "KS 9H 8C 7D|9S|TC", stock="2C"))
    for target, move in [("2", "1-2x2"), ("3", "1-3x3"), ("4", "1-4x3")]:
        hand.drop()
        hand.press("1")
        assert str(hand.press(target)) == move


def test_a_chosen_buried_card_is_never_swapped_for_another():
    hand = Hand(sketch("dover", "6H 2C 9D|7S"))
    hand.press("1", 1)
    with pytest.raises(IllegalMoveError, match="Only a 6 goes on the 7 of spades"):
        hand.press("2")
