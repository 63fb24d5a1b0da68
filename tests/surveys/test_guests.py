"""Surveys from Python, and of somebody's own player."""

import gc
import json
import os
import signal
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest

import manche as api
from manche.surveys import referee
from manche.surveys.rows import is_torn
from manche.surveys.task import make_task
from support.command import PATIENCE, manche, start, wait_until

SMALL = api.Rules(name="small", decks=1, ranks=4, piles=4, pile_depth=1)
RELEASED = Path(__file__).parents[1] / "fixtures/0.1.0/survey.jsonl"
BOT = """
print("loading")
def pick(view):
    moves = view.legal_moves()
    return next((move for move in moves if move.target == "f"), "d" if view.unseen else None)
"""


def greedy(view):
    moves = view.legal_moves()
    return next((move for move in moves if move.target == "f"), "d" if view.unseen else None)


def untimed(rows):
    return [row | {"time": 0} for row in rows]


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda code: (tmp_path / "bot.py").write_text(code, encoding="utf-8")


def test_a_player_is_surveyed_on_several_cores_and_resumed(tmp_path):
    out, deals = tmp_path / "out.jsonl", [30, *range(1, 20), 30]
    first = api.survey(SMALL, range(1, 12), greedy, jobs=1, out=out)
    result = api.survey(SMALL, deals, greedy, jobs=2, out=out)
    assert [int(row["deal"]) for row in result.rows] == deals[:-1]
    assert result.rows[1:12] == first.rows
    written = [json.loads(line) for line in out.read_text(encoding="utf-8").splitlines()]
    assert len(written) == 20 and all(row in written for row in result.rows)
    for row in result.rows:
        position, moves = api.deal(SMALL, row["deal"]), []
        while position.status == "playing" and (move := greedy(position.view())):
            position, moves = position.play(move), [*moves, str(move)]
        assert [str(move) for move in api.read_record(row["record"]).moves] == moves
        assert (row["result"] == "won", row["moves"]) == (position.status == "won", len(moves))
    won = sum(row["result"] == "won" for row in result.rows)
    assert 0 < won < 20 and result.interval[0] < won / 20 < result.interval[1]
    assert repr(result).startswith(f"<Survey of small: {won} won, {20 - won} lost; interval")


def test_a_fault_costs_only_its_deal(monkeypatch):
    monkeypatch.setattr(referee, "MOVE_SECONDS", 2.0)
    before = set(psutil.Process().children())
    faults = {
        "Raised ZeroDivisionError: division by zero (in <lambda>, line": lambda: 1 / 0,
        "Raised SystemExit": sys.exit,
        'Played "1-1", an illegal move: ': lambda: "1-1",
        'Played "up", an illegal move: ': lambda: "up",
        'Returned "{}", which is not a move: return a move, a list': dict,
        "Crashed: its process ended with status 3": lambda: os._exit(3),
        "Ran out of time: took over 2 s for a move": lambda: time.sleep(1000),
    }
    openings = {api.deal("dieppe", n).view(): fault for n, fault in enumerate(faults.values(), 1)}
    result = api.survey(
        "dieppe", range(1, 9), lambda view: openings.get(view, type(None))(), jobs=1
    )
    for row, cause in zip(result.rows, faults, strict=False):
        assert row["result"] == "lost" and row["cause"].startswith(cause)
    assert result.rows[-1]["cause"] is None and "(7 forfeited)" in repr(result)
    assert set(psutil.Process().children()) <= before


def test_a_game_that_never_ends_is_lost(monkeypatch):
    def shuffle(view):
        return view.legal_moves()[0]

    (row,) = api.survey("dieppe", [1], shuffle, jobs=1).rows
    assert row["cause"] == "Never ended: came to one position 100 times"
    monkeypatch.setattr(referee, "MOST_MOVES", 20)
    (row,) = api.survey("dieppe", [1], shuffle, jobs=1).rows
    assert (row["moves"], row["cause"]) == (20, "Never ended: made 20 moves")


