"""The lessons, as the page plays them back."""

import pytest
from playwright.sync_api import expect

import manche
from manche.play import lessons
from support.site import EVERY

PHONE = {"size": (360, 640), "has_touch": True, "is_mobile": True}


def play_through(player, game, gesture, start=0, end=None):
    for stage in lessons.stages(manche.GAMES[game])[start:end]:
        expect(player.panel.get_by_role("heading")).to_have_text(str(stage.heading))
        player.expect_position(stage.position)
        if stage.asked:
            player.settle()
            gesture(stage.asked)


def test_a_lesson_by_keys_leaves_the_game_and_its_clock_alone(player):
    keys = player.page.keyboard
    player.visit("dover", 3)
    expect(player.voice).to_contain_text("New to Dover?")
    start = manche.deal("dover", 3)
    player.play([move := start.legal_moves()[0]], player.drag)
    expect(player.voice).to_be_empty()
    player.open_page("How to play")
    player.press("One-minute lesson")
    expect(player.page.locator("#announcer")).to_contain_text("Keys: 1, then 2.")
    heard = player.heard()
    keys.type("13")
    expect(player.panel).to_contain_text("Only a Queen goes on the King of clubs.")
    keys.type("23")
    expect(player.panel).to_contain_text("That move is allowed too")
    player.check_accessibility()
    keys.type("unhp?")  # the game's own keys
    assert not player.hear("watch", heard, attention="away")["view"]["running"]
    play_through(player, "dover", lambda move: keys.type(move.source + move.target))
    expect(player.page.get_by_role("button", name="Play Dover")).to_be_focused()
    keys.press("Enter")
    player.expect_position(start.play(move))
    assert (len(player.sent("move")), player.sent("undo")) == (1, [])
    expect(player.page.locator("dialog")).to_have_count(0)


@pytest.mark.host("server")
def test_the_offer_stands_until_it_is_skipped(seat):
    player = seat(**PHONE).visit("dieppe", 7)
    player.hear("watch")
    player.page.reload()
    player.press("Skip", player.voice)
    expect(player.voice).to_be_empty()
    player.hear("settings")
    player.page.reload()
    player.hear("watch")
    expect(player.voice).to_be_empty()


@pytest.mark.host("site")
def test_it_plays_before_python_whose_arrival_disturbs_nothing(seat, site):
    site.gate.clear()
    number = manche.book("dieppe")[::EVERY][3]
    player = seat(warm=False, **PHONE)
    player.page.goto(f"{site.url}?game=dieppe&deal={number}")
    expect(player.voice).to_contain_text("New to Dieppe?")
    assert not [name for name in site.asked if "/lesson/" in name]
    player.page.keyboard.press("d")  # which waits for Python, behind the lesson
    player.open_page("How to play")
    player.press("One-minute lesson")
    play_through(player, "dieppe", player.swipe, end=3)
    player.page.keyboard.press("4")
    site.gate.set()
    player.hear("settings")
    expect(player.page.locator(".held")).to_have_count(1)
    player.page.keyboard.press("Escape")
    play_through(player, "dieppe", player.swipe, start=3)
    player.press("Play Dieppe")
    drawn = manche.deal("dieppe", number).play("d")
    for move in manche.safe_moves(drawn):
        drawn = drawn.play(move)
    player.expect_position(drawn)


@pytest.mark.host("site")
def test_it_plays_before_there_are_any_cards(seat, site):
    site.gate.clear()
    player = seat(warm=False, **PHONE)
    player.page.goto(f"{site.url}?game=dover&deal=8888888")  # which only Python can deal
    player.press("One-minute lesson")
    play_through(player, "dover", player.tap)
    player.press("Play Dover")
    expect(player.page.locator("#cards > *")).to_have_count(0)
    site.gate.set()
    player.expect_position(manche.deal("dover", 8888888))
    player.hear("settings")
    expect(player.voice).to_be_empty()
    site.stop()  # Python now gives it, with no network
    player.open_page("How to play")
    player.press("One-minute lesson")
    play_through(player, "dover", player.tap, end=2)


@pytest.mark.host("site")
def test_before_python_the_offer_stays_and_the_other_game_has_its_lesson(seat, site):
    site.gate.clear()
    player = seat(warm=False, **PHONE)
    player.page.goto(site.url)
    expect(player.voice).to_contain_text("New to Dieppe?")
    player.press("Hint")
    waiting = player.voice.locator(".line:visible")
    expect(waiting).to_contain_text("once Manche starts.One-minute lesson")
    player.press("New game")
    expect(waiting).to_contain_text("New to Dieppe?")
    player.dialog.get_by_role("radio", name="a few minutes").first.click()
    player.press("One-minute lesson", player.dialog)
    play_through(player, "dover", player.tap, end=3)
    expect(player.panel).to_contain_text("Keys: 4, then 2.")
    play_through(player, "dover", player.tap, start=3)
    player.press("Play Dover")
    site.gate.set()
    expect(player.page.locator("#game")).to_contain_text("DoverDeal")
