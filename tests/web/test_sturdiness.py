"""Reloads, restarts, several tabs, and a store that fails."""

import pytest
from playwright.sync_api import expect

import manche
from support.web_games import record_text
from support.web_server import Server

AFTER_JACK = manche.deal("dieppe", 7).play("3-1")


@pytest.mark.host("server")
def test_the_page_outlives_its_server_and_resumes_exactly(player, server, home):
    player.visit("dieppe", 7).page.keyboard.type("31du")
    expect(player.page.get_by_role("log")).to_contain_text("Took back")
    player.page.reload()
    player.expect_position(AFTER_JACK)

    server.stop()
    banners = player.page.locator("#banners")
    expect(banners).to_contain_text("Manche has stopped")
    with Server(home, port=server.port):
        expect(banners).to_be_empty()
        player.press("Redo")
        player.expect_moves(2)
        player.page.goto("about:blank")
    assert all("Failed to load resource" in error for error in player.errors)
    player.errors.clear()


def test_a_move_from_a_stale_tab_is_refused_and_the_tab_catches_up(seat):
    stale = seat().visit("dieppe", 7)
    stale.page.keyboard.type("du")
    expect(stale.page.get_by_role("log")).to_contain_text("Took back")
    # So that it cannot catch up by itself first.
    stale.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")

    other = seat(beside=stale).visit("dieppe", 7)
    other.page.keyboard.type("31")
    other.expect_moves(1)
    stale.page.keyboard.press("d")
    expect(stale.voice).to_contain_text("changed at another table")
    stale.expect_position(AFTER_JACK)
    stale.expect_moves(1)

    stale.page.keyboard.press("d")
    other.expect_moves(2)


def test_two_tabs_keep_their_own_games_through_a_reload(seat, player):
    other = seat(beside=player).visit("dover", 3)
    player.visit("dieppe", 7).page.keyboard.type("31")
    player.expect_moves(1)
    other.page.reload()
    other.expect_position(manche.deal("dover", 3))
    player.page.keyboard.press("d")
    player.expect_moves(2)


def test_the_clock_stops_for_a_pause_and_a_hidden_tab(player):
    def runs_after(act, attention):
        before = player.heard()
        act()
        return player.hear("watch", before, attention=attention)["view"]["running"]

    player.visit("dieppe", 7).page.keyboard.press("d")
    expect(player.page.locator("#clock")).not_to_have_text("0:00")
    assert not runs_after(lambda: player.press("Pause"), attention="paused")
    player.page.reload()
    expect(player.page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(player.page.locator(".card").first).to_be_hidden()
    assert player.hear("watch")["view"]["seconds"] >= 1
    assert runs_after(
        lambda: player.press("Resume", player.page.locator(".plaque")), attention="playing"
    )

    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    assert not runs_after(lambda: player.page.evaluate(hide, True), attention="away")
    assert runs_after(lambda: player.page.evaluate(hide, False), attention="playing")


def test_a_pause_in_one_of_two_windows_stops_the_clock_in_both(seat, player):
    def report(window, attention):
        return window.hear("watch", window.heard(), attention=attention)["view"]

    player.visit("dieppe", 7).page.keyboard.press("d")
    player.expect_moves(1)
    other = seat(beside=player).visit("dieppe", 7)
    assert report(other, "playing")["running"]
    player.press("Pause")
    # On the site each window has its own stopwatch, so the two need not show the same fraction.
    for window, attention in ((player, "paused"), (other, "playing")):
        first, later = report(window, attention), report(window, attention)
        assert not first["running"] and not later["running"]
        assert first["seconds"] == later["seconds"] > 0
    player.press("Resume", player.page.locator(".plaque"))
    assert report(player, "playing")["running"]
    assert report(other, "playing")["running"]


@pytest.mark.host("server")
def test_the_clock_stops_for_a_closed_tab(player, server):
    player.visit("dieppe", 7).page.keyboard.press("d")
    assert player.hear("move")["view"]["running"]
    player.page.close()
    with server.client() as client:
        reports = (client.post("/api/watch", json={"game": "dieppe"}) for _ in range(20_000))
        assert any(not report.json()["view"]["running"] for report in reports)


@pytest.mark.host("server")
def test_a_failed_save_is_told_play_goes_on_and_the_record_is_there(player, home):
    player.visit("dieppe", 7)
    expect(player.voice).to_contain_text("New to")
    aside = home.rename(home.with_name("aside"))
    home.write_text("A file, where the folder should be.", encoding="utf-8")
    player.page.keyboard.type("31d")
    player.expect_moves(2)
    banners = player.page.locator("#banners")
    expect(banners).to_contain_text("Saving failed")
    player.press("Get the record")
    record = player.dialog.get_by_label("Record of this game")
    expect(record).to_have_value(record_text("dieppe", 7, ["3-1", "d"]))
    player.close_dialog()

    home.unlink()
    aside.rename(home)
    player.page.keyboard.press("d")
    expect(banners).to_contain_text("Saving works again")
    expect(banners).not_to_contain_text("Saving failed")


@pytest.mark.host("server")
def test_a_phone_plays_with_the_token_and_keeps_it_out_of_its_address_bar(seat, tmp_path):
    with Server(tmp_path / "lan", "--lan") as server:
        player = seat((360, 640), url=server.url).visit("dieppe", 7)
        assert "token" not in player.page.url
        player.page.reload()
        player.expect_moves(0)
        player.page.keyboard.press("d")
        player.expect_moves(1)
        player.page.goto("about:blank")
