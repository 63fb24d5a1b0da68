"""Each sentence of the two rule texts, by its number there, has a test or is a contradiction."""

import random
import re
from itertools import product

import pytest

from manche import GAMES, Card, IllegalMoveError, Position, Rules, deal, safe_moves
from support.positions import exhaust, sketch, wander
from support.reference import FOLDER

COVERED = {"dieppe": set(), "dover": set()}
# docs/rules.md gives our reading of each, and the last tests here hold us to it.
CONTRADICTIONS = {"dieppe": {38}, "dover": {1, 14, 19, 20, 24}}
STATE_NO_RULE = {"dieppe": set(), "dover": {27}}
PACK = [Card(rank, suit) for rank in range(1, 14) for suit in "CDHS"]


def covers(game, *sentences):
    COVERED[game].update(sentences)
    return lambda test: test


def legal(position):
    return {str(move) for move in position.legal_moves()}


def cards(position):
    return sorted(card for pile in (*position.tableau, position.stock) for card in pile)


@pytest.mark.parametrize("game", COVERED)
def test_no_sentence_is_missed(game):
    path = FOLDER.parent / "rules-as-given" / f"{game}.txt"
    if not path.exists():
        pytest.skip("the rule texts are not beside this checkout")
    lines = path.read_text(encoding="utf-8").splitlines()
    parts = [part for line in lines for part in re.split(r"(?<=\.) (?=[A-Z])", line.strip())]
    numbers = set(range(1, sum(part.endswith(".") for part in parts) + 1))
    assert COVERED[game] | CONTRADICTIONS[game] | STATE_NO_RULE[game] == numbers


@covers("dieppe", 2, 4, 5, 6, 7, 8, 9, 10, 11, 12)
def test_dieppe_deal():
    for number in range(1, 20):
        position = deal("dieppe", number)
        assert cards(position) == sorted(PACK * 2)
        assert [len(pile) for pile in position.to_dict()["tableau"]] == [3] * 8
        assert (len(position.stock), position.wastes, position.foundations) == (80, ((),), ())


@covers("dieppe", 1, 3, 13, 36)
def test_dieppe_is_won_when_the_last_of_104_cards_is_on_eight_foundations():
    piles = [[rank + suit for rank in "KQJT98765432A"] for suit in "CDHS" * 2]
    position = Position.from_dict("dieppe", {"tableau": piles})
    for pile, _ in product(range(1, 9), range(13)):
        assert position.status == "playing"
        position = position.play(f"{pile}-f")
    assert position.status == "won"
    assert position.to_dict()["foundations"] == ["KC", "KC", "KD", "KD", "KH", "KH", "KS", "KS"]


@covers("dieppe", 17, 18, 19, 25, 28)
def test_a_foundation_takes_an_ace_or_the_next_card_of_its_suit():
    for card in PACK:
        position = sketch("dieppe", str(card), [str(card)], foundations="5H KS")
        fits = card.rank == 1 or str(card) == "6H"
        assert ("1-f" in legal(position), "w-f" in legal(position)) == (fits, fits)


@covers("dieppe", 14, 20, 26, 29, 32)
def test_dieppe_builds_down_in_any_suit_from_pile_or_waste():
    for card, base in product(PACK, PACK):
        moves = legal(sketch("dieppe", f"{card}|{base}", [str(card)]))
        assert ("1-2" in moves) == ("w-2" in moves) == (card.rank + 1 == base.rank)


@covers("dieppe", 21, 26, 29, 42)
def test_a_run_of_mixed_suits_or_its_top_part_moves_as_one():
    position = sketch("dieppe", "JD 9H 8S 7C|TC|9D|8D|QD")
    assert {"1-2x3", "1-3x2", "1-4"} <= legal(position)
    assert "1-5x4" not in legal(position)
    assert position.play("1-2x3").to_dict()["tableau"][:2] == [["JD"], ["TC", "9H", "8S", "7C"]]


@covers("dieppe", 22, 27, 30, 39)
def test_any_card_or_run_fills_a_space():
    for card in PACK:
        assert {"1-3", "w-3"} <= legal(sketch("dieppe", str(card), [str(card)]))
    assert {"1-2", "1-2x2", "1-2x3"} <= legal(sketch("dieppe", "2D 9H 8S 7C"))


@covers("dieppe", 40, 47)
def test_spaces_and_runs_win_deals_that_are_lost_without_them():
    def wins(**fields):
        rules = Rules(decks=1, ranks=4, piles=3, pile_depth=4, **fields)
        return {number for number in range(1, 60) if exhaust(deal(rules, number), 10**5)}

    assert wins(spaces="none", move_runs=False) < wins(move_runs=False) < wins()


