"""In a review or a puzzle, the page speaks of the table that is shown, and can be backed out of."""

import pytest
from playwright.sync_api import expect

from support.web_games import record_text

pytestmark = pytest.mark.host("server")


def test_the_waste_and_the_figures_are_those_of_the_moment_and_back_closes(player):
    page = player.visit("dieppe", 7).page
    player.open_record(record_text("dieppe", 7, ["d"] * 80))
    expect(player.panel.locator(".legend")).to_be_visible()
    player.panel.get_by_role("slider").fill("3")
    player.expect_moves(3)
    expect(page.locator("#clock")).to_have_text("\N{EN DASH}")
    for look in (
        lambda: player.press("3 in the waste: look through"),
        lambda: page.press("body", "l"),
    ):
        look()
        expect(player.dialog).to_contain_text("3 cards, top first")
        expect(player.dialog).to_contain_text("Not yet seen: 77 cards")
        page.go_back()
        expect(page.locator("dialog")).to_have_count(0)

    player.press("Learn from your mistakes")
    expect(player.panel).to_contain_text("Puzzle 1")
    expect(page.locator("#moves")).not_to_have_text("80")
    drawn = page.locator("#moves").inner_text()
    player.press(f"{drawn} in the waste: look through")
    expect(player.dialog).to_contain_text(f"Not yet seen: {80 - int(drawn)} cards")
    player.close_dialog()
    page.keyboard.press("Escape")
    expect(player.panel).to_have_attribute("aria-label", "Review")
    page.go_back()
    expect(player.panel).to_be_hidden()
    player.expect_moves(80)

    # What was closed by other means costs no further Back.
    player.open_page("Settings")
    player.close_dialog()
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_how_to_play_is_about_the_past_game_on_show(player):
    player.visit("dover", 3).page.keyboard.type("45")
    player.expect_moves(1)
    player.open_record(record_text("dover", 4, []))
    player.visit("dieppe", 7).open_page("Statistics")
    player.dialog.get_by_role("combobox").select_option(label="Dover")
    player.dialog.get_by_role("button", name="Review").first.click()
    expect(player.page.locator("#game")).to_contain_text("Past game")
    player.page.keyboard.press("?")
    expect(player.dialog.get_by_role("heading", name="How to play Dover")).to_be_visible()
