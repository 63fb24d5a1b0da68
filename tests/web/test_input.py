"""Gestures, refusals and movement."""

from contextlib import contextmanager

from playwright.sync_api import expect

import manche
from manche import Move
from support.web_games import record_text

# Its piles end QC 4C JH 4D 9C 4C 2C QS, and no Ace comes up in the first three draws.
DEAL = 7
START = manche.deal("dieppe", DEAL)
JACK_TO_QUEEN = Move("3", "1")


@contextmanager
def slow_server(player):
    """The next move is not answered until the block ends."""
    player.hold("move")
    yield
    player.release()


def lit(player):
    return player.page.locator("#board .lit")


def test_a_held_card_lights_exactly_its_legal_targets(player):
    player.visit("dieppe", DEAL).page.mouse.click(*player.point("3"))
    expect(lit(player)).to_have_count(2)
    assert sorted(lit(player).evaluate_all("(all) => all.map((c) => c.dataset.spot)")) == ["1", "8"]
    player.page.keyboard.press("Escape")
    expect(lit(player)).to_have_count(0)


def test_a_refused_move_says_why_and_the_card_goes_back(player):
    player.visit("dieppe", DEAL)
    jack = player.page.locator('[data-card="JH"]')
    home = jack.bounding_box()
    player.drag(Move("3", "5"))
    expect(player.voice).to_have_text("Only an 8 goes on the 9 of clubs.")
    expect(player.page.locator(".dragged")).to_have_count(0)
    assert jack.bounding_box() == home

    player.page.mouse.click(*player.point("1", 0))
    expect(player.voice).to_contain_text("The 10 of clubs is covered")
    player.expect_moves(0)


def test_a_drop_beside_the_target_is_forgiven_and_the_move_is_marked(player):
    player.visit("dieppe", DEAL)
    start, (x, y) = player.ends(JACK_TO_QUEEN)
    width = player.grips("1").last.bounding_box()["width"]
    player.carry(start, (x + 0.7 * width, y + 2 * width))
    expect(player.page.locator(".over")).to_have_attribute("data-card", "QC")
    player.page.mouse.up()
    player.expect_position(START.play(JACK_TO_QUEEN))
    expect(player.page.locator(".last")).to_have_attribute("data-card", "JH")


def test_quick_draws_are_neither_lost_nor_doubled(seat):
    player = seat(has_touch=True, reduced_motion="no-preference").visit("dieppe", DEAL)
    stock = player.point("d")
    with slow_server(player):
        for _ in range(4):
            player.page.mouse.click(*stock)
            player.page.touchscreen.tap(*stock)
            player.page.keyboard.press("d")
        player.page.mouse.dblclick(*stock)
    player.page.keyboard.press("u")  # waits its turn, so all the draws come before it
    expect(player.page.get_by_role("log")).to_contain_text("Took back")
    expect(player.page.get_by_role("group", name="The stock, 67 cards")).to_be_attached()


def test_cards_glide_unless_motion_is_reduced(seat):
    for motion, glides in (("no-preference", True), ("reduce", False)):
        player = seat(reduced_motion=motion)
        player.page.add_init_script(
            """const animate = Element.prototype.animate;
            window.glided = new Set();
            Element.prototype.animate = function (...all) {
              window.glided.add(this.dataset.card);
              return animate.apply(this, all);
            };"""
        )
        player.visit("dieppe", DEAL)

        def glided(player=player):
            player.settle()
            return player.page.evaluate("() => [[...glided], glided.clear()][0]")

        assert ("QC" in glided()) == glides
        player.page.keyboard.type("31")
        player.expect_moves(1)
        assert ("JH" in glided()) == glides
        player.press("Undo")
        player.expect_moves(0)
        assert ("JH" in glided()) == glides


def test_keys_keep_their_order_while_the_server_is_slow(player):
    player.visit("dieppe", DEAL)
    with slow_server(player):
        for key in ["d", "u", *["ArrowRight"] * 3, "Enter", "ArrowLeft", "ArrowLeft", "Space"]:
            player.page.keyboard.press(key)
    player.expect_position(START.play(JACK_TO_QUEEN))
    expect(player.page.get_by_role("button", name="Jack of hearts, top of pile 1")).to_be_focused()
    player.page.keyboard.press("Control+z")
    player.expect_position(START)
    player.page.keyboard.press("r")
    player.expect_position(START.play(JACK_TO_QUEEN))


def test_three_wastes_are_played_by_key_and_looked_through(player):
    position = manche.deal("dover-classic", 1).play("d").play("d")
    player.visit("dover", 1).open_record(record_text("dover-classic", 1, ["d", "d"]))
    player.page.keyboard.type("ww")
    expect(player.page.locator(".held")).to_have_attribute("data-spot", "w2")
    player.press("3 in waste 1: look through")
    names = player.dialog.locator(".fan").get_by_role("listitem")
    expect(names).to_have_count(9)
    shown = names.evaluate_all("(all) => all.map((card) => card.ariaLabel)")
    assert shown == [card.name for waste in position.wastes for card in reversed(waste)]
    player.check_accessibility()
