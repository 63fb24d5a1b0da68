"""The coach at a table: first with answers given by the test, then with the real worker."""

from concurrent.futures import Future
from pathlib import Path

import pytest

from manche import GAMES, MancheError, chance, read_record
from manche.coach.hints import Advice
from manche.coach.outlook import Outlook
from manche.engine.moves import DRAW, Move
from manche.play import coaching, reviewing, showing
from manche.play.loop import Loop
from manche.play.steps import Refused, Wait
from manche.play.wording import words
from support.games import (
    LOSS,
    SMALL_DOVER,
    WIN,
    begin,
    finished,
    open_record,
    outcomes,
    play,
    play_small_game,
    restart,
)

LINE = (Move("7", "2"), Move("3", "5"), DRAW)
QUESTIONS = [coaching.hint, coaching.outlook, showing.show_me, reviewing.review]


@pytest.fixture
def table(open_table):
    table = open_table()
    begin(table, GAMES["dieppe"], 1)
    return table


@pytest.fixture
def thoughts(table, monkeypatch):
    """The questions that reach the worker, as futures for the test to answer."""
    asked = []
    monkeypatch.setattr(table.worker, "submit", lambda *_: asked.append(Future()) or asked[-1])
    return asked


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def loop(table, drawn):
    """The test answers on its own thread, so nothing need be posted."""
    return Loop(table, lambda work: work(), drawn.append)


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.play("d"),
        lambda table: table.undo(),
        restart,
        lambda table: begin(table, GAMES["dover"], 1),
    ],
)
def test_thinking_stops_when_the_position_changes(table, thoughts, loop, drawn, question, change):
    table.play("d")
    loop.do(question(table))
    loop.do(question(table))
    drawn.clear()
    change(table)
    assert ([thought.cancelled() for thought in thoughts], drawn, loop.busy) == ([True], [], False)


def test_an_answer_that_play_has_overtaken_is_dropped(table, thoughts, drawn):
    posted = []
    Loop(table, posted.append, drawn.append).do(coaching.hint(table))
    thoughts[0].set_result([Advice(DRAW, "A reason")])
    table.play("7-2")
    posted.pop()()
    assert [type(step) for step in drawn] == [Wait]


def test_an_answer_that_is_no_longer_wanted_is_dropped(table, thoughts, loop, drawn):
    loop.do(coaching.hint(table))
    loop.forget()
    thoughts[0].set_result([Advice(DRAW, "A reason")])
    assert [type(step) for step in drawn] == [Wait]


def test_hints_keep_to_their_line_while_the_player_does(table, thoughts, loop, drawn):
    loop.do(coaching.hint(table))
    thoughts[0].set_result([Advice(move, "A reason") for move in LINE])
    assert drawn[-1].advice.move == LINE[0]
    table.play(LINE[0])
    assert next(coaching.hint(table)).advice.move == LINE[1]
    table.play("d")
    assert isinstance(next(coaching.hint(table)), Wait)
    assert len(thoughts) == 2


def test_a_known_win_is_not_searched_for_again(table, thoughts, loop, drawn):
    loop.do(showing.show_me(table))
    thoughts[0].set_result(Outlook("winnable", LINE))
    thoughts[1].set_result([Advice(move, "A reason") for move in LINE])
    moved, announced = showing.show_next(table)
    assert (drawn[-1].move, moved.moves) == (LINE[0], LINE[:1])
    assert (announced.left, len(thoughts)) == (2, 2)
    assert next(coaching.outlook(table)).outlook == Outlook("winnable", LINE[1:])


def test_a_failure_reaches_the_player_who_can_ask_again(table, thoughts, loop, drawn):
    loop.do(coaching.hint(table))
    thoughts[0].set_exception(error := MancheError("The solver stopped"))
    assert drawn[-1] == Refused(error)
    assert not next(coaching.hint(table)).future.done()


@pytest.mark.parametrize("question", QUESTIONS)
def test_asking_is_help_even_if_the_game_is_won_at_another_table(
    table, thoughts, open_table, question
):
    play_small_game(table, WIN[:1])
    other = open_table()
    other.resume(SMALL_DOVER)
    next(question(table))
    play(other, WIN[1:])
    assert [(result.outcome, result.helped) for result in other.results()] == [("won", True)]


def test_a_review_after_the_win_is_no_help(table, thoughts):
    play_small_game(table, WIN)
    next(reviewing.review(table))
    assert not table.game.helped


def test_lose_review_rewind_and_win_by_hints_then_be_shown(table):
    play_small_game(table, LOSS)
    assert finished(coaching.outlook(table)).outlook.verdict == "unwinnable"
    assert finished(reviewing.rewind(table)).better in table.game.position.legal_moves()
    while table.game.state != "won":
        table.play(finished(coaching.hint(table)).advice.move)
    restart(table)
    for _ in range(finished(showing.show_me(table)).left):
        finished(showing.show_next(table))
    assert outcomes(table) == ["won", "shown"]


def test_following_hints_with_automatic_play_ends(table):
    seen = set()
    while table.game.state == "playing" and (move := finished(coaching.hint(table)).advice.move):
        assert table.game.position not in seen
        seen.add(table.game.position)
        table.play(move)
    assert table.game.position.stock == ()


def test_the_meter_is_off_at_first_and_counts_as_help(table):
    assert (finished(coaching.meter(table)), table.game.helped) == (None, False)
    table.change_settings({"meter": True})
    assert finished(coaching.meter(table)).chance == chance(table.game.position)
    assert table.game.helped


def test_a_review_comes_a_part_at_a_time(table):
    play_small_game(table, LOSS)
    known = []
    for step in reviewing.review(table):
        if isinstance(step, Wait):
            step.future.result()
        else:
            found = len(step.listed_mistakes)
            known.append((bool(step.chances), found, step.retry, step.finished))
    assert known == [(0, 0, None, 0), (1, 0, None, 0), (1, 1, None, 0), (1, 1, 1, 0), (1, 1, 1, 1)]


def test_a_rewind_into_the_lost_part_warns(table):
    play_small_game(table, LOSS)
    finished(reviewing.review(table))
    assert "already lost here" in words(next(reviewing.rewind(table, 3)))


def test_a_rewind_among_automatic_moves_names_where_it_lands(table):
    play(table, ["d", "d"])
    assert table.game.landing(1) == next(reviewing.rewind(table, 1)).moves == 2


def test_a_loss_is_told_once_and_again_after_a_way_back(table):
    play_small_game(table, WIN[:1])
    table.game.lost_at = 1
    table.play(WIN[1])
    assert table.game.doomed and finished(coaching.ending(table)) is None
    table.rewind(0)
    table.play(WIN[0])
    assert not table.game.doomed


@pytest.mark.parametrize("number", [38, 42, 88])
def test_the_hints_win_from_the_main_rewind(table, number):
    [lost] = (Path(__file__).parents[1] / "fixtures").rglob(f"dieppe-{number}-lost.txt")
    open_record(table, read_record(lost.read_bytes()))
    assert finished(reviewing.rewind(table)).hints_win
    while table.game.state != "won":
        table.play(finished(coaching.hint(table)).advice.move)
