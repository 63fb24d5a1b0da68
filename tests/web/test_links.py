"""Links to whole games, and backups, in the browser."""

import base64

import pytest
from playwright.sync_api import expect

import manche
from manche.records.reading import read_record
from manche.web.links import fragment
from support import command
from support.web_games import record_text
from support.web_server import Server

HOUSE = "game: Père Noël\nrules: piles=10\ndeal: 2\nmoves: d d d"
LINK = f"https://example.org/manche/#{fragment(read_record(HOUSE))}"


def paste(tab, text):
    return tab.post("open_record", data=base64.b64encode(text.encode()).decode())


def test_a_game_with_house_rules_opens_from_its_link_in_a_fresh_profile(seat, host):
    player = seat((360, 640))
    player.page.add_init_script("navigator.share = async (data) => (window.shared = data)")
    player.visit("dover", 3).open_record(HOUSE)
    player.open_page("Share or open")
    expect(player.dialog).to_contain_text("opens only on this computer")
    player.press("Send game")
    link = player.page.evaluate("shared.url")
    assert link.startswith(f"{player.url}#record=")
    player.close_dialog()
    player.open_record(HOUSE.replace("deal: 2", "deal: 5").replace("d d d", ""))

    friend = seat((360, 640), warm=False)
    friend.page.goto(link)
    if isinstance(host, Server):  # whose players share one store
        friend.press("Give up")
    expect(friend.page.locator("#game")).to_contain_text("Père Noël")
    friend.expect_position(read_record(HOUSE).positions()[-1])
    friend.expect_moves(3)

    friend.hear("watch")
    friend.page.goto(link[:-9])
    expect(friend.page.locator("#banners")).to_contain_text("cut short")
    friend.expect_moves(3)


@pytest.mark.parametrize(
    ("text", "deal", "moves"),
    [
        (LINK, "2", 3),
        (f"Try this: <{LINK}>.\r\nGood luck!", "2", 3),
        (f"See ({LINK}).", "2", 3),
        ("http://127.0.0.1:8733/?game=dover&deal=3\n", "3", 0),
        (f"# From {LINK}\ngame: dover\ndeal: 4", "4", 0),
    ],
)
def test_a_pasted_link_opens(tab, text, deal, moves):
    view = paste(tab, text)["view"]
    assert (view["deal"], view["moves"]) == (deal, moves)


@pytest.mark.parametrize("link", [LINK[:-1], LINK[:60], LINK[:50] + LINK[51:], LINK[:35]])
def test_a_broken_link_is_refused(tab, link):
    assert "cut short" in paste(tab, link)["refusal"]


def test_a_backup_goes_to_the_command_line_and_back(player, tmp_path, monkeypatch):
    player.visit("dieppe", 7).page.keyboard.type("31")
    player.expect_moves(1)
    player.open_page("Settings")
    with player.page.expect_download() as download:
        player.press("Back up")
    monkeypatch.setenv("MANCHE_HOME", str(tmp_path / "desktop"))
    command.manche("restore", download.value.path())
    assert command.manche("export", "dieppe").out == record_text("dieppe", 7, ["3-1"])

    file = tmp_path / "backup.json"
    file.write_text(record_text("dieppe", 8, ["d", "d"]), encoding="utf-8")
    player.dialog.locator("input[type=file]").set_input_files(file)
    expect(player.dialog.get_by_role("alert")).to_contain_text("not a backup")
    command.manche("import", file)
    command.manche("backup", file := tmp_path / "desktop.json")
    player.dialog.locator("input[type=file]").set_input_files(file)
    expect(player.page.locator("dialog")).to_have_count(0)
    expect(player.voice).to_contain_text("(deal 8, 2 moves) is under past games")
    expect(player.page.locator("#banners")).to_be_empty()
    expect(player.page.locator("#game")).to_contain_text("Deal 7")

    player.open_page("Statistics")
    waiting = player.dialog.get_by_role("listitem").filter(has_text="Deal 8")
    player.press("More", waiting)
    with player.page.expect_download() as download:
        player.press("Export", waiting)
    assert download.value.suggested_filename == "dieppe-8-2-moves.txt"
    player.press("Continue", waiting)
    player.press("Give up")
    player.expect_moves(2)
    player.page.reload()
    player.expect_position(manche.deal("dieppe", 8))
    player.open_page("Statistics")
    expect(player.dialog.locator(".tiles").first).to_contain_text("Played1Won0")
