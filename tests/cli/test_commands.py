"""The commands that need no solver."""

import json
import sqlite3
import subprocess
import sys

import pytest

from manche import GAMES, __version__, deal, desktop
from manche.coach.book import book_deals
from manche.store.database import FILE_NAME
from support.command import manche

RECORD = "format: 1\ngame: dieppe\ndeal: 1\nmoves: 2-3 d w-f d w-8\n"
ONE_MOVE_FROM_A_WIN = "game: dover\n1: 9H 3C\n2: 4D\n3:\n4:\n5:\n6:\n7:\n8:\n"
LAST_DEAL = "9" * 20


@pytest.fixture
def thirtysix(tmp_path):
    path = tmp_path / "Trente-six.TOML"
    path.write_text("decks = 1\npiles = 6\npile_depth = 6\n", encoding="utf-16")
    return path


def test_version():
    assert manche("--version") == (0, f"manche {__version__}\n", "")


def test_every_command_is_listed_and_has_help():
    names = "web play deal export import replay solve hint review survey stats rules"
    for name in names.split():
        assert f"\n    {name} " in manche("--help").out
        assert manche(name, "--help").out.startswith(f"usage: manche {name} ")


@pytest.mark.parametrize("game", GAMES)
def test_a_deal_is_the_same_in_every_form(game):
    position = deal(game, LAST_DEAL).to_dict()
    assert manche("deal", game, "--deal", LAST_DEAL, "--json").json == position
    record = manche("deal", game, "--deal", LAST_DEAL).out
    replayed = manche("replay", "-", "--json", stdin=record).json
    assert (replayed["game"], replayed["deal"], replayed["position"]) == (game, LAST_DEAL, position)


def test_asking_for_a_winnable_deal_where_there_is_none_says_so():
    assert "No deal can be won" in manche("deal", "dover-strict", "--deal", "winnable").err


def test_solvitaires_deal_opens_with_its_game_named():
    text = manche("deal", "dieppe", "--deal", 3, "--solvitaire").out
    replayed = manche("replay", "-", "--game", "Dieppe", "--json", stdin=text).json
    assert (replayed["deal"], replayed["position"]) == (None, deal("dieppe", 3).to_dict())
    assert "--game" in manche("replay", "-", stdin=text).refusal


@pytest.mark.parametrize("number", ["#12,345", "12 345", " 12\u00a0345 ", "# 12345", "１２３４５"])
def test_arguments_as_people_write_them(number):
    clean = manche("deal", "dover-classic", "--deal", 12345)
    assert manche("deal", "Dover Classic", "--deal", number) == clean


def test_a_deal_by_grade():
    record = manche("deal", "dover", "--deal", "Hard").out
    number = manche("replay", "-", "--json", stdin=record).json["deal"]
    assert int(number) in book_deals(GAMES["dover"], "hard")


def test_the_deal_of_the_day_says_its_number_beside_json():
    ran = manche("deal", "dieppe", "--deal", "daily", "--json")
    assert ran.json == deal("dieppe", ran.err.split()[-1].rstrip(".")).to_dict()


def test_house_rules_are_named_after_their_file_and_travel_in_the_record(thirtysix):
    record = manche("deal", thirtysix, "--deal", 12).out
    assert "game: Trente-six\nrules: decks=1 piles=6 pile_depth=6\ndeal: 12\n" in record
    assert manche("import", "-", stdin=record).status == 0
    assert record.startswith(manche("export", thirtysix).out)


def test_replay():
    replayed = manche("replay", "-", "--json", stdin=ONE_MOVE_FROM_A_WIN + "moves: 3♣→4♦").json
    assert list(replayed) == ["game", "deal", "moves", "position", "status"]
    assert (replayed["moves"], replayed["status"]) == (["1-2"], "won")
    shown = manche("replay", "-", stdin=RECORD).out
    assert shown.startswith("Dieppe, deal 1: still playing after 5 moves.")
    assert "\n7: KC 10C 10D\n" in shown


