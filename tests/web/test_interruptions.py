"""One thing begun in the middle of another."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import manche
from manche import Move
from support.web_games import record_text, thrown_away, winnable_deal

JACK_TO_QUEEN = Move("3", "1")  # in deal 7 of Dieppe


def drain(player):
    """A setting is sent in turn, so all earlier input has been dealt with once it takes effect."""
    player.open_page("Settings")
    player.dialog.get_by_label("Dark").check()
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.close_dialog()


@pytest.mark.parametrize("means", ["key", "drag"])
def test_a_pause_puts_the_held_card_back_and_no_move_is_made(player, means):
    player.visit("dieppe", 7)
    if means == "key":
        player.page.keyboard.press("3")
    else:
        player.carry(*player.ends(JACK_TO_QUEEN))
    expect(player.page.locator(".held")).to_be_attached()
    player.page.keyboard.type("pm")
    player.page.mouse.up()
    drain(player)
    assert player.sent("move") == []
    player.press("Resume", player.page.locator("#overlay"))
    expect(player.page.locator(".held, .dragged")).to_have_count(0)


def test_a_pause_hides_the_ring_of_a_hint_to_draw(player):
    ring = "slot => getComputedStyle(slot, '::after').visibility"
    stock = player.visit("dieppe", 7).page.locator(".slot").first
    stock.evaluate("slot => slot.classList.add('advised')")
    assert stock.evaluate(ring) == "visible"
    player.press("Pause")
    expect(player.page.get_by_role("heading", name="Paused")).to_be_visible()
    assert stock.evaluate(ring) == "hidden"


def test_cards_move_only_at_the_end_of_a_reviews_timeline(player):
    number, line = thrown_away("dover")
    player.visit("dover", number).open_record(record_text("dover", number, line[:-1]))
    player.press("Can I still win?")
    player.press("Review", player.voice)
    slider = player.panel.get_by_role("slider")
    slider.fill("0")
    player.expect_position(manche.deal("dover", number))
    player.page.keyboard.type(line[-1].source + line[-1].target)
    drain(player)
    assert player.sent("move") == []

    slider.fill(str(len(line) - 1))
    expect(player.panel).to_contain_text(f"Move {len(line) - 1} of")
    player.play(line[-1:], player.drag, made=len(line) - 1)


def test_show_me_halts_behind_a_dialog_and_in_a_pause(player):
    number, line = winnable_deal("dover")
    player.visit("dover", number).play(line[:1], player.drag)
    player.page.clock.install()
    player.page.clock.pause_at(4_000_000_000)
    player.press("Can I still win?")
    player.press("Show me")
    expect(player.panel).to_contain_text("to go")
    player.press("Restart")
    expect(player.dialog).to_contain_text("1 move)")
    player.page.clock.run_for(1000)
    expect(player.panel.get_by_text("Play", exact=True)).to_be_visible()
    player.press("Keep playing")

    player.page.keyboard.press("p")
    expect(player.panel).to_have_attribute("inert", "")
    player.page.keyboard.press("p")
    player.expect_moves(1)
    player.press("Step")
    player.expect_moves(2)


def test_a_double_click_opens_a_page_once(player):
    bar = player.visit("dieppe", 7).page.locator("#masthead")
    bar.get_by_role("button", name="Settings").dblclick()
    player.settle()
    expect(player.dialog).to_contain_text("Four-colour deck")
    player.close_dialog()

    for name, lookup in (("Statistics", "results"), ("Share or open", "record")):
        player.hold(lookup)
        bar.get_by_role("button", name=name).dblclick()
        player.release(once_held=2)
        first = player.dialog.element_handle()
        player.release()
        first.wait_for_element_state("hidden")
        player.close_dialog()


def test_house_rules_left_half_played_can_be_continued(player):
    player.visit("dieppe", 7).open_record("game: wide\nrules: piles=10\ndeal: 2\nmoves: d d")
    expect(player.voice).to_contain_text("New to Wide?")
    drain(player)
    player.visit("dover", 3).press("New game")
    player.dialog.get_by_text("Variants").click()
    player.dialog.get_by_text("Wide", exact=True).click()
    player.press("Continue, 2 moves in")
    expect(player.page.locator("#game")).to_contain_text("Wide")
    player.expect_moves(2)


def test_a_pause_outlasts_the_replay_of_a_past_game(player):
    player.visit("dieppe", 7).page.keyboard.press("d")
    player.expect_moves(1)
    player.press("Restart")
    player.press("Restart", player.dialog)
    player.expect_moves(0)
    player.page.keyboard.press("d")
    player.expect_moves(1)
    player.press("Pause")
    player.open_page("Statistics")
    player.press("More", player.dialog)
    player.press("Replay")
    expect(player.page.get_by_role("heading", name="Paused")).to_have_count(0)
    before = player.heard()
    player.press("Close", player.panel)
    expect(player.page.get_by_role("heading", name="Paused")).to_be_visible()
    assert not player.hear("watch", before)["view"]["running"]


def test_a_double_click_leaves_a_card_that_may_be_needed_in_hand(player):
    record = Path(__file__).parents[1] / "fixtures/hard/double-tap.txt"
    player.visit("dieppe", 7).open_record(record.read_text(encoding="utf-8"))
    player.page.mouse.dblclick(*player.point("2"))
    expect(player.voice).to_contain_text("The 8 of diamonds may still be needed")
    player.page.mouse.click(*player.point("1"))
    expect(player.page.locator("#announcer")).to_contain_text("8 of diamonds from pile 2 to the 9")
