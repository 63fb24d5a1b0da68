"""Real touches, a finger's width wide, which Chromium moves to the nearest button.

These show that the hand is wired rightly. `test_gestures_in_node.py` tries the hand itself.
"""

import time

import pytest
from playwright.sync_api import expect

import manche
from support.web_games import record_text

# The hand is the same whatever is behind the page.
pytestmark = pytest.mark.host("server")


class Finger:
    """Its events carry their own times, which no load on the machine can stretch."""

    def __init__(self, player):
        self.device, self.time = player.page.context.new_cdp_session(player.page), time.time()

    def touch(self, *path, after=1, end="touchEnd"):
        self.time += after
        kinds = ["touchStart", *["touchMove"] * (len(path) - 1)]
        for kind, (x, y) in zip(kinds, path, strict=True):
            self._send(kind, [{"x": x, "y": y, "radiusX": 20, "radiusY": 20}])
        self._send(end, [])

    def _send(self, kind, points):
        self.time += 0.02
        event = {"type": kind, "touchPoints": points, "timestamp": self.time}
        self.device.send("Input.dispatchTouchEvent", event)


def on_a_phone(seat, size, game, number, moves=()):
    player = seat(size, has_touch=True, is_mobile=True).visit(game, number)
    player.open_page("Settings")
    player.dialog.get_by_label("One tap plays").check()
    player.close_dialog()
    if moves:
        player.open_record(record_text(game, number, moves))
    player.settle()
    return player, Finger(player)


def expect_no_more_than(player, moves):
    """A draw waits its turn, so whatever the touches did has been done by then."""
    player.page.keyboard.type("du")
    expect(player.page.locator("#announcer p").last).to_contain_text("Took back: Draw")
    player.expect_moves(moves)


def test_only_the_card_under_the_finger_answers(seat):
    player, finger = on_a_phone(seat, (640, 360), "dieppe", 1, ["d", "w-f", *"ddd", "w-f", "d"])
    two = player.page.locator('[data-card="2H"][data-spot="w"]').bounding_box()
    player.page.evaluate("addEventListener('pointerdown', (e) => (window.snapped = e.target))")
    finger.touch((two["x"] + two["width"] / 2, two["y"] + 8))
    assert player.page.evaluate("snapped.ariaLabel") == "9 of hearts, top of the waste"
    expect(player.voice).to_have_text("Only the top card of a waste plays.")

    x, y = waste = player.point("w")
    finger.touch(waste, (x + 150, y), (x + 5, y + 5))
    finger.touch(player.point("d"), end="touchCancel")
    expect_no_more_than(player, 7)

    finger.touch(waste)
    player.expect_moves(8)
    finger.touch((x + 4, y - 4), after=0.45)
    expect_no_more_than(player, 8)
    asked = [move["index"] for move in player.sent("move") if move.get("source") == "w"]
    assert asked == [1, 2]  # the 2 of hearts at first, then the 9, and not the 2 again

    count = player.page.get_by_role("button", name="in the waste: look through").bounding_box()
    assert min(count["width"], count["height"]) >= 44
    finger.touch((count["x"] + 2, count["y"] + 2))
    expect(player.dialog).to_contain_text("top first")


def test_a_double_tap_on_resume_spares_the_card_beneath(seat):
    player, finger = on_a_phone(seat, (390, 844), "dieppe", 1, ["d"])
    player.press("Pause")
    box = player.page.locator("#overlay").get_by_role("button", name="Resume").bounding_box()
    resume = (player.point("6")[0], box["y"] + box["height"] / 2)
    finger.touch(resume)
    expect(player.page.get_by_role("heading", name="Paused")).to_have_count(0)
    finger.touch(resume, after=0.2)
    expect_no_more_than(player, 1)
    assert [move.get("move") for move in player.sent("move")] == ["d"]

    finger.touch(resume)
    expect(player.voice).to_contain_text("is covered")


def test_a_buried_card_that_is_dropped_on_its_own_pile_is_told_why(seat):
    player, finger = on_a_phone(seat, (390, 844), "dover-full", 3)
    finger.touch(player.point("1", 1), player.point("2"), player.point("1"))
    expect(player.voice).to_have_text("A card must move to another pile.")
    expect(player.page.locator(".dragged, .held")).to_have_count(0)


def test_a_click_with_no_pointer_picks_up_puts_down_and_looks(player):
    player.visit("dieppe", 7)
    for name in ("Jack of hearts, top of pile 3", "Queen of clubs, top of pile 1"):
        player.page.get_by_role("button", name=name).dispatch_event("click")
    player.expect_position(manche.deal("dieppe", 7).play("3-1"))
    player.page.get_by_role("button", name="look through").press("Enter")
    expect(player.dialog).to_contain_text("80 cards")