def test_import_then_export(tmp_path):
    (path := tmp_path / "game.txt").write_text(RECORD.upper(), encoding="utf-8-sig")
    assert manche("import", path) == (0, "Imported Dieppe, deal 1, with 5 moves.\n", "")
    assert manche("export", "dieppe") == (0, RECORD, "")


def test_a_failed_import_leaves_the_game_untouched():
    manche("import", "-", stdin=RECORD)
    assert "Line 5, move 6" in manche("import", "-", stdin=RECORD + "1-2").refusal
    assert manche("export", "dieppe").out == RECORD
    assert manche("stats", "--json").json == {}


def test_an_import_that_cannot_be_saved_is_an_error(home):
    home.write_text("a file where the folder should be", encoding="utf-8")
    assert "Nothing was imported" in manche("import", "-", stdin=RECORD).refusal


def test_a_newer_store_is_an_error_and_not_an_empty_one(home):
    manche("import", "-", stdin=RECORD)
    database = sqlite3.connect(home / FILE_NAME)
    database.execute("PRAGMA user_version = 999")
    database.close()
    for command in (["stats"], ["export", "dieppe"], ["import", "-"]):
        assert "newer" in manche(*command, stdin=RECORD).refusal


def test_an_import_says_when_it_costs_a_game():
    manche("play", "dieppe", "--deal", 2, stdin="d\n")
    assert "counts as a loss" in manche("import", "-", stdin=RECORD).err
    assert manche("stats", "--json").json["dieppe"]["played"] == 1


def test_a_win_is_exported_and_counted():
    manche("import", "-", stdin=ONE_MOVE_FROM_A_WIN)
    assert manche("play", stdin="1-2\n").status == 0
    assert manche("export", "dover").out.endswith("moves: 1-2\n")
    figures = manche("stats", "--json").json["dover"]
    assert (figures["played"], figures["won"], figures["rate"]) == (1, 1, 1.0)
    assert "Dover" in manche("stats").out


def test_house_rules_that_share_a_name_keep_their_own_statistics(tmp_path):
    (path := tmp_path / "dieppe.toml").write_text("piles = 9", encoding="utf-8")
    for game in (path, "dieppe"):
        manche("play", game, "--deal", 2, stdin="d\n")
        manche("play", game, "--deal", 3)
    stats = manche("stats", "--json").json
    assert "rules" not in stats["dieppe"] and stats["dieppe+"]["rules"] == {"piles": 9}


@pytest.mark.parametrize(("flags", "moves"), [([], "d w-f"), (["--no-auto"], "d")])
def test_no_auto(flags, moves):
    manche("play", "dieppe", "--deal", 1, *flags, stdin="d\n")
    assert manche("export", "dieppe").out.endswith(f"moves: {moves}\n")


def test_play_starts_a_graded_deal():
    manche("play", "dover", "--deal", "easy")
    with desktop.open_table() as table:
        assert table.saved_game(GAMES["dover"]).deal in book_deals(GAMES["dover"], "easy")


def test_rules(thirtysix):
    assert "Trente Six" in manche("rules", thirtysix).out
    assert all(rules.title in manche("rules").out for rules in GAMES.values())


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], (None, True, False)),
        (["--port", "8000"], (8000, True, False)),
        (["web", "--port", "0", "--no-browser", "--lan"], (0, False, True)),
    ],
)
def test_the_browser_table_is_the_default(monkeypatch, arguments, expected):
    served = []
    monkeypatch.setattr("manche.web.server.serve", lambda *options: served.append(options))
    assert manche(*arguments).status == 0
    assert served == [expected]


def test_dealing_loads_no_heavy_library():
    script = (
        "import sys, json; from manche.cli import main; main(['deal', 'dover', '--deal', '1']);"
        "print(json.dumps(list(sys.modules)))"
    )
    out = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    heavy = {"numba", "numpy", "rich", "textual", "starlette", "sqlite3", "tomllib"}
    assert not heavy & set(json.loads(out.splitlines()[-1]))
