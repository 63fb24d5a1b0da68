"""The hand does what was meant, and nothing on screen claims what did not happen."""

import pytest
from playwright.sync_api import expect

import manche
from manche import Move, Record, write_record
from support.line import on_a_bad_line, set_line
from support.positions import sketch
from support.web_games import record_text, winnable_deal

JACK_TO_QUEEN = Move("3", "1")  # in deal 7 of Dieppe, whose piles end QC 4C JH 4D 9C 4C 2C QS


def expect_held(player, *cards):
    held = player.page.locator(".held")
    expect(held).to_have_count(len(cards))
    assert set(held.evaluate_all("(all) => all.map((card) => card.dataset.card)")) == set(cards)


def heard(player):
    return player.page.locator("#announcer p").last


def test_what_is_marked_and_named_is_what_moves(player):
    mouse, keyboard = player.visit("dover", 11).page.mouse, player.page.keyboard
    keyboard.press("1")
    expect(heard(player)).to_contain_text("6 of")
    six = next(card for card in manche.deal("dover", 11).tableau[0] if card.rank == 6)
    expect(player.page.locator(f'.held[data-card="{six}"]')).to_be_attached()
    keyboard.press("6")
    expect(heard(player)).to_contain_text(f"{six.name} from pile 1")

    player.visit("dieppe", 7)
    mouse.click(*player.point("1"))
    mouse.click(*player.point("3"))  # the Jack does not take the Queen, but could move itself
    expect_held(player, "JH")
    expect(player.voice).to_be_empty()
    mouse.click(*player.point("5"))
    expect(player.voice).to_have_text("Only an 8 goes on the 9 of clubs.")
    expect_held(player)

    mouse.click(*player.point("3"))
    player.carry(player.point("1", 0), player.point("6"))
    mouse.up()
    expect(player.voice).to_contain_text("The 10 of clubs is covered")
    player.expect_moves(0)

    keyboard.type("3")
    mouse.dblclick(*player.point("3"))
    expect(heard(player)).to_contain_text("Jack of hearts from pile 3 to the Queen of spades")
    mouse.click(*player.point("8"), button="right")
    expect(heard(player)).to_contain_text("Instead: Jack of hearts from pile 3 to the Queen of c")
    player.expect_moves(1)
    for key in ("1", "ArrowUp", "ArrowUp", "ArrowDown"):
        keyboard.press(key)
    expect_held(player, "QC", "JH")

    keyboard.type("u")
    player.expect_moves(0)
    device = player.page.context.new_cdp_session(player.page)
    for letter, code in (("в", "KeyD"), ("δ", "KeyD"), ("ג", "KeyD"), ("г", "KeyU")):
        device.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": letter, "code": code})
    expect(heard(player)).to_contain_text("Took back: Draw")
    keyboard.type("1")
    keyboard.press("Escape")
    keyboard.type("dm")
    drawn = manche.deal("dieppe", 7).stock[2].name
    expect(
        player.page.locator("#voice, #announcer p:last-child").filter(has_text=drawn)
    ).to_have_count(1)
    expect(heard(player)).not_to_contain_text("from pile")


@pytest.mark.host("server")
def test_the_keys_ask_which_buried_card_is_meant(player):
    player.visit("dover", 3).open_record(write_record(Record(sketch("dover", "6H KS 6C 2D|9C 7S"))))
    player.page.keyboard.type("12")
    expect(player.voice).to_have_text(
        "Several cards fit pile 2. Up and Down choose which, and Enter moves it."
    )
    expect_held(player, "6C")
    player.page.keyboard.press("ArrowUp")
    expect_held(player, "6H")
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("button", name="6 of hearts, top of pile 2")).to_be_attached()


@pytest.mark.host("server")
def test_a_double_click_on_a_card_that_automatic_play_takes_moves_no_other(seat):
    # Moving the Queen and Jack from pile 3 uncovers an Ace, which lies on the Jack of clubs.
    player = seat(reduced_motion="no-preference").visit("dieppe", 1)
    player.open_record(record_text("dieppe", 1, ["2-3"]))
    player.settle()
    ace = player.page.locator('[data-card="AS"]').bounding_box()
    player.page.clock.install()
    player.page.clock.pause_at(4_000_000_000)
    player.page.keyboard.type("35")
    player.expect_moves(3)
    player.page.mouse.dblclick(ace["x"] + 30, ace["y"] + 30)
    player.page.keyboard.press("d")
    expect(heard(player)).to_contain_text("Draw the")
    expect(player.page.get_by_role("log")).not_to_contain_text("Jack of clubs")


