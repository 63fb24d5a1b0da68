"""Every word on the page comes from the catalogue. The made-up language shows any that does not."""

import re
from pathlib import Path

import build_site
import pytest
from extract_words import WORDS
from playwright.sync_api import expect

import manche
from manche.web.labels import page_labels
from manche.words import Message
from manche.words.labels import LABELS
from support.languages import MADE_UP, marked, strays
from support.site import EVERY, app_files
from support.web_games import record_text, thrown_away, winnable_deal, winning_line

STATIC = WORDS.parent / "web" / "static"
NAMES = {"Manche", *(word for rules in manche.GAMES.values() for word in rules.title.split())}


@pytest.fixture
def host(request, made_up_language, monkeypatch):
    """Only the browser asks for the language."""
    monkeypatch.delenv("LANGUAGE")
    found = request.getfixturevalue(request.param)
    if request.param == "site":
        found.files = build_site.site_files(app_files() | build_site.language_files(EVERY))
    return found


class Visitor:
    """Names controls in English, and keeps every text that the page has ever held."""

    def __init__(self, seat, **options):
        self.player = player = seat(locale=MADE_UP, warm=False, **options)
        self.page, self.texts = player.page, set()
        player.page.expose_function("noteTexts", self.texts.update)
        player.page.add_init_script(path=Path(__file__).parents[1] / "support" / "texts.js")

    def visit(self, game, deal):
        self.page.goto(f"{self.player.url}?game={game}&deal={deal}")
        self.player.hear("watch")

    def press(self, name, within=None):
        self.player.press(marked(name), within)

    def see(self, text):
        expect(self.page.locator("body")).to_contain_text(marked(text))

    def open(self, name, text):
        self.press(name, self.page.locator("#masthead, #dock .tools"))
        expect(self.player.dialog).to_contain_text(marked(text))

    def paste(self, text):
        self.open("Share or open", "Open a record")
        self.player.dialog.get_by_label(marked("Record to open")).fill(text)
        self.press("Open")

    def strays(self):
        self.player.settle()
        texts = (re.sub(r"\S+\.json", "", text) for text in self.texts)
        return {text for text in texts if strays(text, NAMES)}


def walk_the_table(visitor):
    player, keys = visitor.player, visitor.page.keyboard
    visitor.visit("dieppe", 7)
    visitor.see("New to")
    keys.type("13")
    expect(player.voice.locator("[data-tone=refusal]")).to_be_visible()
    keys.type("3")
    visitor.see("Holding")
    keys.press("Escape")
    keys.type("31ddurh")
    visitor.see("Hint:")
    keys.press("l")
    visitor.see("Not yet seen")
    player.close_dialog()
    keys.press("p")
    visitor.see("The clock has stopped")
    keys.press("p")
    for name, text in (("How to play", "Keys"), ("Restart", "Keep playing")):
        visitor.open(name, text)
        player.close_dialog()
    visitor.open("New game", "Other deals")
    player.dialog.get_by_label(marked("Deal number")).fill("!")
    visitor.press("Open")
    visitor.see("is not a deal number")
    player.close_dialog()
    visitor.paste("?!")
    expect(player.dialog.get_by_role("alert")).not_to_be_empty()
    player.close_dialog()
    visitor.visit("dover-strict", 1)
    visitor.see("No deal can be won")


def walk_a_loss_and_a_win(visitor):
    player = visitor.player
    number, moves = thrown_away("dover")
    visitor.visit("dover", number)
    player.play(moves, player.drag)
    expect(player.panel.locator(".legend")).to_be_visible()
    player.panel.get_by_role("slider").fill("1")
    visitor.see("Move 1 of")
    visitor.press("Learn from your mistakes")
    visitor.see("Puzzle 1 of")
    visitor.press("Show the answer")
    visitor.press("Close", player.panel)
    player.panel.get_by_role("button", name=marked("Rewind to")).click()
    visitor.see("Rewound")
    position = manche.deal("dover", number)
    for move in moves[: (kept := int(visitor.page.locator("#moves").inner_text()))]:
        position = position.play(move)
    player.play(winning_line(position), player.drag, made=kept)
    player.expect_win(marked("You won"))
    visitor.page.keyboard.press("Escape")

    number, line = winnable_deal("dover")
    visitor.paste(record_text("dover", number, line[:-3]))
    player.expect_moves(len(line) - 3)
    visitor.press("Can I still win?")
    visitor.press("Show me")
    visitor.see("to go")
    visitor.press("Skip to the end")
    player.expect_win(marked("That is how it is won"))


