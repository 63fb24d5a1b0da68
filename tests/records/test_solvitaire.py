import json
import re

import pytest

import manche
from manche import GAMES, MancheError
from manche.records.reading import read_record
from manche.records.solvitaire import write_deal
from support.writing import SAVED, played

DIEPPE = GAMES["dieppe"]
POSITION = played(DIEPPE, 1, 40).positions()[-1]
DEAL = json.dumps(json.loads(write_deal(POSITION)), indent=1) + "\n"


def test_the_stock_has_its_next_card_last_and_tens_are_10():
    deal = json.loads(write_deal(manche.deal(DIEPPE, 1)))
    assert list(deal) == ["tableau piles", "stock", "waste"]
    assert deal["tableau piles"][6] == ["KC", "10C", "10D"]
    assert deal["stock"][-3:] == ["2H", "7C", "AC"]


def test_the_foundations_are_one_list_of_all_their_cards():
    position = manche.deal(DIEPPE, 1).play("d").play("w-f")
    assert json.loads(write_deal(position))["foundations"] == ["AC"]
    cards = json.loads(write_deal(manche.deal("dieppe-classic", 1)))["foundations"]
    assert cards and all(isinstance(card, str) for card in cards)


def test_twin_foundations_are_not_written_but_are_read():
    deals = (manche.deal("dieppe-classic", number) for number in range(1, 999))
    position = next(each for each in deals if list(map(str, each.foundations)) == ["AC", "AC"])
    with pytest.raises(MancheError, match="Both foundations of a suit are started"):
        write_deal(position)
    deal = {"tableau piles": position.to_dict()["tableau"], "foundation": [["AC"], ["AC"]]}
    deal |= {"stock": position.to_dict()["stock"][::-1], "waste": position.to_dict()["wastes"][0]}
    assert read_record(f"game: dieppe-classic\n{json.dumps(deal)}").start == position


def test_three_wastes_are_refused():
    with pytest.raises(MancheError, match="Solvitaire has one waste"):
        write_deal(manche.deal("dover-classic", 1))


@pytest.mark.parametrize("game", ["dieppe", "dieppe-classic", "dover", "dover-full"])
@pytest.mark.parametrize("length", [0, 40, 400])
def test_positions_round_trip_in_both_forms(game, length):
    position = played(GAMES[game], 7, length).positions()[-1]
    suits = [top.suit for top in position.foundations]
    if len(set(suits)) == len(suits):
        assert read_record(write_deal(position), GAMES[game]).start == position
    assert read_record(json.dumps(position.to_dict()), GAMES[game]).start == position


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_however_it_was_saved_or_pasted(save):
    assert read_record(save(DEAL), DIEPPE).start == POSITION


@pytest.mark.parametrize(
    ("clean", "written"), [('"K', '"13'), ('"A', '"1'), ('"10', '"t'), ('"\n', '",\n'), ('"', "“")]
)
def test_other_spellings(clean, written):
    assert read_record(DEAL.replace(clean, written), DIEPPE).start == POSITION


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[["AC"]]', "is an object"),
        ("{}", 'with "tableau piles"'),
        ('{\n"tableau pile": []}', 'Line 2: "tableau pile" is not a key. Did you mean "tableau p'),
        ('{"stock": [],\n"stock": []}', 'Line 2: "stock" is repeated'),
        ('{"tableau piles": [],\n"stock": "AC"}', 'Line 2: "stock" must be a list'),
        ('{"tableau piles": [\n["AC"],\n["1X"]]}', 'Line 3: "1X" is not a card'),
        ('{"tableau piles": [\n["AC"]\n["2C"]]}', "Line 3: The JSON is broken"),
        ('{"tableau piles": [["AC"]]}', "Dieppe has 8 piles, not 1"),
        (
            '{"tableau piles": [],\n"foundations": [["2C"]]}',
            "Line 2: The foundations lack",
        ),
        (
            '{"tableau piles": [["7H"],\n["7H"],\n["7H"],[],[],[],[],[]]}',
            "Line 3: There is a third 7 of hearts, but the pack has only two. "
            "See also lines 1 and 2",
        ),
    ],
)
def test_a_fault_gets_its_line_and_cause(text, message):
    with pytest.raises(MancheError, match=re.escape(message)):
        read_record(text, DIEPPE)


def test_the_game_must_be_given():
    with pytest.raises(MancheError, match="--game"):
        read_record(DEAL)
