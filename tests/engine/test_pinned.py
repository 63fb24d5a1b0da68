"""Values that must never change: a deal number means the same cards for ever."""

import hashlib

import pytest

from manche import GAMES, NotationError, deal
from manche.engine.deals import read_deal_number

NUMBERS = (1, 2, 31999, 32000, 2**53 + 1, 10**20 - 1)
# A digest of the deals above, and how many lines of 1, 2 and 3 moves there are in deal 1.
PINNED = {
    "dieppe": ("cb67b7270c86fa3c", [4, 18, 91]),
    "dieppe-classic": ("a452fd396851c3ab", [5, 26, 140]),
    "dover": ("fa9488cb73450584", [9, 74, 553]),
    "dover-full": ("ef8e6738bc3e7fc2", [27, 721, 19126]),
    "dover-puzzle": ("fa9488cb73450584", [5, 20, 50]),
    "dover-classic": ("e31078c09b729cfe", [7, 43, 248]),
    "dover-strict": ("fa9488cb73450584", [9, 74, 553]),
}


def lines(position, depth):
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(lines(position.play(m), depth - 1) for m in moves)


@pytest.mark.parametrize("game", GAMES)
def test_deals_and_move_trees(game):
    deals = repr([deal(game, number).to_dict() for number in NUMBERS])
    counts = [lines(deal(game, 1), depth) for depth in (1, 2, 3)]
    assert (hashlib.sha256(deals.encode()).hexdigest()[:16], counts) == PINNED[game]


@pytest.mark.parametrize(("number", "first"), [(1, "3D 5H JC KH"), (32000, "KH 9H TD 6D")])
def test_the_first_cards_from_each_generator(number, first):
    assert [str(pile[0]) for pile in deal("dieppe", number).tableau[:4]] == first.split()


@pytest.mark.parametrize("text", ["12345", "#12,345", "12 345", " 12\u00a0345 ", "12_345"])
def test_a_deal_number_as_people_write_it(text):
    assert read_deal_number(text) == 12345


@pytest.mark.parametrize(
    "number", [0, -1, 10**20, 1.0, True, None, "", "1.5", "12,34", "1e3", "٣", "9" * 5000]
)
def test_what_is_not_a_deal_number(number):
    with pytest.raises(NotationError, match="is not a deal number"):
        deal("dieppe", number)


def test_a_number_too_long_to_print_is_refused_all_the_same():
    with pytest.raises(NotationError, match="is not a deal number"):
        deal("dieppe", 10**5000)