def walk_the_history(visitor):
    player = visitor.player
    visitor.open("Statistics", "Past games")
    player.dialog.get_by_role("button", name=marked("Replay")).first.click()
    visitor.see("Replay:")
    visitor.press("Close", player.panel)
    visitor.open("Statistics", "Past games")
    visitor.press("Calendar")
    visitor.see("Daily deals")
    player.close_dialog()
    visitor.open("Settings", "Backup")
    with visitor.page.expect_download() as backup:
        visitor.press("Back up")
    player.dialog.locator("input[type=file]").set_input_files(backup.value.path())
    visitor.see("The backup has nothing new")
    visitor.open("Statistics", "Past games")
    visitor.press("Reset these statistics")
    visitor.press("Reset", player.dialog)
    visitor.see("are reset")


def test_no_screen_has_a_word_from_outside_the_catalogue(seat, host):
    visitor = Visitor(seat)
    for walk in (walk_the_table, walk_a_loss_and_a_win, walk_the_history):
        walk(visitor)
    expect(visitor.page.locator("html")).to_have_attribute("lang", MADE_UP)
    assert visitor.strays() == set()
    assert len(visitor.texts) > 400


@pytest.mark.host("server")
def test_a_literal_that_is_put_back_is_caught_and_a_lost_server_is_told(seat, host):
    visitor = Visitor(seat, size=(360, 640))
    script = (STATIC / "table" / "spots.js").read_text("utf-8").replace("labels.table;", '"Baize";')
    visitor.page.route(
        "**/spots.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    visitor.visit("dover-classic", 7)
    visitor.page.keyboard.press("l")
    visitor.see("The wastes")
    visitor.player.close_dialog()
    visitor.open("Menu", "Review")
    host.stop()
    visitor.see("Manche has stopped")
    assert visitor.strays() == {"Baize"}
    visitor.page.close()
    visitor.player.errors.clear()


@pytest.mark.host("site")
def test_the_site_speaks_before_python_and_fetches_one_language(seat, host):
    host.gate.clear()
    visitor = Visitor(seat)
    visitor.page.goto(host.url)
    visitor.see("Downloading")
    expect(visitor.page.locator(".card").first).to_be_visible()
    assert visitor.strays() == set()
    assert {name.split("/")[2] for name in host.asked if "/words/" in name} == {MADE_UP}

    visitor.page.add_init_script("delete window.DecompressionStream")
    visitor.page.reload()
    visitor.see("This browser is too old")
    visitor.page.close()
    visitor.player.errors.clear()


@pytest.mark.host("site")
def test_the_site_keeps_only_the_visitors_language_for_offline_play(seat, host):
    player = seat(service_workers="allow", warm=False).visit("dover", 3)
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert {name.split("/")[2] for name in host.asked if "/words/" in name} == {"en"}


def test_each_request_is_answered_in_its_own_language(made_up_language, tab):
    seen = {key: tab.view[key] for key in ("game", "revision")}
    for wanted, hint in ((f"xx,{MADE_UP}-XX;q=0.9,en;q=0.8", marked("Hint")), ("en-GB", "Hint")):
        headers = {"accept-language": wanted}
        assert (
            tab.client.post("/api/hint", json=seen, headers=headers).json()["said"].startswith(hint)
        )
    headers = {"accept-language": MADE_UP}
    assert marked("needs JavaScript") in tab.client.get("/", headers=headers).text
    refusal = tab.client.get("/", headers=headers | {"host": "example.test"}).text
    assert refusal == marked("Open Manche at the address that it printed.")


def test_the_scripts_read_every_label_and_no_other():
    sources = [*STATIC.rglob("*.js"), build_site.PARTS / "start.js"]
    scripts = "".join(path.read_text("utf-8") for path in sources)
    read = set(re.findall(r"(?<![\w/])(?<!\w\.)(?<!\?\.)labels\.(?!json)(\w+)", scripts))
    assert read == page_labels().keys() - {"description", "needsScripts"}  # the build's


def test_a_label_leaves_no_grammar_to_a_script():
    for label in LABELS.values():
        if isinstance(label, Message):
            assert not label.plural and not re.search(r"\{([A-Z]|\w+:)", label.text), label
