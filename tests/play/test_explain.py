import random
from dataclasses import replace

import pytest

from manche import GAMES, MancheError, Rules, deal
from manche.engine.rules import CHOICE_FIELDS, NUMBER_FIELDS, SWITCH_FIELDS
from manche.play.explain import explain
from manche.play.games import games_on_offer, tagline
from manche.play.wording import made
from support.positions import small_rules


def test_every_game_has_a_family_and_a_line_of_its_own(open_table):
    assert sorted(entry.rules.name for entry in games_on_offer(open_table())) == sorted(GAMES)
    assert len({tagline(rules) for rules in (*GAMES.values(), Rules(piles=9))} - {""}) == 8


def test_only_the_game_that_cannot_be_won_has_a_warning():
    assert [name for name in GAMES if "Warning" in explain(GAMES[name])] == ["dover-strict"]


def test_a_change_to_any_field_shows_in_the_explanation():
    values = {field: range(low, high + 1) for field, (low, high) in NUMBER_FIELDS.items()}
    values |= CHOICE_FIELDS | dict.fromkeys(SWITCH_FIELDS, (False, True))
    changes = [(field, value) for field in values for value in values[field]]
    shown = set()
    for rules in (*GAMES.values(), small_rules(random.Random(1))):
        for field, value in changes:
            try:
                other = replace(rules, **{field: value})
            except MancheError:
                continue
            same_deal = field == "pile_depth" and deal(other, 1).tableau == deal(rules, 1).tableau
            if other != rules and not same_deal:
                assert explain(other) != explain(rules), (rules, field, value)
                shown.add(field)
    assert shown == set(values)


@pytest.mark.parametrize(
    ("game", "text", "words"),
    [
        ("dieppe", "7-2", "10 of diamonds from pile 7 to the Jack of spades on pile 2"),
        ("dieppe", "d", "Draw the Ace of clubs"),
        ("dover", "1.1-4", "Jack of diamonds from pile 1 to the Queen of diamonds on pile 4"),
    ],
)
def test_a_move_in_words(game, text, words):
    position = deal(game, 1)
    [move] = [move for move in position.legal_moves() if str(move) == text]
    assert made(position, move) == words
