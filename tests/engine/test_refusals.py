"""Whatever is refused is refused with its cause."""

import re
from dataclasses import replace

import pytest

from manche import GAMES, IllegalMoveError, MancheError, Move, NotationError, Position, Rules, deal
from manche.engine.errors import PositionError, RulesError
from support.positions import sketch

DIEPPE = sketch("dieppe", "KD 9H 8S|7C|AD|2C 5H|9C", ["4D 3S"], foundations="2H 7S")
DOVER = sketch("dover", "KD 9H 8S|7C|TD")
CLASSIC = sketch("dover-classic", "9H 8S|TC", ["4D", "", "5C"], stock="KD")
TOP_ONLY = "only a pile's top card moves"


@pytest.mark.parametrize(
    ("position", "move", "why"),
    [
        (DIEPPE, "4-2", "Only a 6 goes on the 7 of clubs"),
        (DIEPPE, "2-5", "Only an 8 goes on the 9 of clubs"),
        (DIEPPE, "2-3", "Nothing goes on the Ace of diamonds"),
        (DIEPPE, "2-f", "Foundations are built in suit, and no Ace of clubs has gone up"),
        (CLASSIC, "1-f", "A foundation starts with an Ace, not the 8 of spades"),
        (CLASSIC, "1-2x2", f"The 9 of hearts is covered: in Dover Classic {TOP_ONLY}"),
        (CLASSIC, "9H-2", f"The 9 of hearts is covered: in Dover Classic {TOP_ONLY}"),
        (DIEPPE, "4-f", "On a foundation the 5 of hearts goes only on the 4 of hearts"),
        (DIEPPE, "1-fx2", "Cards go to a foundation one at a time"),
        (DIEPPE, "1-6x3", "The King of diamonds is covered: only a descending run moves together"),
        (DIEPPE, "1-6x4", "Pile 1 has 3 cards"),
        (DIEPPE, "1.1-6", "In Dieppe a covered card cannot leave its pile alone"),
        (DIEPPE, "w-6x2", "Only the top card of a waste plays"),
        (DIEPPE, "1-w", "Nothing moves onto a waste"),
        (DIEPPE, "f-1", "Nothing leaves a foundation"),
        (DIEPPE, "1-1", "A card must move to another pile"),
        (DIEPPE, "6-1", "Pile 6 is empty"),
        (DIEPPE, "1-9", "There is no pile 9: the piles are 1 to 8"),
        (DIEPPE, "d", "The stock is empty, and there is no redeal"),
        (DOVER, "1-4", "In Dover an empty pile stays empty"),
        (DOVER, "1-3x2", "In Dover cards move one at a time"),
        (DOVER, "1-f", "Dover has no foundations"),
        (DOVER, "w-1", "Dover has no waste"),
        (DOVER, "d", "Dover has no stock"),
        (DOVER, Move("1", "3", place=3), "A top card is written without its place"),
        (CLASSIC, "1-3", "In Dover Classic only a waste card fills an empty pile"),
        (CLASSIC, "w2-3", "Waste 2 is empty"),
        (CLASSIC, Move("d", "3"), "Cards from the stock go only to the waste"),
        (sketch("dover", "9H|8S"), "2-1", "The game is already won"),
    ],
)
def test_an_illegal_move_gets_its_rule(position, move, why):
    with pytest.raises(IllegalMoveError) as refused:
        position.play(move)
    assert str(refused.value) == why


@pytest.mark.parametrize("move", [None, 3, ["d"], b"d", "", "north"])
def test_what_is_not_a_move(move):
    with pytest.raises(NotationError):
        DIEPPE.play(move)


@pytest.mark.parametrize(
    ("game", "fields", "cause"),
    [
        ("dieppe", {"decks": 3}, "decks must be a whole number from 1 to 2"),
        ("dieppe", {"decks": True}, "decks must be a whole number"),
        ("dieppe", {"ranks": 1}, "ranks must be a whole number from 2 to 13"),
        ("dieppe", {"piles": 11}, "piles must be a whole number from 2 to 10"),
        ("dieppe", {"pile_depth": 3.0}, "pile_depth must be a whole number from 1 to 13"),
        ("dieppe", {"wastes": "1"}, "wastes must be a whole number from 0 to 3"),
        ("dieppe", {"move_runs": 1}, "move_runs must be true or false"),
        ("dieppe", {"goal": "foundation"}, 'Did you mean "foundations"?'),
        ("dieppe", {"spaces": []}, "The choices are: any, waste, none"),
        ("dieppe", {"name": ""}, "name must be text"),
        ("dieppe", {"name": "a\x1b[2J"}, "name cannot hold control characters"),
        ("dieppe", {"wastes": 0}, "only 24 of 104 are dealt"),
        ("dieppe", {"move_runs": False, "move_buried": True}, "cannot go with foundations"),
        ("dover", {"wastes": 1}, "wastes need foundations"),
        ("dover", {"deal_to_foundations": True}, "deal_to_foundations needs foundations"),
        ("dover", {"move_runs": True}, "move_buried cannot go with move_runs"),
        ("dover", {"opening_draw": True}, "opening_draw needs a waste"),
        ("dover", {"spaces": "waste"}, "spaces = waste needs a waste"),
    ],
)
def test_impossible_rules(game, fields, cause):
    with pytest.raises(RulesError, match=re.escape(cause)):
        replace(GAMES[game], **fields)


def test_a_game_is_found_however_it_is_spelt_or_the_nearest_is_named():
    assert deal("Dover Classic", 1) == deal("dover_classic", 1) == deal("dover-classic", 1)
    with pytest.raises(RulesError, match='Did you mean "dieppe"'):
        deal("diepe", 1)


def changed(game, **areas):
    return game, deal(game, 1).to_dict() | areas


STOCK = deal("dieppe", 1).to_dict()["stock"]


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        (changed("dieppe", wastes=[["7H"]]), "There is a third 7 of hearts"),
        (changed("dieppe", stock=STOCK[2:]), "Cards are missing: AC 7C"),
        (changed("dieppe", stock=[]), "and 68 more"),
        (changed("dieppe", foundations=["AC"] * 3), "There are 3 foundations of clubs"),
        (changed("dieppe", wastes=[[], []]), "Dieppe has 1 waste, not 2"),
        (changed("dieppe", stock="AC 7C"), "stock must be a list of cards"),
        (changed("dieppe", waste=[]), 'Did you mean "wastes"?'),
        (changed("dover", tableau=[["9H"]] * 8), "There is a second 9 of hearts"),
        (changed("dover", tableau=[["9H"]]), "Dover has 8 piles, not 1"),
        (changed("dover", tableau=[[]] * 8), "The position has no cards"),
        (changed("dover", stock=["4H"]), "Dover has no stock"),
        (changed("dover", foundations=["AC"]), "Dover has no foundations"),
        ((Rules(ranks=5, piles=2), {"tableau": [["9H"], []]}), "its top rank is 5"),
        (("dover", None), "A position is a mapping"),
    ],
)
def test_impossible_positions(layout, cause):
    with pytest.raises(PositionError, match=re.escape(cause)):
        Position.from_dict(*layout)


def test_a_message_never_holds_a_control_character():
    assert str(MancheError("a\x1b[2J\nb")) == r"a\x1b[2J\nb"
