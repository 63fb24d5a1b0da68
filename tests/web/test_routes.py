"""What the page is sent, and what it can change."""

import base64
import subprocess
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from queue import Queue

import pytest

import manche
from manche import desktop
from manche.desktop.worker import ProcessWorker
from manche.play.gestures import lift_counts, obvious_move
from manche.records.limits import MOST_BYTES
from manche.records.record import Record, write_record
from manche.records.solvitaire import write_deal
from manche.web import app
from manche.web.actions import ACTIONS, QUESTIONS
from manche.web.lookups import LOOKUPS
from manche.web.pictures import pictures
from manche.web.view import board_view, move_view
from support.positions import sketch
from support.web_games import record_text
from support.web_routes import Tab


def opened(tab, data, **fields):
    data = data.encode() if isinstance(data, str) else data
    return tab.post("open_record", data=base64.b64encode(data).decode(), **fields)


def test_the_order_of_the_stock_never_reaches_the_page(tab):
    start = manche.deal("dieppe", 7)
    seen = []
    for position in (start, replace(start, stock=start.stock[::-1])):
        seen_last = tab.view["revision"]
        view = opened(tab, write_record(Record(position)), giveUp=seen_last)["view"]
        view = view | {"id": None, "revision": None}
        seen.append([view, tab.post("hint") | {"about": None}, tab.get("frame", at=0)])
    assert seen[0] == seen[1]


def test_get_changes_nothing(tab, home):
    tab.post("move", move="d")
    before = {path: path.read_bytes() for path in home.iterdir()}
    query = {"game": "dover", "deal": "1", "move": "d", "revision": tab.view["revision"]}
    for game in ("dieppe", "dover"):
        for name in LOOKUPS:
            tab.get(name, game=game)
    for name in ACTIONS | QUESTIONS:
        assert tab.client.get(f"/api/{name}", params=query).status_code == 404
    assert tab.client.get("/", params=query).status_code == 200
    assert {path: path.read_bytes() for path in home.iterdir()} == before
    assert tab.post("watch")["view"]["running"]


def test_a_move_made_in_a_terminal_makes_the_tab_stale(tab):
    with desktop.open_table() as terminal:
        terminal.resume(manche.GAMES["dieppe"])
        terminal.play("3-1")
    reply = tab.post("move", move="d")
    assert (reply["stale"], reply["view"]["moves"]) == (True, 1)
    assert tab.post("move", move="d")["view"]["moves"] == 2


def test_consent_to_give_up_holds_only_for_the_game_as_it_was_seen(tab):
    tab.post("move", move="d")
    agreed = tab.post("new_game", deal="8")["question"]["revision"]
    tab.post("move", move="d")
    again = tab.post("new_game", deal="8", giveUp=agreed)["question"]
    assert tab.post("new_game", deal="8", giveUp=again["revision"])["view"]["deal"] == "8"
    assert tab.get("results")["listed"] == 1


def test_an_opened_record_is_not_replaced_unasked(tab):
    opened(tab, record_text("dieppe", 9, ["d"]))
    assert tab.post("new_game", deal="8")["question"]["text"].endswith("kept under past games.")
    assert "question" in opened(tab, record_text("dieppe", 8))


