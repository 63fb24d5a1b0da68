"""The page in the languages that ship, and the setting that chooses one."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import manche
from manche.words.language import languages
from support.languages import english_words, finder
from support.site import EVERY
from support.walk import Visitor

SUPPORT = Path(__file__).parents[1] / "support"
CHECKS = [(SUPPORT / name).read_text("utf-8") for name in ("reach.js", "cut.js")]
LAPTOP, PHONE = {"width": 1100, "height": 640}, {"width": 360, "height": 640}


class Speaker(Visitor):
    """Finds each control by its translation, and looks at each screen on a small phone."""

    def __init__(self, player, language):
        self.find, self.faults, self.texts = finder(language), set(), set()
        super().__init__(player, lambda english: self.find(english)[1], self.on_a_phone)
        self.page.expose_function("noteTexts", self.texts.update)
        self.page.add_init_script(path=SUPPORT / "texts.js")

    def press(self, name, within=None):
        self.player.press(self.find(name)[0], within)

    def on_a_phone(self, screen):
        for size in (PHONE, LAPTOP):
            self.page.set_viewport_size(size)
            self.player.settle()
            found = (fault for check in CHECKS for fault in self.page.evaluate(check))
            self.faults |= {(screen, size["width"], fault) for fault in found}


@pytest.mark.host("site")
@pytest.mark.parametrize("language", languages()[1:])
def test_every_screen_is_in_the_language_and_fits_a_small_phone(seat, language):
    visitor = Speaker(seat(LAPTOP.values(), locale=language), language)
    visitor.walk()
    expect(visitor.page.locator("html")).to_have_attribute("lang", language)
    assert {text for text in visitor.texts if english_words(text)} == set()
    assert not visitor.faults, "\n".join(map(str, sorted(visitor.faults)))

    visitor.page.locator("#game").evaluate("(name) => name.append('x'.repeat(300))")
    assert visitor.page.evaluate(CHECKS[1])


def choose(player, language, settings):
    player.press(settings)
    player.dialog.get_by_role("combobox").select_option(label=language)


def test_the_setting_overrules_the_browser_and_the_game_stays(seat):
    player = seat(locale="fr-FR")
    page, html = player.page, player.page.locator("html")
    page.goto(f"{player.url}?game=dieppe&deal=1")
    player.hear("watch")
    expect(html).to_have_attribute("lang", "fr")
    page.keyboard.press("d")
    expect(page.locator("#moves")).not_to_have_text("0")
    moves = page.locator("#moves").inner_text()

    choose(player, "Deutsch", finder("fr")("Settings")[0])
    expect(html).to_have_attribute("lang", "de")
    player.expect_moves(moves)
    expect(player.grips("1").first).to_have_attribute("aria-label", re.compile("Karo"))
    expect(player.dialog.get_by_role("combobox")).to_be_focused()
    player.dialog.get_by_role("combobox").select_option("")
    expect(html).to_have_attribute("lang", "fr")


@pytest.mark.host("site")
def test_the_cards_before_python_are_named_as_python_names_them(seat, host):
    host.gate.clear()
    player = seat(locale="de-DE", warm=False)
    player.page.goto(f"{host.url}?game=dieppe&deal={manche.book('dieppe')[EVERY]}")
    expect(player.page.locator(".card").first).to_be_visible()
    table = player.page.locator("#spots, #game").all()
    early = [part.aria_snapshot() for part in table]
    host.gate.set()
    player.hear("watch")
    assert early == [part.aria_snapshot() for part in table] and not english_words(str(early))


@pytest.mark.host("site")
def test_offline_the_chosen_language_works_and_another_is_refused(seat, host):
    player = seat(service_workers="allow", warm=False).visit("dover", 3)
    page, settings = player.page, finder("de")("Settings")[0]
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    choose(player, "Deutsch", "Settings")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(player.dialog.get_by_role("combobox")).to_have_value("de")
    assert {name.split("/")[2] for name in host.asked if "/words/" in name} == {"en", "de"}

    host.stop()
    page.reload()
    player.hear("watch")
    page.keyboard.press("h")
    expect(page.locator("body")).to_contain_text(finder("de")("Hint:")[1])
    choose(player, "Español", settings)
    player.hear("watch", after=player.heard())  # a later answer does not take the reason away
    expect(player.dialog).to_contain_text(finder("de")("not on this device yet")[1])
    expect(player.dialog.get_by_role("combobox")).to_have_value("de")


@pytest.mark.host("server")
def test_a_line_with_buttons_floats_above_the_dock_when_it_does_not_fit(seat):
    player = seat(locale="fr-FR")
    player.page.goto(f"{player.url}?game=dieppe&deal=1")
    line, dock = player.voice.locator(".line:has(.offers)"), player.page.locator("#dock")
    expect(line).to_be_visible()
    for width, afloat in ((1101, True), (1920, False), (1180, True)):
        player.page.set_viewport_size({"width": width, "height": 820})
        player.settle()
        box, bar = line.bounding_box(), dock.bounding_box()
        assert box["height"] <= bar["height"]
        assert box["y"] + box["height"] < bar["y"] if afloat else box["y"] > bar["y"]


@pytest.mark.host("server")
def test_a_screen_reader_hears_the_targets_as_a_sentence(seat):
    player = seat(locale="es-ES")
    player.page.goto(f"{player.url}?game=dieppe&deal=10")
    player.hear("watch")
    player.page.keyboard.press("4")
    heard = player.page.locator("#announcer")
    expect(heard).to_contain_text(re.compile(r"Puede ir a la base de \w+ o a la pila \d\."))
