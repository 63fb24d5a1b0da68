"""A line that looks like a rule, a key or moves is read, refused or warned of."""

import json
import re

import pytest

import manche
from manche import MancheError, MancheWarning, Rules
from support import command

pytestmark = pytest.mark.filterwarnings("error::manche.MancheWarning")
HEAD = "game: dieppe\ndeal: 1\n"
SIX = {"tableau piles": {"count": 6, "move built group": "yes"}, "stock": {"size": 16}}


@pytest.fixture
def load(tmp_path):
    def read(text, name="mine.toml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return manche.load_rules(tmp_path / name)

    return read


@pytest.mark.parametrize(
    "line",
    [
        *("rules decks=1", "decks = 1", "piles 6", "moves 2-3 d", "mvoes 2-3", "2-3 d w-f"),
        *("1. 2-3", "deal 7", "game dover", "Dover", "1 9H 3C 7S", "stock 4H", "#1 2-3", "#2-3"),
        *("# moves: d", "#deal: 7", "# rules: decks=1", "# 3: 9H 3C", "; 2-3", "#Move 1: d"),
        "#3 w-f is a nice one",
    ],
)
def test_a_line_above_a_record_that_may_be_meant(line):
    with pytest.warns(MancheWarning, match=f"Line 1 was passed over .*{re.escape(line)}") as heard:
        assert manche.read_record(f"{line}\n{HEAD}") == manche.read_record(HEAD)
    assert heard[0].filename == __file__


@pytest.mark.parametrize(
    "line",
    [
        *("My best game, no. 1", "Game of the day", "Dieppe", "Deal 1", "2026-12-25", "-----"),
        *("# then 3-5 looked better", "Dieppe, deal 1 in 30 moves", "# Rules are as usual"),
    ],
)
def test_a_plain_title_or_comment_needs_no_warning(line):
    assert manche.read_record(f"{line}\n{HEAD}").deal == 1


def test_many_warnings_are_few():
    ran = command.manche("replay", "-", stdin=HEAD + "moves:\n" + "#1 2-3\n" * 50)
    assert ran.status == 0 and ran.err.count("\n") == 4
    assert ran.err.startswith("manche: warning: Line 4 was passed over as a comment")


def test_rules_that_borrow_a_games_name(load):
    with pytest.warns(MancheWarning, match="named Dover but count from Dieppe's"):
        assert manche.read_record("game: dover\nrules: piles=6\ndeal: 1").rules.decks == 2
    with pytest.warns(MancheWarning, match="named Dover but count from Dieppe's"):
        assert load("piles = 6", "Dover.toml").decks == 2


@pytest.mark.parametrize(("text", "name"), [("", "mine"), ("# no", "mine"), ("name = 36", "36")])
def test_house_rules_with_no_rule(load, text, name):
    with pytest.warns(MancheWarning, match="Dieppe's under another name"):
        assert load(text) == Rules(name=name)


@pytest.mark.parametrize(
    "line", ["; decks = 1", ";decks=1", "# decks = 1", "Goal rush", "decks is 1", "ranks 6 decks 1"]
)
def test_a_rule_that_is_passed_over(load, line):
    with pytest.warns(MancheWarning, match="mine.toml: Line 1 was passed over"):
        assert load(f"{line}\npiles = 6") == Rules(name="mine", piles=6)


@pytest.mark.parametrize(
    "line",
    ["move_runs flase", "Move runs ture", "goal rnus", "dekcs: uno", "decks1", "decks - 1"],
)
def test_a_spoilt_first_rule_is_refused(load, line):
    with pytest.raises(MancheError, match="Line 1: "):
        load(f"{line}\npiles = 6")


def test_wide_marks_are_read_and_a_semicolon_after_a_space_is_warned_of(load):
    assert load("decks：1\npiles＝６") == Rules(name="mine", decks=1, piles=6)
    with pytest.warns(MancheWarning, match="Line 1: what follows the ; was read as a rule"):
        assert load("piles = 6 ; decks = 1") == Rules(name="mine", decks=1, piles=6)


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
        ({"stock": 3}, "stock: must be an object"),
        ({"stock": ["AC"]}, "This is a deal, not rules"),
    ],
)
def test_a_rule_of_solvitaires_that_manche_lacks_is_named(load, change, said):
    with pytest.raises(MancheError, match=re.escape(said)):
        load(json.dumps(SIX | change), "six.json")
