"""The deal of the day and past games, on the page."""

import re
from datetime import date, datetime

from playwright.sync_api import expect

import manche
from manche.coach.dealer import daily_deal
from manche.coach.outlook import short_win
from manche.store.backup import read_backup


def test_the_daily_deal_leaves_its_trace_and_its_game_can_be_gone_back_to(seat):
    # It is still the 24th in Greenwich, and some other day wherever Python runs.
    player = seat(size=(390, 844), timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time(datetime.fromisoformat("2026-12-24T20:00Z"))
    player.visit("dover", 3).press("New game")
    player.press("Deal of the day · Easy")
    expect(player.page.locator("#game")).to_contain_text("Deal 2768 · Daily · Easy")
    line = [step.move for step in short_win(manche.deal("dover", 2768))]
    player.play(line, player.drag)
    plaque = player.page.locator(".plaque")
    expect(plaque).to_contain_text("The deal of the day, 25 December 2026")
    expect(plaque).to_contain_text("Day streak1")
    player.press("Share result")
    shared = player.dialog.get_by_label("Your result")
    expect(shared).to_have_value(re.compile(r"\(par \d+\), .*accuracy 100\n.*deal=2026-12-25$"))
    player.check_accessibility()
    player.close_dialog()

    player.open_page("Statistics")
    expect(player.dialog.get_by_role("img").first).to_have_accessible_name(re.compile(": 100$"))
    player.press("More")
    with player.page.expect_download() as export:
        player.press("Export")
    assert manche.read_record(export.value.path().read_bytes()).moves == tuple(line)
    player.check_accessibility()
    player.press("Calendar")
    expect(player.dialog.get_by_label("25 December 2026: Won")).to_be_visible()
    player.check_accessibility()
    player.press("24 December 2026: Not won yet")
    expect(player.page.locator("#game")).not_to_contain_text("2768")

    player.open_page("Statistics")
    player.press("Reset these statistics")
    with player.page.expect_download() as backup:
        player.press("Reset", player.dialog)
    attempts = read_backup(backup.value.path().read_bytes()).attempts
    assert [attempt.outcome for attempt in attempts if attempt.outcome] == ["won"]
    player.open_page("Statistics")
    expect(player.dialog).to_contain_text("No results yet")


def test_from_an_easy_first_deal_to_par_and_back_for_todays(seat):
    player = seat(size=(390, 844))
    # Today's own deal, once won, would not be offered.
    number = min(
        {*manche.book("dover", "easy")} - {daily_deal(manche.GAMES["dover"], date.today())}
    )
    page, start = player.page, manche.deal("dover", number)
    page.goto(player.url)
    expect(page.locator("#game")).to_contain_text("Easy")
    player.visit("dieppe", 1)
    page.keyboard.type("d" * 10)
    expect(player.voice).to_contain_text("no second pass")
    player.expect_moves(12)
    expect(player.voice).to_contain_text("no second pass")  # further draws have left it there

    player.visit("dover", number)
    short = manche.solve(start, nodes=10**7, shortest=True).moves
    player.play(short[:-1], player.drag)
    ticks = page.locator(".number > .icon:visible")
    expect(ticks).to_have_count(page.get_by_role("group", name="in order").count())
    expect(ticks.first).to_be_visible()
    player.drag(short[-1])
    expect(page.locator(".plaque .at-par")).to_contain_text("you have matched it")
    page.reload()
    player.press("Play it")
    expect(page.locator("#game")).to_contain_text(re.compile("Daily · (Easy|Medium|Hard)"))
