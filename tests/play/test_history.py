"""Past games: their figures, playing them again, and resetting them."""

from pathlib import Path

import pytest

from manche import GAMES, MancheError
from manche.coach.book import book_deals
from manche.play import history, history_wording
from manche.store.statistics import Result, figures_of
from support.command import manche
from support.games import (
    LOSS,
    SMALL_DOVER,
    WIN,
    begin,
    finished,
    outcomes,
    play_small_game,
    restart,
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
    while finished(history.measure(table, SMALL_DOVER)):
        pass
    won, lost = (result.accuracy for result in open_table().results(SMALL_DOVER))
    assert won == 100 > lost
    assert f"Accuracy, oldest first: 100 {lost:.0f}." in " ".join(manche("stats").out.split())


@pytest.mark.parametrize("moves", [0, 2])
def test_a_past_game_is_played_again_or_on_from_a_move(table, moves):
    finished(history.play_on(table, table.results()[-1].id, moves))
    assert [str(move) for move in table.game.record().moves] == LOSS[:moves]
    assert (table.game.deal, table.game.imported) == (8, moves > 0)


def test_a_reset_asks_backs_up_and_forgets_one_game_only(table):
    asked = history.reset(table, SMALL_DOVER)
    assert (asked.results, len(outcomes(table))) == (2, 3)
    backup = asked.agree().path
    assert [result.rules.name for result in table.results()] == ["dieppe"]
    assert manche("restore", backup).status == 0
    assert outcomes(table) == ["lost", "won", "lost"]


def test_nothing_is_reset_without_its_backup(table, monkeypatch):
    def full(*_, **__):
        raise OSError(28, "No space left on device")

    asked = history.reset(table, SMALL_DOVER)
    with monkeypatch.context() as patch, pytest.raises(MancheError, match="Nothing was reset"):
        patch.setattr(Path, "open", full)
        asked.agree()
    assert len(outcomes(table)) == 3
