"""Records as people write them mean the same as clean ones."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import manche
from manche import GAMES, IllegalMoveError, MancheError
from manche.records.reading import read_record
from manche.records.record import Record, write_record
from support.writing import SAVED, played

CLEAN = "game: dieppe\ndeal: 1\nmoves: 2-3 d w-f\n  d w-8\n"
MOVES = ["2-3", "d", "w-f", "d", "w-8"]
DOVER = "game: dover\n1: 9H 3C TS\n2: 4D\n3: JC\n4: 2S 8D\n5: 9S\n6:\n7:\n8:\n"


def moves_of(text):
    return [str(move) for move in read_record(text).moves]


def test_a_clean_record():
    record = read_record(CLEAN)
    assert (record.start, record.deal) == (manche.deal("dieppe", 1), 1)
    assert [str(move) for move in record.moves] == MOVES


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("numbered", [True, False])
@pytest.mark.parametrize("game", ["dieppe-classic", "dover", "dover-classic"])
def test_however_it_was_saved_or_pasted(game, numbered, save):
    record = played(GAMES[game], 12345, 30)
    record = record if numbered else replace(record, deal=None)
    assert read_record(save(write_record(record))) == record


@pytest.mark.parametrize(
    "moves",
    [
        "2>3 D W->F draw w→8",
        "2 – 3, d; w—f,d;w ➡️ 8",
        "2 to 3 d w => f d w −> 8",
        "JS-QC d A♣️-f d 7c-8♠",
        "２－３ d w-f d w\u200b-8",
        "1. 2-3 2. d 3. w-f 4. d 5. w-8",
        "1.2-3 2.d 3.w-f 4.d 5.w-8",
        "\n1) 2-3\n2) d\n3)w-f\n(4) d\n5.) w-8",
        "\n1: 2-3\n2: d\nMove 3: w-f\n4: d\n5: w-8",
        "\n1\t2-3\n2\td\n3\tw-f\n4\td\n5\tw-8",
        "\n1. 2-3 d w-f\n2. d w-8",
        "\n1. 2-3 d w-f\n4. d w-8",
        "\n1. 2-3\n1. d\n1. w-f\n1. d\n1. w-8",
        "\n#1 2-3\n#2 d # forced\n#3. w-f\n#4: d #5 w-8",
        "\n- 2-3\n- d\n* w-f\n• d\n- w-8",
        "2-3 d # nothing better: draw\n#or not\nw-f d w-8 #",
    ],
)
def test_ways_to_write_moves(moves):
    assert moves_of(f"game: dieppe\ndeal: 1\nmoves: {moves}") == MOVES


def test_a_buried_card_is_not_a_numbered_move():
    assert moves_of(DOVER + "moves: 1.2-2 4.1-2") == ["1.2-2", "4.1-2"]
    assert moves_of(DOVER + "moves: 1. 1.2-2 2. 4.1-2") == ["1.2-2", "4.1-2"]
    assert moves_of(DOVER + "moves: 1.1.2-2 2.4.1-2") == ["1.2-2", "4.1-2"]


@pytest.mark.parametrize("moves", ["1: 2-3\n2: d", "1: 2-3 2: d", "1:2-3, 2:d"])
def test_a_number_with_a_colon_need_not_start_its_line(moves):
    assert moves_of(f"game: dieppe\ndeal: 1\nmoves: {moves}") == ["2-3", "d"]


@pytest.mark.parametrize("line", ["2: 3-x", "2: 3-", "Move 2: dd", "#2 3-"])
def test_a_mistyped_move_after_a_colon_is_not_taken_for_a_pile(line):
    with pytest.raises(MancheError, match=r"Line 5, move 2: .* is not a move"):
        read_record(f"game: dieppe\ndeal: 1\nmoves:\n1: 2-3\n{line}")


def test_a_number_above_any_piles_numbers_a_move():
    draws = "".join(f"{number}: d\n" for number in range(1, 12))
    with pytest.raises(MancheError, match='Line 15, move 12: "dd" is not a move'):
        read_record(f"game: dieppe\ndeal: 1\nmoves:\n{draws}12: dd")


def test_piles_may_follow_moves():
    assert read_record("moves: 1-3\n" + DOVER.replace("game: dover\n", "") + "game: dover") == (
        read_record(DOVER + "moves: 1-3")
    )


@pytest.mark.parametrize(
    "deal",
    ["12345", "#12,345", "12 345", "12\u202f345", "#12345 # a good one", '"12345"', "012345"],
)
def test_ways_to_write_a_deal_number(deal):
    assert read_record(f"deal: {deal}\ngame: dover").deal == 12345


@pytest.mark.parametrize("name", ["Dover Classic", "dover_classic", "DOVER–CLASSIC"])
def test_ways_to_write_a_game(name):
    assert read_record(f"Game : {name}\ndeal:1").rules == GAMES["dover-classic"]


@pytest.mark.parametrize(
    "pile",
    [
        "Pile 1: 9h, 3c, 10s",
        "PILE1:9♥;3♣;10♠",
        "1: 9♥️ 3♣︎ T♠️",
        "1: 9 ♥ 3 ♣ 10 ♠",
        "1: 9♥3♣10♠",
        "1: 9H\n   3C\n   TS",
    ],
)
def test_ways_to_write_a_pile(pile):
    assert read_record(DOVER.replace("1: 9H 3C TS", pile)) == read_record(DOVER)


def test_an_empty_pile_may_say_so():
    assert read_record(DOVER.replace("6:\n7:", "6: -\n7: (Empty)")) == read_record(DOVER)


def test_empty_areas_may_be_left_out_when_every_card_is_there():
    for game in ("dieppe", "dover"):
        position = played(GAMES[game], 3, 60).positions()[-1]
        text = re.sub(r"(?m)^\w+:\n(?! )", "", write_record(Record(position)))
        assert read_record(text).start == position


def test_rules_from_outside_fill_in_but_do_not_override():
    assert read_record("deal: 4", GAMES["dover"]).start == manche.deal("dover", 4)
    with pytest.raises(MancheError, match="Line 1: This record has other rules than Dover"):
        read_record(CLEAN, GAMES["dover"])


@given(
    st.sampled_from(list(GAMES.values())),
    st.none() | st.text(min_size=1, max_size=20),
    st.integers(1, 10**20 - 1),
    st.integers(0, 60),
)
def test_records_round_trip(rules, name, number, length):
    try:
        rules = replace(rules, name=name) if name else rules
    except MancheError:
        rules = replace(rules, name="dover")  # house rules may borrow a built-in name
    record = played(rules, number, length)
    assert read_record(write_record(record).encode()) == record
    layout = Record(record.positions()[-1])
    assert read_record(write_record(layout)) == layout


LAYOUT = write_record(Record(manche.deal("dieppe", 1)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "There is no record here"),
        ("deal: 1", "names no game"),
        ("game: dieppe", "has no deal"),
        ("game: diepe\ndeal: 1", 'Line 1: There is no game called "diepe". Did you mean "dieppe"?'),
        (CLEAN.replace("moves", "mvoes"), 'Line 3: "mvoes" is not a key. Did you mean "moves"?'),
        ("Title: mine\n" + CLEAN, "For a comment, start the line with"),
        (CLEAN + "Deal: 2", 'Line 5: "Deal" is repeated from line 2'),
        (CLEAN.replace("moves:", ""), 'Line 3: "2-3 d w-f" has no key'),
        ("game: dover\ndeal: # 12", "Line 2: deal has no value"),
        ("game: dover\ndeal: 12.345", 'Line 2: "12.345" is not a deal number'),
        ("game: dover\ndeal: 12,34", 'Line 2: "12,34" is not a deal number'),
        ("game: dover\ndeal: 1 2", 'Line 2: "1 2" is not a deal number'),
        ("game: dover\ndeal: 0", 'Line 2: "0" is not a deal number'),
        ("game: dover\ndeal: 1" + "0" * 20, "is not a deal number"),
        ("seed: 4\nformat: 2\n" + CLEAN, "Line 2: This record is in format 2, newer than"),
        ("format: one\n" + CLEAN, 'Line 1: format must be 1, not "one"'),
        (CLEAN + "\n1-2", "Line 6, move 6 (1-2): Only a 10 goes on the Jack of diamonds"),
        (CLEAN + "d dd", 'Line 5, move 7: "dd" is not a move'),
        (CLEAN + "\x1b" + "d" * 999, 'Line 5, move 6: "\\x1bddd'),
        (CLEAN + "d #d", 'Line 5, move 7: "#d" is not a move'),
        (CLEAN + "6 d", 'Line 5, move 6: "6" is not a move'),
        (
            "game: dover\ndeal: 3\nmoves:\nMove a card from stack 1 to stack 5\nand stack 0",
            'Line 4, move 1: "Move" is not a move: write d to draw, or FROM-TO',
        ),
        ("game: dieppe\ndeal: 1\nmoves: 1 2", 'Line 3, move 1: "1" is not a move'),
        ("game: dieppe\ndeal: 1\nmoves: 1.", "Line 3, move 1:"),
        ("game: dieppe\ndeal: 1\nmoves:\n1. d\n2. d\n4. d", 'Line 6, move 3: "4." comes after'),
        (DOVER + "deal: 1", "Line 2: Cards are laid out here, but line 10 gives a deal"),
        (DOVER + "Pile 2: 5D", 'Line 10: "Pile 2" is repeated from line 3'),
        (DOVER + "9: 5D", "Line 10: There is no pile 9"),
        (DOVER + "stock: 5D", "Line 10: Dover has no stock"),
        (DOVER + "foundations: AD", "Line 10: Dover has no foundations"),
        (DOVER.replace("2: 4D\n", ""), "The layout has no pile 2"),
        (DOVER.replace("JC", "1C"), 'Line 4: "1C" is not a card'),
        (DOVER.replace("JC", "xx"), 'Line 4: "xx" is not a card'),
        (DOVER.replace("JC", "9H"), "Line 4: There is a second 9 of hearts"),
        (
            LAYOUT.replace("3D 8D", "7H 8D"),
            "third 7 of hearts, but the pack has only two. See also",
        ),
        (LAYOUT.replace("3D 8D", ""), "Cards are missing: 3D 8D"),
        (LAYOUT.replace("w:", "w2:"), 'Line 11: There is no "w2" in Dieppe'),
        (LAYOUT + "w1:", "has one waste, which is given twice"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not plain text"),
        (CLEAN.encode("utf-16")[:-1], "cut short"),
    ],
)
def test_a_fault_gets_its_line_and_cause(text, message):
    with pytest.raises(MancheError, match=re.escape(message)):
        read_record(text)


def test_an_illegal_move_keeps_its_kind_of_error():
    with pytest.raises(IllegalMoveError):
        read_record(CLEAN + "1-2")


def test_line_numbers_count_the_lines_that_are_skipped():
    text = "> Look\r\n> ```\r\n>\r\n> game: dieppe\r\n> # which?\r\n> deal: x\r\n> ```"
    with pytest.raises(MancheError, match="Line 6:"):
        read_record(text.encode("utf-16"))
