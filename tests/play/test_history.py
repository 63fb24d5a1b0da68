"""Past games: their figures, playing them again, and resetting them."""

from pathlib import Path

import pytest

from manche import GAMES, MancheError, Record, deal, write_record
from manche.coach.book import book_deals
from manche.play import history, history_wording, opening, wording
from manche.store.statistics import Result, figures_of
from support.command import manche
from support.games import (
    LOSS,
    SMALL_DOVER,
    WIN,
    begin,
    finished,
    outcomes,
    play,
    play_small_game,
    restart,
    small_record,
)


@pytest.fixture
def table(open_table):
    """With a win and a loss of one game, and a loss of another."""
    table = open_table()
    begin(table, GAMES["dieppe"], 1)
    table.play("d")
    restart(table)
    play_small_game(table, WIN)
    play_small_game(table, LOSS)
    restart(table)
    return table


def test_times_and_grades():
    dover = GAMES["dover"]
    easy, hard = (book_deals(dover, grade)[0] for grade in ("easy", "hard"))
    rows = [(easy, "won", 60.0), (easy, "won", None), (hard, "lost", 3600.0), (hard, "won", 120.0)]
    results = [Result("id", dover, n, how, False, 9, seconds, 0.0) for n, how, seconds in rows]
    times = history_wording.times(figures_of(results))
    assert times == {"Average win": "1:30", "Total time": "1:03:00"}
    assert history_wording.grades(results) == {"Easy": "2 of 2", "Hard": "1 of 2"}


def test_accuracy_is_worked_out_once_and_kept(table, open_table):
    finished(history.measure(table, SMALL_DOVER))
    won, lost = (result.accuracy for result in open_table().results(SMALL_DOVER))
    assert won == 100 > lost
    assert f"Accuracy, oldest first: 100 {lost:.0f}." in " ".join(manche("stats").out.split())


def test_a_past_game_is_played_again_as_a_new_attempt(table):
    lost = table.results()[-1]
    finished(history.play_again(table, lost.number))
    play(table, WIN)
    assert [(r.outcome, r.helped) for r in table.results()[-2:]] == [
        ("lost", False),
        ("won", False),
    ]


@pytest.mark.parametrize("kept", [None, 0, 1, 2])
def test_a_daily_that_was_given_up_goes_on_as_the_same_attempt_and_helped(open_table, kept):
    table = open_table()
    table.begin(small_record([]), day=table.today)
    play(table, WIN[:2])
    begin(table, SMALL_DOVER, 9)
    [lost] = table.results()
    assert "will count as helped" in wording.words(
        finished(opening.take_up(table, lost.number, kept))
    )
    assert outcomes(table) == ["lost"]
    play(table, WIN[table.game.move_count :])
    [won] = open_table().past_games()
    assert (won.id, won.outcome, won.helped, won.day) == (lost.id, "won", True, table.today)
    assert history.calendar(table, SMALL_DOVER).streak == 1


def test_a_game_that_is_given_up_twice_is_one_loss_and_is_not_called_another(table):
    before = table.results()
    finished(opening.take_up(table, before[-1].number, 1))
    flow = opening.new_game(table, SMALL_DOVER, 9)
    assert "will be kept under past games" in wording.question(next(flow))["text"]
    finished(flow)
    assert [(r.id, r.ended) for r in table.results()] == [(r.id, r.ended) for r in before]


def test_playing_on_from_a_won_game_changes_no_result(table):
    before = table.results()
    assert "does not count" in wording.words(finished(opening.take_up(table, before[1].number, 3)))
    play(table, WIN[3:])
    restart(table)
    assert table.past_games() == before[::-1]
    with pytest.raises(MancheError, match="already won"):
        finished(opening.take_up(table, before[1].number))


def test_another_line_after_a_win_is_kept_beside_it(open_table):
    play_small_game(table := open_table(), WIN)
    table.rewind(1)
    play(table, LOSS[1:2])
    restart(table)
    lines = [(p.outcome, table.store.past_game(p.number).record()) for p in table.past_games()]
    assert lines == [("parted", small_record(LOSS[:2])), ("won", small_record(WIN))]


@pytest.mark.parametrize("numbered", [False, True])
def test_a_record_that_a_pipe_replaces_is_named_and_can_be_had_back(numbered):
    text = write_record(Record(deal("dover", 3), 3 if numbered else None))
    manche("import", "-", stdin=text)
    said = manche("play", "dover", "--deal", "2", stdin="").err
    assert "0 moves) is kept under past games" in said and '"continue 1"' in said
    assert manche("stats", "--json").json == {}
    assert "Opened record" in manche("play", "--plain", stdin="past\ncontinue 1").out
    assert manche("export", "dover").out == text


def test_a_reset_leaves_the_game_on_the_table_without_its_result(open_table):
    play_small_game(table := open_table(), WIN)
    backup = finished(history.reset(table, SMALL_DOVER)).path
    assert (table.game.state, table.past_games()) == ("won", [])
    manche("restore", backup)
    table.refresh()
    restart(table)
    assert [past.outcome for past in table.past_games()] == ["won"]


def test_a_reset_asks_backs_up_and_forgets_one_game_only(table):
    flow = history.reset(table, SMALL_DOVER)
    assert (next(flow).results, len(outcomes(table))) == (2, 3)
    backup = finished(flow).path
    assert [result.rules.name for result in table.results()] == ["dieppe"]
    assert manche("restore", backup).status == 0
    assert outcomes(table) == ["lost", "won", "lost"]


def test_nothing_is_reset_without_its_backup(table, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    flow = history.reset(table, SMALL_DOVER)
    with monkeypatch.context() as patch, pytest.raises(MancheError, match="Nothing was reset"):
        patch.setattr(Path, "open", full)
        finished(flow)
    assert len(outcomes(table)) == 3
