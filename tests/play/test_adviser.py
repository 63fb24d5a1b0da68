"""The coach at a table: first with answers given by the test, then with the real worker."""

from concurrent.futures import Future

import pytest

from manche import GAMES, MancheError
from manche.coach.hints import Step
from manche.coach.outlook import Outlook
from manche.engine.moves import DRAW, Move
from support.command import PATIENCE
from support.games import LOSS, SMALL_DOVER, WIN, outcomes, play, play_small_game

LINE = (Move("7", "2"), Move("3", "5"), DRAW)


@pytest.fixture
def table(open_table):
    table = open_table()
    table.start(GAMES["dieppe"], 1)
    return table


@pytest.fixture
def thoughts(table, monkeypatch):
    """The questions that reach the thinker, as futures for the test to answer."""
    asked = []
    monkeypatch.setattr(table.thinker, "submit", lambda *_: asked.append(Future()) or asked[-1])
    return asked


@pytest.mark.parametrize("question", ["hint", "outlook", "review"])
@pytest.mark.parametrize(
    "change",
    [
        lambda table: table.play("d"),
        lambda table: table.undo(),
        lambda table: table.restart(),
        lambda table: table.start(GAMES["dover"], 1),
    ],
)
def test_thinking_stops_when_the_position_changes(table, thoughts, question, change):
    table.play("d")
    answer = getattr(table.adviser, question)()
    assert getattr(table.adviser, question)() is answer
    change(table)
    assert answer.cancelled()
    assert [thought.cancelled() for thought in thoughts] == [True]


def test_hints_keep_to_their_line_while_the_player_does(table, thoughts):
    first = table.adviser.hint()
    thoughts[0].set_result([Step(move, "A reason") for move in LINE])
    assert first.result(0)[0].move == LINE[0]
    table.play(LINE[0])
    assert table.adviser.hint().result(0)[0].move == LINE[1]
    table.play("d")
    assert not table.adviser.hint().done()
    assert len(thoughts) == 2


def test_a_known_win_is_not_searched_for_again(table, thoughts):
    table.adviser.outlook()
    thoughts[0].set_result(Outlook("winnable", LINE))
    table.play(LINE[0], by_solver=True)
    assert table.adviser.outlook().result(0) == Outlook("winnable", LINE[1:])


def test_a_failure_reaches_the_player_who_can_ask_again(table, thoughts):
    answer = table.adviser.hint()
    thoughts[0].set_exception(MancheError("The solver stopped"))
    assert str(answer.exception(0)) == "The solver stopped"
    assert not table.adviser.hint().done()


@pytest.mark.parametrize("question", ["hint", "outlook", "review"])
def test_asking_is_help_even_if_the_game_is_won_at_another_table(
    table, thoughts, open_table, question
):
    play_small_game(table, WIN[:1])
    other = open_table()
    other.resume(SMALL_DOVER)
    getattr(table.adviser, question)()
    play(other, WIN[1:])
    assert [(result.outcome, result.helped) for result in other.results()] == [("won", True)]


def test_a_review_after_the_win_is_no_help(table, thoughts):
    play_small_game(table, WIN)
    table.adviser.review()
    assert not table.game.helped


def test_lose_review_rewind_and_win_by_hints_then_be_shown(table):
    play_small_game(table, LOSS)
    assert table.adviser.outlook().result(PATIENCE).verdict == "unwinnable"
    table.rewind(table.adviser.review().result(PATIENCE).rewind_to)
    while table.game.state != "won":
        table.play(table.adviser.hint().result(PATIENCE)[0].move)
    table.restart()
    play(table, table.adviser.outlook().result(PATIENCE).moves, by_solver=True)
    assert outcomes(table) == ["won", "shown"]


def test_following_hints_with_automatic_play_ends(table):
    seen = set()
    while (move := table.adviser.hint().result(PATIENCE)[0].move) is not None:
        assert table.game.position not in seen
        seen.add(table.game.position)
        table.play(move)
    assert table.game.position.stock == ()
