"""House rules are listed from the store, one row for each set."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from manche import GAMES, Rules
from manche.play.games import games_on_offer, title
from support.command import manche
from support.games import SMALL_DOVER, WIN, begin, open_record, play_small_game, restart


def house(table):
    return [
        (entry.title, entry.moves_made if "continue" in entry.deals else None)
        for entry in games_on_offer(table)
        if entry.family is None
    ]


def test_the_rules_of_a_finished_record_stay_listed(open_table, tmp_path):
    play_small_game(elsewhere := open_table(tmp_path / "elsewhere"), WIN)
    open_record(table := open_table(), elsewhere.game.record())
    begin(table, GAMES["dieppe"], 1)
    assert house(table) == house(open_table()) == [("Small Dover", None)]


def test_rules_begun_at_a_table_that_is_still_open_are_listed(open_table):
    first, second = open_table(), open_table()
    assert house(second) == []
    play_small_game(first, WIN[:2])
    assert house(second) == [("Small Dover", 2)]


def test_namesakes_are_told_apart_by_what_differs(open_table):
    table = open_table()
    dover = replace(GAMES["dover"], piles=6)
    for rules in (Rules(piles=6, decks=1), Rules(piles=7, decks=1), dover):
        begin(table, rules, 5)
        table.play(table.game.position.legal_moves()[0])
        restart(table)
    titles = ["Dover (piles=6)", "House (piles=6)", "House (piles=7)"]
    assert sorted(name for name, _ in house(open_table())) == titles
    assert all(name in manche("stats").out for name in titles)


def test_rules_that_only_borrow_a_name_keep_a_short_title():
    assert title(Rules(name="dover", piles=9)) == "Dover (piles=9)"


def test_one_set_under_two_names_is_one_row_with_the_last(open_table):
    play_small_game(table := open_table(), WIN)
    begin(table, replace(SMALL_DOVER, name="mine"), 9)
    assert house(table) == house(open_table()) == [("Mine", None)]
    assert list(manche("stats", "--json").json) == ["mine"]


def test_schema_1_keeps_the_names_that_only_its_settings_had(home, open_table):
    home.mkdir()
    store = shutil.copy(Path(__file__).parents[1] / "fixtures/0.1.0/manche.sqlite", home)
    with closing(sqlite3.connect(store)) as db, db:
        for piles in (5, 6, 7):
            key = json.dumps({"decks": 1, "piles": piles})
            db.execute(
                "INSERT INTO games VALUES (?, ?, 1, '1', NULL, 0, 0, 0, 0, 0, 0)", (key, key)
            )
        page = json.dumps({"name": "five", "decks": 1, "piles": 5})
        settings = {"introduced": ["dover", page], "last_game": ['{"decks": 1, "piles": 6}', "six"]}
        values = [(name, json.dumps(value)) for name, value in settings.items()]
        db.executemany("REPLACE INTO settings VALUES (?, ?)", values)
    assert sorted(dict(house(open_table()))) == ["Five", "House", "Six", "Small Dover"]