@pytest.mark.parametrize(
    "data",
    [
        "Café game\r\ngame: dover\r\ndeal: 5".encode("cp1252"),
        "> game: Dover\r> deal: #5".encode("utf-16"),
        b"\xef\xbb\xbfdeal: 5\ngame: dover\n" + b"# padding\n" * (MOST_BYTES // 10 - 3),
    ],
    ids=["windows-1252", "utf-16", "at the limit"],
)
def test_a_file_is_read_from_its_own_bytes(tab, data):
    assert (opened(tab, data)["view"]["game"], tab.view["deal"]) == ("dover", "5")


def test_solvitaires_json_opens_as_the_game_on_the_table(tab):
    position = manche.deal("dieppe", 11)
    assert opened(tab, write_deal(position))["view"]["board"] == board_view(position)


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\x00", b"game: dieppe\ndeal: 8\nmoves: 1-1"])
def test_a_failed_import_leaves_the_game_untouched(tab, data):
    revision = tab.view["revision"]
    assert opened(tab, data)["refusal"]
    assert tab.post("watch")["view"]["revision"] == revision


def test_a_move_does_not_wait_for_the_coach_and_overtakes_it(tab, monkeypatch):
    thoughts = Queue()

    def never_answer(*_):
        thoughts.put(thought := Future())
        return thought

    monkeypatch.setattr(ProcessWorker, "submit", never_answer)
    with ThreadPoolExecutor() as pool:
        asking = pool.submit(tab.post, "outlook")
        thought = thoughts.get(timeout=60)
        assert tab.post("move", move="d")["view"]["moves"] == 1
        assert asking.result(timeout=60) == {"overtaken": True}
    assert thought.cancelled()


def test_the_clock_stops_when_no_page_is_heard_from(tab, monkeypatch):
    assert tab.post("move", move="d")["view"]["running"]
    monkeypatch.setattr(app, "SILENCE_SECONDS", 0.01)
    assert tab.post("watch", window="a", attention="playing")["view"]["running"]
    deadline = time.monotonic() + 60
    while tab.post("watch")["view"]["running"]:
        assert time.monotonic() < deadline


def test_a_tab_that_only_looks_on_does_not_stop_anothers_clock(tab):
    other = Tab(tab.client)
    other.post("new_game", game="dover", deal="3")
    tab.post("move", move="d")
    other.post("watch", window="b", attention="playing")
    other.post("watch", window="b", attention="away")
    assert tab.post("watch")["view"]["running"]


def test_twin_foundations_keep_their_places():
    position = sketch("dieppe", "3H|4H", foundations="2H 3H")
    assert [
        move_view(position, m)["landing"] for m in position.legal_moves() if m.target == "f"
    ] == ["f4", "f3"]
    for move, place in (("1-f", "f4"), ("2-f", "f3")):
        spots = board_view(position, [manche.Move(move[0], "f")])["spots"]
        assert [spot["id"] for spot in spots if spot["marked"]] == [place]


@pytest.mark.parametrize(
    ("game", "tableau", "index", "move", "lifts"),
    [
        ("dieppe", "9S AH|2C", 1, "1-f", [0, 1]),
        ("dieppe", "2S 6H 5C|2C 7D|8S 7S", 1, "1-3x2", [0, 2, 1]),
        ("dieppe", "2S 6H|KC", 1, "1-3", [0, 1]),
        ("dover", "6H KS|7C", 0, "1.1-2", [1, 1]),
    ],
)
def test_the_obvious_move_and_what_lifts(game, tableau, index, move, lifts):
    position = sketch(game, tableau)
    assert (str(obvious_move(position, "1", index)), lift_counts(position, "1")) == (move, lifts)


@pytest.mark.parametrize(
    "rules", [*manche.GAMES.values(), manche.Rules(ranks=2)], ids=lambda rules: rules.name
)
def test_how_to_play_pictures_a_legal_move_and_a_won_table(rules):
    move, goal = pictures(rules).values()
    position = sketch(rules, f"{' '.join(move['source'])}|{' '.join(move['target'])}")
    index, count = move["lifted"][0], len(move["lifted"])
    legal = [move_view(position, legal) for legal in position.legal_moves()]
    assert ("1", index, count, "2") in [
        (m["source"], m["index"], m["count"], m["landing"]) for m in legal
    ]
    piles = [" ".join(pile) for pile in goal["piles"]]
    if rules.has_foundations:
        won = sketch(rules, "", foundations=" ".join(piles * rules.decks))
    else:
        won = sketch(rules, "|".join(piles))
    assert won.status == "won"


def test_the_clock_runs_while_one_window_is_in_use_and_none_has_paused(tab):
    tab.post("move", move="d")
    reports = [("a", "playing"), ("b", "away"), ("b", "paused"), ("a", "playing"), ("b", "away")]
    running = [
        tab.post("watch", window=window, attention=attention)["view"]["running"]
        for window, attention in [*reports, ("a", "away")]
    ]
    assert running == [True, True, False, False, True, False]


def test_a_link_to_the_deal_in_progress_resumes_it_and_any_other_asks(tab):
    tab.post("move", move="d")
    assert Tab(tab.client).post("follow_link", game="dieppe", deal="7")["view"]["moves"] == 1
    asked = Tab(tab.client).post("follow_link", game="dieppe", deal="8")
    assert (asked["view"]["deal"], asked["question"]["yes"]) == ("7", "Give up")


def test_the_requests_load_no_host_and_start_nothing():
    code = """if True:
        import sys, threading, manche.web.requests
        hosts = {"starlette", "platformdirs", "subprocess", "asyncio", "manche.desktop"}
        print(hosts & {*sys.modules}, threading.active_count())"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set() 1\n"
