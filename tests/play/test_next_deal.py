"""The deal that follows, and wins at par."""

import importlib
from datetime import date
from pathlib import Path

import pytest

from manche import GAMES, book, deal, solve
from manche.coach.book import grade_of, par_of
from manche.play import backups, daily, opening, wording
from manche.play.next_deal import fitting_deal, fitting_grade
from manche.store.backup import read_backup
from manche.store.statistics import Result
from manche.terminal.text import calendar_text, calendar_words
from support.games import begin, finished, play

DOVER = GAMES["dover"]
GRADES = {"e": "easy", "m": "medium", "h": "hard"}
MARKS = {"+": ("won", False), "?": ("won", True), "-": ("lost", False), "!": ("shown", True)}


def history(text):
    """`e+ m? h- e!`: an easy win, a helped medium one, a hard loss, and the solver's win."""
    return [
        Result(str(n), DOVER, book(DOVER, GRADES[grade])[n], *MARKS[mark], 20, 60.0, n)
        for n, (grade, mark) in enumerate(text.split())
    ]


@pytest.mark.parametrize(
    ("results", "grade"),
    [
        ("", "easy"),
        ("e- e- e? e? e? e? e!", "easy"),
        ("e+ e+ e- e+ e+", "easy"),
        ("e+ e+ e? e+", "medium"),
        ("e+ e+ e+ m-", "easy"),
        ("e+ e+ e+ m!", "easy"),
        ("e+ e+ e+ h- h-", "medium"),
        ("e+ e+ e+ e+ e+ e+", "medium"),
        ("e+ e+ e+ m+ m+ m+ h+ h+ h+ h+", "hard"),
        ("e+ e+ e+ m+ m+ m+ h+ h+ h+ h+ h-", "medium"),
    ],
)
def test_the_grade_follows_results(results, grade):
    assert fitting_grade(history(results)) == grade


def test_a_second_try_and_a_half_played_record_do_not_move_the_grade():
    assert fitting_grade(history("e+") * 3) == "easy"
    assert fitting_grade([won._replace(seconds=None) for won in history("e+ e+ e+")]) == "easy"
    *wins, loss = history("e+ e+ e+ m+ m+ m+ h-")
    assert fitting_grade([*wins, loss, loss]) == "medium"


def test_a_grade_that_is_used_up_brings_back_old_losses_and_no_win():
    results = history("e? " * 98 + "e- e- " + "e- " * 100)
    *_, skipped, left = book(DOVER, "easy")[:100]
    assert fitting_deal(DOVER, results, {skipped}) == left
    assert fitting_deal(DOVER, results, {skipped, left}) is None


@pytest.mark.parametrize(("game", "games"), [("dover", 120), ("dieppe", 30)])
def test_a_middling_player_wins_most_of_the_deals_offered(game, games, monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    benchmark = importlib.import_module("next_deal")
    results = benchmark.career(GAMES[game], benchmark.wins, games, seed=1)
    assert 0.5 <= sum(result.outcome == "won" for result in results) / games <= 0.9
    assert len({grade_of(result.rules, result.deal) for result in results}) > 1


def deal_next(table):
    return finished(opening.new_game(table, DOVER)).game.deal


def test_a_table_deals_by_its_results(open_table):
    table, grades = open_table(), []
    for won in (True, True, True, False, False):
        grades.append(grade_of(DOVER, deal_next(table)))
        play(table, solve(table.game.position, nodes=10**7).moves[: None if won else 1])
    assert grades == ["easy", "easy", "easy", "medium", "easy"]


def test_skipped_deals_stay_away_after_a_restart_and_in_a_backup(open_table, tmp_path):
    dealt = [deal_next(table) for table in (open_table(), open_table()) for _ in range(40)]
    assert len(set(dealt)) == 80
    other = open_table(tmp_path / "other")
    own = [deal_next(other), deal_next(other)]
    done = backups.restore(other, read_backup(backups.back_up(open_table())[0].encode()))
    assert other.skipped(DOVER) == {*dealt[:-1], own[0]}
    assert (done.settings, other.past_games()) == (0, [])


def lines():
    """The deal of a day, a win at its par, and a longer one."""
    number = daily.daily_deal(DOVER, day := date(2026, 12, 25))
    start, par = deal(DOVER, number), par_of(DOVER, number).moves
    short = solve(start, nodes=10**7, shortest=True).moves
    wins = ((m, *solve(start.play(m), nodes=10**5).moves) for m in start.legal_moves())
    assert len(short) == par
    return day, short, next(win for win in wins if len(win) > par)


def test_a_win_at_par_is_marked_and_a_longer_one_offers_another_try(open_table):
    day, short, longer = lines()
    (table := open_table()).players_date = day
    finished(opening.new_game(table, DOVER, day))
    play(table, longer)
    assert table.ending(table.game).offers == ("new", "par", "review")
    assert daily.calendar(DOVER, table.results(), day).at_par == set()
    finished(opening.restart(table))
    play(table, short)
    ended, calendar = table.ending(table.game), daily.calendar(DOVER, table.results(), day)
    assert (ended.at_par, ended.offers, calendar.at_par) == (True, ("new", "review"), {day})
    assert "you have matched it" in wording.words(ended)
    assert "=25*" in calendar_text(calendar)
    assert "Won (at par)" in calendar_words(calendar)


@pytest.mark.parametrize("shown", [1, 99])
def test_no_win_is_at_par_once_the_solver_has_shown_the_deal(open_table, shown):
    day, short, _ = lines()
    (table := open_table()).players_date = day
    begin(table, DOVER, daily.daily_deal(DOVER, day))
    play(table, short[:shown], by_solver=True)
    for rest in (short[shown:], short):
        play(table, rest)
        ended = table.ending(table.game)
        assert (ended.at_par, ended.offers) == (False, ("new", "review"))
        finished(opening.restart(table))
    assert daily.calendar(DOVER, table.results(), day).at_par == set()
