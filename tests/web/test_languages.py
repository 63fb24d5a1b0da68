"""Every word on the page comes from the catalogue. The made-up language shows any that does not."""

import re
from pathlib import Path

import build_site
import pytest
from playwright.sync_api import expect
from update_languages import WORDS

import manche
from manche.web.labels import page_labels
from manche.words import Message
from manche.words.labels import LABELS
from support.languages import MADE_UP, marked, strays
from support.site import EVERY, app_files
from support.walk import Visitor

STATIC = WORDS.parent / "web" / "static"
# The browser itself names languages, and the months of past games.
BROWSERS = {"English", "Tlh", *(f"M{month:02}" for month in range(1, 13))}
NAMES = {
    "Manche",
    *BROWSERS,
    *(word for rules in manche.GAMES.values() for word in rules.title.split()),
}


@pytest.fixture
def host(request, made_up_language, monkeypatch):
    """Only the browser asks for the language."""
    monkeypatch.delenv("LANGUAGE")
    found = request.getfixturevalue(request.param)
    if request.param == "site":
        found.files = build_site.site_files(app_files() | build_site.language_files(EVERY))
    return found


class Reader(Visitor):
    """Keeps every text that the page has ever held."""

    def __init__(self, seat, **options):
        super().__init__(seat(locale=MADE_UP, warm=False, **options), marked)
        self.texts = set()
        self.page.expose_function("noteTexts", self.texts.update)
        self.page.add_init_script(path=Path(__file__).parents[1] / "support" / "texts.js")

    def strays(self):
        self.player.settle()
        texts = (re.sub(r"\S+\.json", "", text) for text in self.texts)
        return {text for text in texts if strays(text, NAMES)}


def test_no_screen_has_a_word_from_outside_the_catalogue(seat, host):
    visitor = Reader(seat)
    visitor.walk()
    expect(visitor.page.locator("html")).to_have_attribute("lang", MADE_UP)
    assert visitor.strays() == set()
    assert len(visitor.texts) > 400


@pytest.mark.host("server")
def test_a_literal_that_is_put_back_is_caught_and_a_lost_server_is_told(seat, host):
    visitor = Reader(seat, size=(360, 640))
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
    visitor = Reader(seat)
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
