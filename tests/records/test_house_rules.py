import re
import tomllib
from dataclasses import replace

import pytest

from manche import GAMES, MancheError, Rules
from manche.records.house_rules import read_house_rules
from manche.records.reading import read_record
from support.writing import SAVED

CLEAN = """\
decks = 1
pile_depth = 7
wastes = 0
move_runs = false
move_buried = true
spaces = "none"
goal = "king-to-ace"
"""
RULES = replace(GAMES["dover-full"], name="mine")


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_however_it_was_saved_or_pasted(save):
    assert read_house_rules(save(CLEAN), "mine") == RULES


@pytest.mark.parametrize(
    ("clean", "written"),
    [
        ("pile_depth", "Pile Depth"),
        ("pile_depth", "pile-depth"),
        ("true", "True"),
        ("false", "no"),
        ('"king-to-ace"', "King_to_Ace"),
        ('"king-to-ace"', "“King to Ace”"),
        ('"king-to-ace"', "King to Ace"),
        ('"none"', "‘none’"),
        ("7", '"7"'),
        (" = ", ": "),
        ("\n", ", "),
        ("\n", ";"),
        ("decks", "House rules: my own\n=====\n# Goal rush\nVersion 2\ndecks"),
    ],
)
def test_what_is_not_quite_toml(clean, written):
    assert read_house_rules(CLEAN.replace(clean, written), "mine") == RULES


@pytest.mark.parametrize(
    "text",
    [
        "\"piles\" = +6#six\n'ranks' = 0xA",
        'name = "a = b, #1; \\"c\\" \\u00e9"\ndecks = 1',
        "name = 'C:\\games'\ndecks = 1",
        'name = """\nLong \\\n   name"""\npiles = 1_0',
        "name = '''It's mine'''\ndecks = 1",
    ],
)
def test_toml_means_what_toml_says(text):
    assert read_house_rules(text, "mine") == Rules(**{"name": "mine"} | tomllib.loads(text))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("piles six\ndecks = 1", 'Line 1: "piles six" is not a rule'),
        ("Move runs off\ndecks = 1", 'Line 1: "Move runs off" is not a rule'),
        ("decks = 1\npils = 6", 'Line 2: There is no rule "pils". Did you mean "piles"?'),
        ("piles = 6\n\nPiles = 7", "Line 3: piles is repeated from line 1"),
        ("decks = 1\npiles = 11", "Line 2: piles must be a whole number from 2 to 10"),
        ("piles = 6.0", "Line 1: piles must be a whole number"),
        ("piles = true", "Line 1: piles must be a whole number"),
        ("piles = 1,0", 'Line 1: "0" is not a rule'),
        ("piles = 6 7", 'Line 1: "7" is not a rule'),
        ("piles =\ndecks = 1", "Line 1: piles has no value"),
        ("piles = decks = 1", "Line 1: piles has no value"),
        ("move_runs = maybe", "Line 1: move_runs must be true or false"),
        ("\nspaces = 'waist'", 'Line 2: spaces cannot be "waist". Did you mean "waste"?'),
        ("decks = 1\nmove_buried = true", "Line 2: move_buried cannot go with foundations"),
        ("dekcs 1\npiles = 6", 'Line 1: "dekcs 1" is not a rule'),
        ("move runs false\npiles = 6", 'Line 1: "move runs false" is not a rule'),
        ("opening_draw\npiles = 6", 'Line 1: "opening_draw" is not a rule'),
        ("colours: 4\npiles = 6", 'Line 1: There is no rule "colours"'),
        ("just some words", "There is no rule here"),
        ("[rules]\npiles = 6", 'Line 1: "[rules]" is not a rule'),
        ("piles = [6]", "Line 1: piles takes one plain value"),
        ("name = My game", 'Line 1: "game" is not a rule'),
        ('name = "open', "Line 1: The quotes round the value of name are broken"),
        ('name = "a\\u001b[2J"\ndecks = 1', "Line 1: name cannot hold control characters"),
    ],
)
def test_a_fault_gets_its_line_and_cause(text, message):
    with pytest.raises(MancheError, match=re.escape(message)):
        read_house_rules(text, "mine")


def test_a_record_carries_differences_from_dieppe():
    record = read_record("deal: 12\nrules: Decks = 1, piles=6\n  pile_depth=6\ngame: thirtysix")
    assert record.rules == Rules(name="thirtysix", decks=1, piles=6, pile_depth=6)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("decks=1\n\n piles=60", "Line 5: piles must be"),
        ("decks=1 #piles=6", "Line 3: In a record, a comment needs a space"),
        ("name=x", "Line 3: A record names its rules after"),
        ("", "Line 3: rules has no value"),
    ],
)
def test_a_fault_in_a_records_rules(rules, message):
    with pytest.raises(MancheError, match=message):
        read_record(f"game: mine\ndeal: 1\nrules: {rules}")