def test_one_tap_on_a_phone_and_the_settings_of_the_table(seat):
    player = seat((390, 844), has_touch=True, is_mobile=True).visit("dieppe", 7)
    page, touch = player.page, player.page.touchscreen
    assert player.grips("1").last.bounding_box()["width"] > 60
    player.tap(JACK_TO_QUEEN)
    player.press("Turn on", player.voice)
    expect(player.voice).to_contain_text("One tap now plays")
    player.press("Undo")
    player.expect_moves(0)
    for pile, onto in (("3", "8"), ("8", "1")):
        touch.tap(*player.point(pile))
        expect(heard(player)).to_contain_text(f"on pile {onto}")
    player.expect_moves(1)

    fingers = page.context.new_cdp_session(page)
    resting, stock = ({"x": x, "y": y} for x, y in (player.point("5"), player.point("d")))
    for kind, points in (("Start", [resting]), ("Start", [resting, stock]), ("End", [])):
        points = [point | {"id": n} for n, point in enumerate(points)]
        fingers.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    player.expect_moves(2)

    page.evaluate("""() => {
      const { start } = AudioScheduledSourceNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };
    }""")
    player.open_page("Settings")
    for label in ("Hide the clock", "Stock on the right", "Sounds"):
        player.dialog.get_by_label(label).check()
    page.wait_for_function("() => notes > 0")
    expect(page.locator("#clock")).to_be_hidden()
    assert min(player.point(spot)[0] for spot in ("d", "w", "f1")) > player.point("8")[0]
    player.check_accessibility()
    player.close_dialog()
    player.check_accessibility()


@pytest.mark.host("server")
def test_the_plaque_of_a_win_can_be_put_aside(player):
    number, line = winnable_deal("dover")
    player.visit("dover", number).open_record(record_text("dover", number, line[:-1]))
    player.drag(line[-1])
    player.expect_win()
    player.page.keyboard.press(line[-1].target)
    player.press("See the table")
    expect(player.page.locator(".plaque, .celebrating, .held")).to_have_count(0)
    expect(player.page.locator(".grip:focus")).to_be_visible()
    player.check_accessibility()
    player.press("Result")
    player.expect_win()
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".plaque")).to_have_count(0)


@pytest.mark.host("server")
def test_all_is_in_view_on_a_narrow_phone(seat):
    player = seat((640, 360)).visit("dover-full", 3)
    player.page.set_viewport_size({"width": 360, "height": 640})
    expect(player.page.get_by_role("button", name="Can I win?")).to_be_visible()
    player.press("New game")
    player.dialog.locator(".family").nth(1).click()
    expect(player.dialog.get_by_role("button", name="Deal Dover", exact=True)).to_be_visible()
    player.dialog.get_by_text("Variants").click()
    player.dialog.get_by_label("Deal number").fill("0")
    player.page.keyboard.press("Enter")
    expect(player.dialog.locator(".problem")).to_be_in_viewport(ratio=1)
    player.close_dialog()

    player.open_record(f"game: {'patience' * 5}\nrules: piles=7\ndeal: 2")
    player.press("New game")
    expect(player.dialog.locator(".named")).to_be_in_viewport(ratio=1)
    assert player.dialog.locator(".body").evaluate("(b) => b.scrollWidth <= b.clientWidth")


def test_a_dialog_stops_the_clock_and_a_stall_drops_the_keys_pressed_in_it(player):
    banners = on_a_bad_line(player).visit("dieppe", 7).page.locator("#banners")
    expect(player.voice).to_contain_text("New to")
    player.page.keyboard.press("d")
    player.expect_moves(1)
    player.open_page("Settings")
    assert not player.hear("watch", attention="away")["view"]["running"]
    before = player.heard()
    player.close_dialog()
    assert player.hear("watch", before, attention="playing")["view"]["running"]

    # The move, or a report ahead of it, gets no answer.
    set_line(player, stalled=True)
    player.drag(JACK_TO_QUEEN)
    player.page.keyboard.type("dd")
    expect(banners).to_contain_text("not answering")
    expect(player.page.locator(".held, .dragged")).to_have_count(0)
    player.page.keyboard.type("dd")
    set_line(player, stalled=False)
    expect(banners).to_be_empty()
    player.page.keyboard.type("d")
    player.page.keyboard.type("5m")
    expect(player.voice).to_contain_text("The 9 of clubs has nowhere to go")
    expect(player.page.get_by_role("group", name="The stock, 78 cards")).to_be_attached()


def test_a_link_opens_when_pasted_and_in_a_paused_tab(player):
    player.visit("dieppe", 7).open_record("https://example.org/?game=dover&deal=3")
    expect(player.page.locator("#game")).to_contain_text("Deal 3")
    player.press("Pause")
    expect(player.page.get_by_role("heading", name="Paused")).to_be_visible()
    player.visit("dieppe", 7).hear("watch", attention="playing")
    expect(player.page.locator(".plaque")).to_have_count(0)


@pytest.mark.host("server")
def test_a_lost_reply_and_a_server_that_is_down(player, server):
    on_a_bad_line(player).visit("dieppe", 7)
    set_line(player, lose=True)
    player.page.keyboard.type("31")
    expect(player.voice).to_contain_text("An answer went missing")
    player.expect_position(manche.deal("dieppe", 7).play(JACK_TO_QUEEN))

    player.open_page("Settings")
    server.stop()
    switch = player.dialog.get_by_label("Four-colour deck")
    switch.click()
    expect(player.dialog.get_by_role("alert").first).to_contain_text("could not be saved")
    expect(switch).not_to_be_checked()
    player.page.goto("about:blank")
    assert all("Failed to load resource" in error for error in player.errors)
    player.errors.clear()


def test_a_request_that_the_browser_repeats_is_done_once(client, tab):
    view = client.post("/api/watch", json={"game": "dieppe"}).json()["view"]
    move = {"game": "dieppe", "revision": view["revision"], "move": "d", "ticket": "0.5"}
    first, again = (client.post("/api/move", json=move).json() for _ in range(2))
    assert first == again and first["view"]["moves"] == 1
