"""The page with zoom, a large font or forced colours, by the Back button, and under audit."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import manche.web
from support.walk import Visitor
from support.web_games import record_text, thrown_away, winnable_deal

STYLES = Path(manche.web.__file__).parent / "static" / "styles"
REACH = (Path(__file__).parents[1] / "support" / "reach.js").read_text("utf-8")
# Width, height and default font. Zoom of 200% halves the first two: a phone's, then a laptop's.
CONDITIONS = [(360, 640, 32), (390, 760, 24), (195, 380, 16), (683, 384, 16)]
USUAL = (1000, 600, 16)
WHITE = "rgb(255, 255, 255)"
# Painting is most of the cost of a new size, and only the layout is judged.
PREPARE = """() => {
  for (const part of document.querySelectorAll("body, dialog")) part.style.opacity = 0;
  for (const details of document.querySelectorAll("details")) details.open = true;
}"""


def adjust(player, width, height, font):
    """The default font lasts as long as the session that set it."""
    if not hasattr(player, "fonts"):
        player.fonts = player.page.context.new_cdp_session(player.page)
    player.fonts.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    player.page.set_viewport_size({"width": width, "height": height})
    player.settle()


def win(player):
    number, line = winnable_deal("dover")
    player.open_record(record_text("dover", number, line[:-1]))
    player.play(line[-1:], player.drag, made=len(line) - 1)
    player.expect_win()


def lose(player):
    player.open_record(record_text("dover", *thrown_away("dover")))
    expect(player.panel.locator(".legend")).to_be_visible()


@pytest.mark.host("site")
def test_every_control_can_be_reached_with_zoom_or_a_large_font(seat):
    player, faults = seat(USUAL[:2]), {}

    def look(screen):
        if (screen, CONDITIONS[0]) in faults:
            return
        player.page.evaluate(PREPARE)
        for condition in CONDITIONS:
            adjust(player, *condition)
            faults[screen, condition] = player.page.evaluate(REACH)
        adjust(player, *USUAL)

    Visitor(player, look=look).walk()
    adjust(player, *CONDITIONS[0])
    expect(player.page.locator("html")).to_have_css("font-size", "32px")
    player.press("Menu")
    look("Menu")
    assert {place: found for place, found in faults.items() if found} == {}

    player.dialog.evaluate("(menu) => (menu.style.translate = '60vw')")
    assert "off screen: Close" in player.page.evaluate(REACH)


def test_no_breakpoint_ignores_the_default_font():
    for sheet in STYLES.glob("*.css"):
        assert not re.findall(r"@media[^{]*\dpx", sheet.read_text("utf-8")), sheet.name


def look_alike(element, name, values):
    """Those values of an attribute, or of `checked`, that draw an element as another does."""
    element.scroll_into_view_if_needed()
    box = element.bounding_box()
    clip = {"x": box["x"] - 6, "y": box["y"] - 6}
    clip |= {"width": box["width"] + 12, "height": box["height"] + 12}
    element.evaluate("(e) => e.replaceWith(e.cloneNode(true))")  # or the page may set it back
    pictures = []
    for value in values:
        element.evaluate(
            "(e, [name, to]) => (name === 'checked' ? (e.checked = to) : e.setAttribute(name, to))",
            [name, value],
        )
        pictures.append(element.page.screenshot(clip=clip))
    return [value for value, seen in zip(values, pictures, strict=True) if pictures.count(seen) > 1]


@pytest.mark.host("server")
def test_states_differ_in_forced_colours_where_all_tones_are_one(seat):
    player = seat(USUAL[:2], forced_colors="active").visit("dover", 3)

    def alike(selector, name, *values):
        return look_alike(player.page.locator(f"{selector} >> visible=true").first, name, values)

    # The paper's tint is left out, as it is only a colour.
    player.page.locator(".card:last-child").evaluate(
        "(card) => card.style.setProperty('--card-paper', 'white')"
    )
    lights = [f"card {light}" for light in ("", "held", "lit", "named", "last")]
    assert alike(".card:last-child", "class", *lights) == []

    lose(player)
    assert alike(".track span", "data-verdict", "winnable", "unwinnable", "unknown") == []
    player.panel.locator(".chip:has(b)").first.click()
    shaft = '.arrow[data-tone="{}"] .ink path >> nth=0'.format
    expect(player.page.locator(shaft("advised"))).to_have_css("stroke-dasharray", "none")
    expect(player.page.locator(shaft("losing"))).not_to_have_css("stroke-dasharray", "none")

    win(player)
    player.open_page("Statistics")
    outcomes = ("", "won", "helped", "lost", "shown")
    assert alike(".chart:has(.legend) .bars span", "data-outcome", *outcomes) == []
    player.press("Calendar")
    assert alike(".days button", "data-mark", "", "won", "helped", "late", "late-helped") == []
    day = player.dialog.locator(".days button").first
    day.evaluate("(day) => (day.dataset.mark = 'won')")
    expect(day).to_have_css("color", WHITE)
    player.close_dialog()
    player.page.keyboard.press("n")
    assert alike(".family input", "checked", False, True) == []
    player.close_dialog()
    player.open_page("Settings")
    for control in (".segments input", "[role=switch]"):
        assert alike(control, "checked", False, True) == [], control
    expect(player.dialog.locator(".segments :has(:checked)")).to_have_css("color", WHITE)

    player.page.evaluate("document.querySelector('link[href*=forced]').disabled = true")
    assert alike("[role=switch]", "checked", False, True) == [False, True]


@pytest.mark.host("server")
def test_the_counts_of_tiny_cards_stay_on_screen_and_apart(seat):
    player = seat(CONDITIONS[2][:2]).visit("dieppe", 7)
    counts = player.page.locator(".count")
    player.page.keyboard.type("d" * 14)
    expect(counts).to_have_text(["66", re.compile(r"\d\d")])
    stock, waste = (count.bounding_box() for count in counts.all())
    assert 0 <= stock["x"] <= waste["x"] - stock["width"]


@pytest.mark.host("server")
def test_back_closes_each_thing_that_is_open_and_then_leaves(seat):
    player = seat(USUAL[:2]).visit("dover", 3)
    page, plaque, dialogs = player.page, *map(player.page.locator, (".plaque", "dialog"))

    def back_closes(*layers):
        """Each layer is its parts, and how many of them there are before Back."""
        for parts, count in layers:
            expect(parts).to_have_count(count)
            page.wait_for_function("() => history.state === 'spare'")
            page.go_back()
            expect(parts).to_have_count(count - 1)

    page.keyboard.type("p?")
    back_closes((dialogs, 1), (plaque, 1))
    lose(player)
    player.open_page("Settings")
    back_closes((dialogs, 1), (page.locator("#panel:visible"), 1))
    win(player)
    player.open_page("Statistics")
    player.press("Reset these statistics")
    back_closes((dialogs, 2), (dialogs, 1), (plaque, 1))
    page.go_back()
    expect(page).to_have_url("about:blank")


@pytest.mark.host("site")
def test_back_closes_a_dialog_while_a_link_loads_and_the_link_is_followed_once(seat, host):
    host.gate.clear()
    player = seat(USUAL[:2], warm=False)
    page, link = player.page, f"{host.url}?game=dieppe&deal={manche.book('dieppe')[0]}"
    page.goto(link)
    player.open_page("How to play")
    page.wait_for_function("() => history.state === 'spare'")
    page.go_back()
    expect(player.dialog).to_have_count(0)
    expect(page).to_have_url(link)  # which a reload still needs

    player.open_page("How to play")
    host.gate.set()
    player.hear("watch")
    expect(page).to_have_url(host.url)
    page.go_back()
    expect(player.dialog).to_have_count(0)
    expect(page).to_have_url(host.url)
    page.go_back()
    expect(page).to_have_url("about:blank")


@pytest.mark.host("site")
def test_the_site_passes_the_audit_while_it_loads_and_once_it_plays(seat, host):
    host.gate.clear()
    player = seat(CONDITIONS[1][:2], warm=False)
    player.page.goto(host.url)
    expect(player.page.locator(".card").first).to_be_visible()
    player.check_accessibility()
    for key in ("Escape", "d"):  # the bar alone, then with the message that a move waits
        player.page.keyboard.press(key)
        for condition in (*CONDITIONS, (390, 760, 32), (360, 640, 16)):
            adjust(player, *condition)
            assert player.page.evaluate(REACH) == [], condition
    adjust(player, *USUAL)

    host.gate.set()
    player.hear("watch")
    player.check_accessibility()
    for name in ("How to play", "Share or open", "Settings"):
        player.open_page(name)
        player.check_accessibility()
        player.close_dialog()