def test_whole_hints_play_the_coachs_games():
    def hints(view):
        return (advice := api.hint(view)) and advice.moves

    for game, deals in (("dieppe", [2]), ("dover", [1, 3])):
        mine, coach = (api.survey(game, deals, player, jobs=1).rows for player in (hints, "coach"))
        assert [row | {"player": "coach"} for row in untimed(mine)] == untimed(coach)
        assert api.read_record(coach[-1]["record"]).positions()[-1].status == "won"


def test_a_player_of_first_moves_is_told_what_to_return():
    (row,) = api.survey("dieppe", [3], lambda view: api.hint(view).moves[0], jobs=1).rows
    *_, there, back = api.read_record(row["record"]).moves
    assert f"repeated {there} {back}, " in row["cause"]
    assert row["cause"].endswith("so return all of hint(view).moves")


def test_a_player_that_counts_on_a_hint_is_told_that_there_may_be_none():
    lost, won = api.survey("dover", [1, 3], lambda view: api.hint(view).moves, jobs=1).rows
    assert "hint gives None when nothing helps" in lost["cause"] and won["result"] == "won"


@pytest.mark.parametrize(
    ("answer", "played", "cause"),
    [
        (["7-2", api.Move("3", "5"), "d", "d", None], "7-2 3-5 d", None),
        (("7-2", "1-1", "d"), "7-2", 'Played "1-1", an illegal move'),
        (["7-2", ["d"]], "7-2", "which is not a move"),
        ((), "", None),
        (api.Card(3, "H"), "", 'Returned "<Card 3H>"'),
        (api.Hint((), ""), "", "return its .moves"),
    ],
    ids=range(6),
)
def test_a_sequence_is_played_up_to_its_first_draw_or_fault(answer, played, cause):
    answers = {api.deal("dieppe", 1).view(): answer}
    (row,) = api.survey("dieppe", [1], answers.get, jobs=1).rows
    assert " ".join(map(str, api.read_record(row["record"]).moves)) == played
    assert cause in row["cause"] if cause else row["cause"] is None


def test_coach_rows_that_have_no_record_resume(tmp_path):
    old = (
        '{"deal": "1", "result": "lost", "game": "dover", "player": "coach", '
        '"moves": 0, "nodes": null, "time": 0.000512}\n'
    )
    (out := tmp_path / "out.jsonl").write_text(old + old.replace('"1"', '"2"')[:-4])
    rows = api.survey("dover", [1, 2], "coach", jobs=1, out=out).rows
    assert ["record" in row for row in rows] == [False, True]
    assert api.survey("dover", [1, 2], "coach", jobs=1, out=out).rows == rows


def test_a_players_process_holds_neither_the_stock_nor_the_deal():
    def look_around(view):
        held = [thing for thing in gc.get_objects() if isinstance(thing, api.Position | api.Record)]
        stocks = all(thing.stock == view.unseen for thing in held)
        frame, seen = sys._getframe(1), []
        while frame:
            frame, seen = frame.f_back, [*seen, *frame.f_locals.values()]
        raise ValueError(stocks, "23456789"[::-1] in repr([seen, sys.argv, os.environ]))

    (row,) = api.survey("dieppe", [98765432], look_around, jobs=1).rows
    assert "ValueError: (True, False)" in row["cause"]


def test_the_command_finds_a_player_in_the_current_folder(bot, capfd):
    bot(BOT)
    arguments = ("survey", "dieppe", "--deals", "1-2", "--jobs", 1, "--json", "--player")
    figures = manche(*arguments, "bot:pick").json
    assert figures.keys() == manche(*arguments, "coach").json.keys()
    assert (figures["player"], figures["lost"]) == ("bot:pick", 2)
    assert capfd.readouterr() == ("", "loading\n")
    bot("def pick(view):\n    return view.stock\n")
    assert (
        "forfeited 2 deals. Deal 1: Raised AttributeError" in manche(*arguments, "bot.py:pick").err
    )