@covers("dieppe", 15, 23, 31, 33, 34, 41)
def test_the_stock_goes_to_the_waste_a_card_at_a_time_and_once():
    position = start = deal("dieppe", 1)
    for drawn in range(1, 81):
        position = position.play("d")
        assert (position.wastes, position.stock) == ((start.stock[:drawn],), start.stock[drawn:])
    with pytest.raises(IllegalMoveError, match="no redeal"):
        position.play("d")


@covers("dieppe", 16, 24, 43)
def test_a_waste_card_plays_only_once_it_is_uncovered():
    position = sketch("dieppe", "9H|2C|2C|2D|2D|2H|2H|2S", ["AC 8S"])
    assert legal(position) == {"w-1"}
    assert "w-f" in legal(position.play("w-1"))


@covers("dieppe", 35, 37, 46)
def test_dieppe_is_lost_with_no_move_and_no_stock():
    piles = "9H|9C|9C|9D|9D|9H|9S|9S"
    assert sketch("dieppe", piles, ["AC 5S"]).status == "lost"
    assert sketch("dieppe", piles, ["AC 5S"], stock="5D").status == "playing"


@covers("dieppe", 45)
def test_play_goes_on_after_the_stock():
    position = sketch("dieppe", "9H|8C", stock="7D").play("d")
    assert position.status == "playing"
    assert {"2-1", "w-2"} <= legal(position)


@covers("dieppe", 44)
def test_an_ace_goes_up_by_automatic_play_but_is_not_forced():
    position = sketch("dieppe", "9H AC|2D", stock="7D")
    assert [str(move) for move in safe_moves(position)] == ["1-f"]
    assert {"1-2", "d"} <= legal(position)


@covers("dover", 3, 4, 5, 8)
def test_dover_deal():
    seen = set()
    for number in range(1, 20):
        position = deal("dover", number)
        assert [len(pile) for pile in position.to_dict()["tableau"]] == [3] * 8
        assert len(set(cards(position))) == 24
        seen.update(cards(position))
    assert seen == set(PACK)


@covers("dover", 2, 6, 7, 22, 25)
def test_dover_has_only_a_tableau_and_no_card_comes_or_goes():
    start = deal("dover", 1)
    for position in wander(start, random.Random(1), 50):
        assert (position.wastes, position.stock, position.foundations) == ((), (), ())
        assert cards(position) == cards(start)
        assert all(
            move.source.isdigit() and move.target.isdigit() for move in position.legal_moves()
        )


@covers("dover", 9, 11, 12, 23)
def test_dover_builds_down_by_one_in_any_suit():
    for card, base in product(PACK, PACK):
        position = sketch("dover", f"{card}|{base}|2C KC")
        assert ("1-2" in legal(position)) == (card.rank + 1 == base.rank)


@covers("dover", 10)
def test_dover_moves_one_card_at_a_time():
    with pytest.raises(IllegalMoveError, match=r"one at a time|top card moves"):
        sketch("dover", "2C 9H 8S|TC").play("1-2x2")


@covers("dover", 15, 17)
def test_any_card_of_a_dover_pile_may_move():
    position = sketch("dover", "9H 5S 2C|TC|6D|3D")
    assert legal(position) == {"1.1-2", "1.2-3", "1-4"}
    assert position.play("1.2-3").to_dict()["tableau"][:3] == [["9H", "2C"], ["TC"], ["6D", "5S"]]


@covers("dover", 13, 21)
def test_an_emptied_dover_pile_stays_empty():
    position = sketch("dover", "9H|TC|2C KD 8D").play("1-2")
    assert legal(position) == {"3-2"}


@covers("dover", 16, 18)
def test_dover_goes_on_until_no_move_is_left():
    position = sketch("dover", "9H|TC|2C KD")
    assert position.status == "playing"
    assert position.play("1-2").status == "lost"


@covers("dover", 26)
def test_dover_is_won_when_every_pile_is_a_run():
    assert sketch("dover", "9H 8C 7D|KC||3S 2S").status == "won"
    assert sketch("dover", "9H 8C 6D|KC||3S 2S").status == "lost"


def test_dover_full_keeps_all_cards_in_play_and_king_to_ace():
    assert cards(deal("dover-full", 1)) == sorted(PACK)
    runs = [" ".join(rank + suit for rank in "KQJT98765432A") for suit in "CDHS"]
    assert sketch("dover-full", "|".join(runs)).status == "won"
    assert sketch("dover-full", "|".join(runs).replace(" 5C", "|5C")).status == "playing"


def test_the_deal_and_the_goal_as_given_cannot_meet():
    rules = GAMES["dover-strict"]
    assert deal(rules, 1).tableau == deal("dover", 1).tableau
    assert len(cards(deal(rules, 1))) % rules.ranks
    assert sketch(rules, "9H 8C 7D|KC").status == "lost"
