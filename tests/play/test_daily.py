"""The deal of the day, and the calendar."""

import os
import subprocess
from datetime import UTC, date, datetime, timedelta

import pytest

from manche import GAMES, NotationError
from manche.coach.dealer import daily_deal
from manche.play import daily, history, history_wording, opening, wording
from support.command import COMMAND, manche
from support.games import SMALL_DOVER, WIN, finished, play, small_record
from support.tables import replies

CHRISTMAS = date(2026, 12, 25)


def day(number):
    return date(2026, 12, number)


def win(table, which, on, until=None, helped=False):
    table.players_date = day(on)
    table.begin(small_record([]), day=day(which))
    table.players_date = day(until or on)
    if helped:
        table.mark_helped()
    play(table, WIN)
    return table.ending(table.game)


def marks(table, today):
    table.players_date = day(today)
    found = history.calendar(table, SMALL_DOVER)
    won = {each.day: history_wording.day_mark(found, each) for each in found.won}
    return won, found.streak, found.best_streak


@pytest.mark.parametrize(("game", "number"), [("dieppe", 1058), ("dover", 2768)])
def test_a_dates_deal_never_changes(game, number):
    assert f"deal: {number}\n" in manche("deal", game, "--deal", "2026-12-25").out


@pytest.mark.parametrize(
    ("text", "read"),
    [
        *((word, CHRISTMAS) for word in ("daily", "Today", "2026-12-25", "2026/12/25")),
        ("yesterday", day(24)),
        ("2026–12–4", day(4)),
        ("#20,261,225", 20261225),
        ("easy", "easy"),
    ],
)
def test_a_deal_is_read_as_it_is_typed(text, read):
    assert daily.read_deal(text, CHRISTMAS) == read


@pytest.mark.parametrize("text", ["2026-13-01", "2026-02-30", "9999-12-31", "2026-12", "25-12-26"])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(NotationError):
        daily.read_deal(text, CHRISTMAS)


@pytest.mark.skipif(os.name == "nt", reason="sets TZ")
@pytest.mark.parametrize("hours", [14, -12])
def test_today_is_the_players_own(hours):
    def expected():
        return daily_deal(GAMES["dover"], (datetime.now(UTC) + timedelta(hours=hours)).date())

    before = expected()
    command = [*COMMAND, "deal", "dover", "--deal", "today"]
    out = subprocess.check_output(command, env=os.environ | {"TZ": f"ZZZ{-hours:+}"}, text=True)
    assert any(f"deal: {number}\n" in out for number in (before, expected()))


def test_the_page_says_what_day_it_is_there(open_table):
    asked = {"game": "dover", "offer": "daily", "today": "2026-12-25"}
    view = replies(open_table(), "new_game", asked)[0]["view"]
    assert (view["deal"], view["day"]) == ("2768", "2026-12-25")


def test_todays_deal_is_the_daily_by_its_number_too_and_after_a_restart(open_table):
    table = open_table()
    table.players_date = CHRISTMAS
    finished(opening.new_game(table, GAMES["dover"], 2768))
    table.players_date = day(27)
    assert (open_table().saved_game(GAMES["dover"]).day, table.game.late) == (CHRISTMAS, False)
    finished(opening.restart(table))
    assert (table.game.day, table.game.late) == (CHRISTMAS, True)


def test_the_calendar_marks_help_and_missed_days_and_counts_the_streak(open_table):
    table = open_table()
    for which in (1, 2, 3, 5):
        win(table, which, on=which, helped=which == 2)
    assert "won on another day" in wording.words(win(table, 4, on=6))
    assert "The deal of the day, 6 December 2026. Day streak: 2." in wording.words(win(table, 6, 6))
    won = {1: "won", 2: "helped", 3: "won", 4: "late", 5: "won", 6: "won"}
    assert [marks(open_table(), today) for today in (6, 7, 8)] == [(won, n, 3) for n in (2, 2, 0)]


def test_a_game_may_run_past_midnight_but_not_for_days(open_table):
    table = open_table()
    win(table, 1, on=1, until=2)
    win(table, 3, on=3, until=5)
    assert marks(table, 5)[0] == {1: "won", 3: "late"}


def test_a_deal_that_is_won_a_day_early_counts_once_its_day_has_come(open_table):
    table = open_table()
    assert win(table, 2, on=1).day_streak == 0
    assert [marks(table, today) for today in (1, 2)] == [({}, 0, 0), ({2: "won"}, 1, 1)]


def test_a_day_keeps_its_best_win(open_table):
    table = open_table()
    win(table, 1, on=1, helped=True)
    win(table, 1, on=2)
    assert marks(table, 2)[0] == {1: "helped"}
    win(table, 1, on=1)
    assert marks(table, 2)[0] == {1: "won"}


def test_the_result_to_share_spoils_nothing(open_table):
    win(table := open_table(), 25, on=25)
    assert wording.words(finished(history.result_to_share(table))) == (
        "Manche: Small Dover, deal of the day, 25 December 2026\nWon in 4 moves, 0:00, accuracy 100"
    )
