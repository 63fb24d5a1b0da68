"""An attempt starts at its first move, and has one result."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from manche import GAMES, MancheError, deal
from manche.play import history_wording
from manche.records.record import Record
from manche.store import game
from manche.store.settings import Settings
from manche.store.statistics import Result, Statistics, statistics
from support.games import (
    LOSS,
    SMALL_DOVER,
    WIN,
    begin,
    open_record,
    outcomes,
    play,
    play_small_game,
    restart,
    small_record,
)


@pytest.fixture
def table(open_table):
    return open_table()


@pytest.fixture
def time(monkeypatch):
    """A time that passes only when the test says so."""
    time = SimpleNamespace(now=0.0)
    monkeypatch.setattr(game, "time", SimpleNamespace(monotonic=lambda: time.now))
    return time


def test_a_deal_that_was_only_looked_at_has_no_result(table):
    begin(table, SMALL_DOVER, 8)
    restart(table)
    begin(table, SMALL_DOVER, 9)
    assert outcomes(table) == []


@pytest.mark.parametrize(
    "leave",
    [
        lambda table: restart(table),
        lambda table: begin(table, SMALL_DOVER, 9),
        lambda table: open_record(table, Record(deal(SMALL_DOVER, 9), 9)),
    ],
)
def test_leaving_an_unwon_attempt_is_a_loss_even_with_every_move_undone(table, leave):
    play_small_game(table, WIN[:1])
    table.undo()
    leave(table)
    assert outcomes(table) == ["lost"]


def test_quitting_or_going_to_another_game_is_no_loss(table, open_table):
    play_small_game(table, WIN[:1])
    begin(table, GAMES["dover"], 1)
    table.close()
    later = open_table()
    assert outcomes(later) == []
    begin(later, SMALL_DOVER, 9)
    assert outcomes(later) == ["lost"]


def test_a_win_counts_once_however_often_it_is_undone_and_won_again(table):
    play_small_game(table, WIN)
    table.undo()
    table.redo()
    table.undo()
    table.play(WIN[-1])
    table.undo()
    restart(table)
    [result] = table.results()
    assert (result.outcome, result.helped, result.moves, result.deal) == ("won", False, 4, 8)
    assert table.store.past_game(result.number).record() == small_record(WIN)


def test_lose_rewind_win_is_one_helped_win(table):
    play_small_game(table, LOSS)
    assert (table.game.state, outcomes(table)) == ("lost", [])
    table.rewind(1)
    play(table, WIN[1:])
    assert [(result.outcome, result.helped) for result in table.results()] == [("won", True)]


def test_a_game_that_the_solver_played_out_is_not_the_players_win(table):
    play_small_game(table, WIN, by_solver=True)
    table.undo()
    table.play(WIN[-1])
    figures = statistics(table.results())[SMALL_DOVER]
    assert (outcomes(table), figures.played, figures.won) == (["shown"], 1, 0)


def test_an_imported_win_counts_for_nothing(table):
    open_record(table, small_record(WIN))
    table.undo()
    table.play(WIN[-1])
    restart(table)
    assert outcomes(table) == []


def test_a_game_imported_half_played_sets_no_best_time(table):
    open_record(table, small_record(WIN[:-1]))
    table.play(WIN[-1])
    assert [(result.outcome, result.seconds) for result in table.results()] == [("won", None)]


@pytest.mark.parametrize(("made", "fewest"), [(0, 4), (3, None)])
def test_a_layout_sets_records_only_if_it_is_a_whole_deal(table, made, fewest):
    open_record(table, Record(small_record(WIN[:made]).positions()[-1]))
    restart(table)
    play(table, WIN[made:])
    figures = statistics(table.results())[SMALL_DOVER]
    assert (figures.won, figures.fewest_moves) == (1, fewest)
    assert (figures.best_seconds is None) == (fewest is None)


def test_importing_the_game_in_progress_is_not_leaving_it(table):
    play_small_game(table, WIN[:2])
    open_record(table, table.game.record())
    assert (outcomes(table), table.game.at_stake) == ([], True)


def test_house_rules_are_known_by_their_fields_and_not_their_name(table, open_table):
    play_small_game(table, WIN)
    renamed, namesake = replace(SMALL_DOVER, name="mine"), replace(SMALL_DOVER, piles=5)
    later = open_table()
    assert not later.resume(namesake)
    assert later.saved_game(renamed).move_count == 4
    begin(later, renamed, 8)
    play(later, WIN)
    assert {rules: s.won for rules, s in statistics(later.results()).items()} == {renamed: 2}


def test_the_clock_runs_only_while_playing(table, open_table, time):
    begin(table, SMALL_DOVER, 8)
    table.look_back()
    time.now += 1000  # before the first move
    table.play(WIN[0])
    time.now += 1
    table.look_away()
    time.now += 1000
    table.play(WIN[1])
    time.now += 2
    begin(table, GAMES["dover"], 1)
    time.now += 1000  # at another game
    table.resume(SMALL_DOVER)
    table.look_back()
    time.now += 4
    table.close()
    time.now += 1000
    later = open_table()
    later.resume(SMALL_DOVER)
    later.look_back()
    time.now += 8
    play(later, WIN[2:])
    later.look_back()
    time.now += 1000  # after the win
    assert later.game.clock.seconds == later.results()[0].seconds == 15


def test_the_clock_stops_at_a_loss_and_goes_on_after_an_undo(table):
    play_small_game(table, LOSS)
    assert not table.game.clock.running
    table.undo()
    assert table.game.clock.running


def test_a_forgotten_table_adds_no_time_to_a_game_that_went_on_elsewhere(table, open_table, time):
    play_small_game(table, WIN[:1])
    other = open_table()
    other.resume(SMALL_DOVER)
    other.play(WIN[1])
    other.close()
    time.now += 1000
    table.close()
    assert open_table().saved_game(SMALL_DOVER).clock.seconds == 0


def test_statistics():
    rows = [("won", False, 30, 90.0), ("won", True, 20, None), ("won", False, 40, 60.0)]
    rows += [("shown", True, 5, 1.0), ("won", False, 50, 70.0), ("lost", False, 2, 2.0)]
    rows += [("won", True, 60, 80.0), ("won", False, 60, 80.0)]
    results = [Result("id", SMALL_DOVER, 1, *row, 0.0) for row in rows]
    other = Result("id", GAMES["dover"], 1, "lost", False, 1, 1.0, 0.0)
    games = statistics([*results, other])
    figures = games[SMALL_DOVER]
    assert (figures.played, figures.won, figures.helped, figures.rate) == (8, 6, 2, 0.75)
    assert (figures.streak, figures.best_streak) == (2, 3)
    assert (figures.best_seconds, figures.fewest_moves) == (60, 20)
    assert (games[other.rules].rate, games[other.rules].best_seconds) == (0, None)


def test_the_clock_in_words():
    assert [history_wording.clock(s) for s in (0, 59.9, 247, 3847)] == [
        "0:00",
        "0:59",
        "4:07",
        "1:04:07",
    ]


def test_settings_persist_and_two_tables_keep_each_others(table, open_table):
    other = open_table()
    table.change_settings({"theme": "dark", "introduced": ["dover"]})
    other.change_settings({"four_colour": True})
    table.store.save_settings({"from_a_later_version": 1})
    assert open_table().settings == Settings(theme="dark", introduced=("dover",), four_colour=True)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"four_color": True}, 'Did you mean "four_colour"'),
        ({"self": True}, "There is no setting"),
        ({"four_colour": True, "theme": "pink"}, 'theme cannot be "pink"'),
        ({"auto_play": 0}, "auto_play cannot be"),
        ({"introduced": [1]}, "introduced cannot be"),
    ],
)
def test_a_bad_setting_changes_none(table, open_table, changes, cause):
    with pytest.raises(MancheError, match=cause):
        table.change_settings(changes)
    assert table.settings == open_table().settings == Settings()


@pytest.mark.parametrize(
    ("won", "played", "rate"),
    [(199, 200, "99.5%"), (9999, 10000, "99.99%"), (1, 300, "0.3%"), (2, 3, "67%"), (5, 5, "100%")],
)
def test_a_rate_never_claims_all_or_none_untruly(won, played, rate):
    assert history_wording.figures(Statistics(played, won))["Win rate"] == rate


def test_only_a_time_that_beats_another_is_the_best(table, time):
    def win(made, seconds):
        table.begin(small_record(WIN[:made]))
        table.play(WIN[made])
        time.now += seconds
        play(table, WIN[made + 1 :])
        return table.ending(table.game).best_time

    half_played = [win(2, 1), win(1, 1)]
    assert half_played + [win(0, seconds) for seconds in (9, 9, 8, 20)] == [0, 0, 0, 0, 1, 0]


def test_a_pause_outlasts_looking_away_and_back_but_not_a_move(table):
    play_small_game(table, WIN[:1])
    table.pause(table.game)
    table.look_away()
    table.look_back()
    assert not table.game.clock.running
    table.play(WIN[1])
    assert table.game.clock.running
