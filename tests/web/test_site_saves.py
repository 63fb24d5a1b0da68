"""The site's saves: those that a release left in IndexedDB, and a store that is damaged."""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import manche

pytestmark = [pytest.mark.host("site"), pytest.mark.site]

RELEASED = Path(__file__).parents[1] / "fixtures" / "0.2.0"
PUT = """(saves) => new Promise((done) => {
  const opening = indexedDB.open("manche /games/manche/", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("pages").createIndex("generation", "generation");
    opening.result.createObjectStore("notes");
  };
  opening.onsuccess = () => {
    const transaction = opening.result.transaction(["pages", "notes"], "readwrite");
    for (const [key, page] of saves.pages) {
      const bytes = Uint8Array.from(atob(page.bytes), (byte) => byte.charCodeAt(0));
      transaction.objectStore("pages").put({ ...page, bytes }, key);
    }
    for (const [key, note] of saves.notes) transaction.objectStore("notes").put(note, key);
    transaction.oncomplete = () => done(opening.result.close());
    localStorage.setItem(`visited ${new URL("./", location.href)}`, "yes");
  };
})"""


def released_saves():
    """Two wins of Dover, one a daily; a loss and a game with an undo in Dieppe; house rules."""
    return json.loads(gzip.decompress((RELEASED / "site.json.gz").read_bytes()))


def past_games(player, game):
    player.open_page("Statistics")
    player.dialog.get_by_label("Game", exact=True).select_option(game)
    return player.dialog.locator(".past li > span")


def test_the_saves_of_0_2_0_open_whole_and_its_views_are_not_shown(player, site):
    player.page.evaluate(PUT, released_saves())
    site.gate.clear()
    player.page.goto(site.url)
    while not player.sent("open_game"):  # which follows any early view
        player.settle()
    expect(player.page.locator("#cards [data-spot='1']")).to_have_count(0)
    site.gate.set()
    player.expect_position(manche.deal("dieppe", 7).play("3-1"))
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    player.press("Redo")
    player.expect_moves(2)
    expect(past_games(player, "Dieppe")).to_contain_text(["Lost Deal 8"])
    player.close_dialog()
    expect(past_games(player, "Dover")).to_contain_text(["29 December 2026", "Won Deal 3"])
    player.close_dialog()
    house = player.page.evaluate("wire.ask('games', {})")["entries"][-1]
    view = player.page.evaluate("(game) => wire.ask('open_game', { game })", house["game"])["view"]
    assert (house["title"], view["deal"], view["moves"]) == ("Père Noël", "2", 3)
    expect(player.page.locator("#banners")).to_be_empty()


def test_a_link_that_0_2_0_wrote_opens(player, site):
    fragment = (RELEASED / "link.txt").read_text().strip().partition("#")[2]
    player.page.goto(f"{site.url}#{fragment}")
    expect(player.page.locator("#game")).to_contain_text("Père Noël")
    player.expect_moves(3)


def test_a_damaged_store_is_recovered_and_can_be_downloaded_and_restored(seat, site):
    saves = released_saves()
    header = next(page for _, page in saves["pages"] if page["index"] == 0)
    header["bytes"] = "7" * 40 + header["bytes"][40:]
    (player := seat()).page.evaluate(PUT, saves)
    player.page.goto(site.url)
    expect(player.page.locator("#banners")).to_contain_text("download the damaged file")
    player.expect_position(manche.deal("dieppe", 7).play("3-1"))
    player.open_page("Settings")
    with player.page.expect_download() as download:
        player.dialog.get_by_role("button", name="manche-damaged-").click()

    other = seat().visit("dover-full", 1)
    other.open_page("Settings")
    other.dialog.locator("input[type=file]").set_input_files(download.value.path())
    expect(other.voice).to_contain_text("Added 3 past games")
    # The next start must not offer a first deal in place of a game that has just arrived.
    other.page.goto(f"{site.url}?game=dieppe")
    other.expect_position(manche.deal("dieppe", 7).play("3-1"))
    assert not other.sent("open_game")[0].get("shown")