@pytest.mark.parametrize(
    ("player", "code", "cause"),
    [
        ("bot", BOT, "like bot:pick"),
        ("bots:pick", BOT, "No module named 'bots'"),
        ("bot:pik", BOT, 'bot.py has no "pik". Did you mean "pick"?'),
        ("bot:pick", "import manche\nmanche.survey('dover', [1], 'bot:pick')", "__main__"),
    ],
    ids=range(4),
)
def test_a_player_that_cannot_be_loaded_is_bad_input(bot, player, code, cause):
    bot(code)
    assert cause in manche("survey", "dover", "--deals=1-2", "--jobs=1", "--player", player).refusal


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_a_stuck_player_does_not_outlive_its_survey(bot, ending):
    bot("import os, time\ndef pick(view):\n    print(os.getpid())\n    time.sleep(1000)\n")
    arguments = ("--deals=1-2", "--jobs=1", "--seconds=1000", "--player=bot:pick")
    with start("survey", "dieppe", *arguments) as survey:
        seat = psutil.Process(int(survey.stderr.readline()))
        survey.send_signal(getattr(signal, ending))
        _, err = survey.communicate(timeout=PATIENCE)  # the seat holds this pipe too
    assert b"Traceback" not in err
    wait_until(lambda: not psutil.wait_procs([seat], 0)[1] or seat.status() == "zombie")


def test_a_limit_in_nodes_is_repeatable_and_rows_say_what_was_used():
    rows = api.survey("dover", range(1, 31), nodes=500, jobs=1).rows
    assert untimed(rows[::-3]) == untimed(
        api.survey("dover", range(30, 0, -3), nodes=500, jobs=1).rows
    )
    assert {row["verdict"] for row in rows} == {"winnable", "unwinnable", "unknown"}
    for row in rows:
        assert (row["seconds"], row["node_limit"]) == (None, 500) and row["time"] > 0
        assert bool(row["moves"]) == (row["verdict"] == "winnable")
        assert row["nodes"] >= 500 or row["verdict"] != "unknown"


def test_a_file_of_the_first_release_resumes(tmp_path):
    (out := tmp_path / "out.jsonl").write_bytes(RELEASED.read_bytes())
    rows = api.survey("dover", range(1, 8), jobs=1, out=out).rows
    assert ["time" in row for row in rows] == [False] * 5 + [True] * 2
    assert out.read_bytes().startswith(RELEASED.read_bytes())


def test_a_row_may_be_torn_anywhere(tmp_path):
    def fail(view):
        raise ValueError('": \\ é')

    api.survey(SMALL, [1], fail, jobs=1, out=(out := tmp_path / "out.jsonl"))
    line, task = out.read_text(encoding="ascii").strip(), make_task(SMALL, fail, None, None)
    assert all(is_torn(task, line[:cut]) for cut in range(len(line)))
    assert not is_torn(task, line[:-1] + ', "note": 1')


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"deals": range(10)}, '"0" is not a deal number'),
        ({"deals": 1000}, "like range"),
        ({"deals": []}, "no deals"),
        ({"deals": range(1, 10**20)}, "fill the memory"),
        ({"player": None}, "A player is"),
        ({"player": lambda view, lock=threading.Lock(): None}, "cannot be sent"),  # noqa: B008
        ({"player": "coach", "nodes": 5}, "only for the solver"),
        ({"seconds": "1"}, "seconds must be"),
        ({"seconds": 0}, "above 0"),
        ({"jobs": 0}, "jobs must be"),
        ({"scheduler": 8786}, 'a client or an address, not "8786"'),
        ({"scheduler": "unused", "jobs": 1}, "jobs cannot go with scheduler"),
        ({"out": 3}, "a file's path"),
    ],
)
def test_bad_arguments_are_refused(options, cause):
    with pytest.raises(api.MancheError, match=cause):
        api.survey(**{"game": "dover", "deals": [1]} | options)
