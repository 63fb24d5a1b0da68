"""A title or a comment is passed over. A line that may mean more is read or refused."""

import json
import re
from dataclasses import replace

import pytest

import manche
from manche import MancheError, Rules
from support import command

HEAD = "game: dieppe\ndeal: 1\n"
SIX = {"tableau piles": {"count": 6, "move built group": "yes"}, "stock": {"size": 16}}


@pytest.fixture
def load(tmp_path):
    def read(text, name="mine.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return manche.load_rules(tmp_path / name)

    return read


@pytest.mark.parametrize(
    ("cause", "lines"),
    [
        ('has an "="', ["rules decks=1", "decks = 1", "deal=7"]),
        ("lacks a colon", ["piles 6", "moves 2-3 d", "Deal #7", "game dover", "game,dover"]),
        ("lacks a colon", ["game dovre", "format 2", "rules piles 6", "moves d and so on"]),
        ("reads as moves", ["mvoes 2-3", "2-3 d w-f", "1. 2-3", "#1 2-3", "Move 1: d"]),
        ("reads as moves", ["#3 w-f is a nice one"]),
        ("reads as a rule", ["6 piles, 1 deck", "3 Wastes"]),
        ("out of order", ["8,7,6,5,4,3,2,1", "1 3 2 4"]),
        ("reads as cards", ["9H " * 400]),
        ("", ["1 9H 3C 7S", "stock 4H", "9H"]),
    ],
)
def test_a_line_above_a_record_that_is_no_title(cause, lines):
    for line in lines:
        with pytest.raises(MancheError, match=f"Line 1: .*{cause}"):
            manche.read_record(f"{line}\n{HEAD}")


@pytest.mark.parametrize(
    "line",
    [
        *("My best game, no. 1", "Game of the day", "Dieppe", "Deal 1", "2026-12-25", "-----"),
        *("Dieppe, deal 1 in 30 moves", "As played", "* * *", "Moves I regret", "Game 3"),
        *("# then 3-5 looked better", "# moves: d", "#deal: 7", "# rules: decks=1", "#2-3"),
        *("# 3: 9H 3C", "; 2-3", "#1 of my games", "# 1 2-3"),
    ],
)
def test_a_title_or_comment_is_passed_over(line):
    assert manche.read_record(f"{line}\n{HEAD}") == manche.read_record(HEAD)


@pytest.mark.parametrize(
    "text",
    [
        '"game: dieppe"\n"deal: 1"\n"moves: 7-2, d",,',
        "game:,dieppe,\ndeal:,1,\nmoves:,7-2,d",
        "game:\n dieppe\ndeal:\n 1\nmoves:\n 7-2 d",
    ],
)
def test_a_record_from_a_spreadsheet_or_with_values_beneath_their_keys(text):
    assert manche.read_record(text) == manche.read_record(f"{HEAD}moves: 7-2 d")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (f"{HEAD}2", 'Line 3: "2" has no key'),
        (f"Played at 10:30\n{HEAD}", "is not a key. The choices are"),
        (f"{HEAD}pil 3: 9H", 'Did you mean "pile 3"'),
        ('game: dover\n{"tableau": []}\nmoves: 1-2', "Line 2: JSON must come last"),
        ('game: dover\n{\n"tableau": []\n}\nmoves: 1-2', "Line 3: JSON must come last"),
    ],
)
def test_a_stray_line_gets_advice_that_fits(text, said):
    with pytest.raises(MancheError, match=said):
        manche.read_record(text)


def test_rules_that_borrow_a_games_name(load):
    typed = "game: dover\nrules: piles=6\ndeal: 1"
    with pytest.raises(MancheError, match="Line 2: These rules are named Dover") as refusal:
        manche.read_record(typed)
    lacking = re.search(r"To vary Dover, add (.*)\. To vary Dieppe", str(refusal.value))[1]
    varied = manche.read_record(typed.replace("piles=6", f"piles=6 {lacking}")).rules
    assert varied == load(f"piles = 6\n{lacking}", "dover.toml")
    assert varied == replace(manche.GAMES["dover"], piles=6)
    assert manche.read_record(f"format: 1\n{typed}").rules == Rules(name="dover", piles=6)
    for text, name in (("piles = 7", "Dover.toml"), ("name = 'Dover Full'\npiles = 7", "a.toml")):
        with pytest.raises(MancheError, match="Line 1: These rules are named Dover"):
            load(text, name)


@pytest.mark.parametrize("text", ["", "# decks = 1", "name = 36", "My game", "{}"])
def test_house_rules_with_no_rule(load, text):
    with pytest.raises(MancheError, match="There is no rule here"):
        load(text)


@pytest.mark.parametrize(
    "line",
    [
        *("1 deck", "3 wastes", "6 piles", "Single deck", "depth 6", "Goal rush", "decks is 1"),
        *("TWO PACKS", "Note: no spaces", "move_runs flase", "Move runs ture", "goal rnus"),
        *("dekcs: one", "dekcs 1", "decks1", "decks - 1", "game: dover", "Build in suit"),
        *("PileDepth 6", "52 cards", "6 stacks", "Six tableaus", "4 rows"),
    ],
)
def test_a_line_with_the_words_or_shape_of_a_rule_is_refused(load, line):
    with pytest.raises(
        MancheError, match=r'mine.toml: Line 2: .* For a comment, start the line with "# "'
    ):
        load(f"My game\n{line}\npiles = 6")
    assert (
        load(f"# {line}\npiles = 6") == load(f";{line}\npiles = 6") == Rules(name="mine", piles=6)
    )


def test_wide_marks_are_read_and_a_semicolon_after_a_space_is_refused(load):
    assert load("decks：1\npiles＝６") == Rules(name="mine", decks=1, piles=6)
    with pytest.raises(MancheError, match=r"Line 1: .* could be a rule or a comment"):
        load("piles = 6 ; decks = 1")


def test_solvitaires_rules_open_as_house_rules(load, tmp_path):
    assert load(json.dumps(SIX), "six.json") == Rules(name="six", decks=1, piles=6, pile_depth=6)
    assert "decks=1 piles=6" in command.manche("deal", tmp_path / "six.json", "--deal", 1).out
    assert "rules, not a deal" in command.manche("replay", tmp_path / "six.json").refusal
    idle = {"tableau piles": {"spaces policy": "no-build"}, "stock": {"redeal": True}}
    assert load(json.dumps(idle | {"max rank": 9, "two decks": True})) == Rules(
        name="mine", ranks=9, pile_depth=9, wastes=0, move_runs=False, spaces="none"
    )


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"cells": {"count": 4}}, "lacks these of Solvitaire's rules: cells: count = 4"),
        ({"stock": {"size": 16, "redeal": True}}, "stock: redeal = true"),
        ({"tableau piles": {"build policy": "red-black"}}, 'build policy = "red-black"'),
        ({"tableau piles": {"count": 13}}, "piles must be a whole number from 2 to 10"),
        ({"stock": {"size": 17}}, "stock: size = 17"),
        ({"stock": {"sise": 16}}, 'no rule "sise". Did you mean "size"?'),
        ({"max rank": "9"}, "max rank must be a whole number"),
        ({"stock": 3}, "stock must be an object"),
        ({"stock": ["AC"]}, "This is a deal, not rules"),
    ],
)
def test_a_rule_of_solvitaires_that_manche_lacks_is_named(load, change, said):
    with pytest.raises(MancheError, match=re.escape(said)):
        load(json.dumps(SIX | change), "six.json")
