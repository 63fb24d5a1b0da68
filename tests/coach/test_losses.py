"""A loss is told only when it is proved, and with a cause that holds."""

import random
import re
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from manche import deal
from manche.coach.losses import proved_loss
from manche.coach.outlook import outlook
from manche.words import english
from support.positions import exhaust, sketch, small_position, wander


def marked(position, reason):
    return [position.cards_at(spot)[index] for spot, index in reason.cards]


def test_dover_deal_3_is_told_lost_at_once():
    position = deal("dover", 3)
    assert proved_loss(position) is None
    for move in [
        "4-5",
        "8.2-6",
        "5.1-7",
        "3-4",
        "6.2-3",
        "8.1-5",
        "1.2-3",
        "2.2-6",
        "1-6",
        "5.1-1",
    ]:
        position = position.play(move)
    found = proved_loss(position)
    assert english(found.fact) == (
        "There are four Queens and only two Kings for them to lie on, so two must each end up at "
        "the bottom of a pile. Only pile 3 can ever be in order with a Queen at the bottom"
    )
    assert (outlook(position).loss, outlook(position).cards) == (found.fact, found.cards)


def test_a_loss_is_told_only_if_every_order_of_the_stock_loses():
    told = Counter()
    for seed in range(400):
        position = small_position(seed)
        found = proved_loss(position)
        assert proved_loss(replace(position, stock=position.stock[::-1])) == found
        if found and len(position.stock) <= 3:
            for stock in set(permutations(position.stock)):
                assert not exhaust(replace(position, stock=stock), 300), position
            told[bool(position.stock)] += 1
    assert told[False] > 50 and told[True] > 2


def can_move(position, spot, index):
    pile = position.cards_at(spot)
    return any(
        move.source == spot and (move.place or len(pile) - move.count + 1) == index + 1
        for move in position.legal_moves()
    )


@pytest.mark.parametrize("game", ["dieppe", "dover-classic", "dover", "dover-puzzle"])
def test_random_play_ends_in_a_loss_whose_cause_holds(game):
    with_cards = 0
    for number in range(1, 9):
        position = deal(game, number)
        while position.stock:
            position = position.play("d")
        position = wander(position, random.Random(number), 8)[-1]
        if not (found := proved_loss(position)):
            continue
        cards = marked(position, found)
        with_cards += bool(cards)
        text = str(found.fact)
        assert all(card.name.split()[0] in text for card in cards) or "down to" in text
        if "A foundation needs" in text:
            (spot, low), (same_spot, high) = found.cards
            assert spot == same_spot and low < high and not can_move(position, spot, high)
            assert cards[0].rank == 1 or (cards[0].rank - 1, cards[0].suit) in position.foundations
        elif "cannot stay on" in text:
            assert cards[0].rank >= cards[1].rank
            assert not any(can_move(position, *place) for place in found.cards)
        elif runs := re.search(r"That takes (\d+) piles, and there are only (\d+)", text):
            ranks = Counter(card.rank for pile in position.tableau for card in pile)
            assert int(runs[1]) == sum(max(n - ranks[rank + 1], 0) for rank, n in ranks.items())
            assert int(runs[2]) == sum(map(bool, position.tableau))
    assert with_cards >= 4


def test_a_loss_that_takes_a_search_marks_the_cards_that_cause_it():
    position = deal("dover", 10**12 + 668)
    found = proved_loss(position)
    assert "Kings, Queens, Jacks, 6s, 5s and 4s cannot be put in order" in str(found.fact)
    assert {card.rank for card in marked(position, found)} == {13, 12, 11, 6, 5, 4}


def test_a_stuck_king_is_told_while_the_stock_is_long():
    position = sketch("dover-classic", "2H KH|3H KH|4C", stock="5C 6C 7C 8C 9C")
    found = proved_loss(position)
    assert english(found.fact) == (
        "Both Kings of hearts can only move to a foundation, but the 2 of hearts or the 3 of "
        "hearts, underneath, must go up first"
    )
    assert found.cards == (("1", 1), ("2", 1), ("1", 0), ("2", 0))
