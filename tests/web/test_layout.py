"""The whole game in view, at every size."""

from dataclasses import replace
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from manche import GAMES, Rules
from support.web_games import record_text, tall_layout, thrown_away

# Layout is the same whatever is behind the page.
pytestmark = pytest.mark.host("server")

SIZES = [(360, 640), (640, 360), (600, 960), (820, 1180), (1366, 768), (3200, 1800), (1800, 3200)]
# How far down a card its rank and suit reach.
INDEX = 75 / 350
DOVER = replace(GAMES["dover"], name="house")
MEASURE = """() => {
  const box = (element) => element.getBoundingClientRect().toJSON();
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (element) => element.checkVisibility({ visibilityProperty: true }));
  const spotted = (selector) => all(selector).map(
    (element) => ({ ...box(element), spot: element.closest("[data-spot]").dataset.spot }));
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    page: [scrollWidth, scrollHeight],
    table: box(document.getElementById("table")),
    parts: spotted(".card, .slot, .count"),
    cards: spotted(".card"),
    controls: all("header button, header dd, footer .tool").map(box),
  };
}"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1


def check_fit(player, size, readable):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.settle()
    seen = player.page.evaluate(MEASURE)
    table, parts, controls = seen["table"], seen["parts"], seen["controls"]
    assert seen["page"] == list(size)
    for part in parts:
        assert table["left"] <= part["left"] < part["right"] <= table["right"], (size, part)
        assert table["top"] <= part["top"] < part["bottom"] <= table["bottom"], (size, part)
        assert not [o for o in parts if o["spot"] != part["spot"] and overlap(o, part)], size
    for control in controls:
        assert 0 <= control["left"] < control["right"] <= size[0], (size, control)
        assert [other for other in controls if overlap(other, control)] == [control], size

    tall = sorted((card for card in seen["cards"] if card["spot"] == "1"), key=lambda c: c["top"])
    showing = (tall[-1]["top"] - tall[0]["top"]) / (len(tall) - 1) / tall[0]["height"]
    assert showing > (INDEX if readable else 0.1), size
    assert tall[0]["width"] >= 30, size
    used = max(
        (max(part[end] for part in parts) - min(part[start] for part in parts)) / table[length]
        for start, end, length in (("left", "right", "width"), ("top", "bottom", "height"))
    )
    assert used > 0.75, size


@pytest.mark.parametrize(
    ("cases", "readable"),
    [
        ([(GAMES["dieppe"], 15), (GAMES["dover-full"], 19), (GAMES["dover"], 15)], True),
        ([(GAMES["dover-classic"], 15), (Rules(decks=1, piles=6, pile_depth=6), 15)], True),
        ([(Rules(piles=10, wastes=3), 9), (Rules(piles=2, wastes=2), 12)], True),
        ([(Rules(decks=1, wastes=0, pile_depth=7), 13), (replace(DOVER, piles=3), 7)], True),
        ([(GAMES["dieppe"], 30), (GAMES["dover-full"], 32)], False),
    ],
    ids=["built-in", "more wastes, one deck", "widest, narrowest", "no stock", "squeezed"],
)
def test_the_tallest_pile_fits_at_every_size(player, cases, readable):
    # A warning that the layout cannot be won would come at any moment, and take a strip of it.
    player.visit("dover", 3).page.evaluate("document.getElementById('banners').hidden = true")
    for rules, height in cases:
        player.page.set_viewport_size({"width": 1366, "height": 768})
        player.open_record(tall_layout(rules, height))
        expect(player.grips("1")).to_have_count(height)
        areas = rules.piles + rules.wastes + bool(rules.wastes)
        areas += 4 * rules.decks * rules.has_foundations
        expect(player.page.locator(".slot")).to_have_count(areas)
        for size in SIZES if rules in GAMES.values() and readable else SIZES[:5]:
            check_fit(player, size, readable)


def test_a_tall_pile_is_readable_on_a_low_phone_and_better_on_a_larger_one(player):
    player.visit("dover", 3).page.evaluate("document.getElementById('banners').hidden = true")
    for game in ("dieppe", "dover-full"):
        player.open_record(tall_layout(GAMES[game], 19))
        expect(player.grips("1")).to_have_count(19)
        strips = []
        for size in ((667, 280), (360, 640), (390, 844)):
            check_fit(player, size, readable=True)
            strips.append(player.grips("1").first.bounding_box()["height"])
        assert 11 <= strips[0] <= strips[1] <= strips[2], game
        player.page.set_viewport_size({"width": 1366, "height": 768})


def test_a_small_upright_phone_has_large_cards_a_low_stock_and_whole_names(seat):
    player = seat(SIZES[0]).visit("dieppe", 7)
    check_fit(player, SIZES[0], readable=True)
    assert player.grips("1").last.bounding_box()["width"] >= 55
    assert player.point("d")[1] > 0.7 * SIZES[0][1]
    # With no keyboard and nothing drawn, the waste's count is the only way to the unseen cards.
    player.press("0 in the waste: look through")
    expect(player.dialog).to_contain_text("80 cards")
    player.close_dialog()
    for game in GAMES:
        title = player.visit(game, 1).page.locator("#game strong")
        assert title.evaluate("(title) => title.scrollWidth <= title.clientWidth"), game


def test_an_empty_pile_looks_dead_only_where_nothing_may_fill_it(player):
    player.visit("dover", 3)
    for game, dead in (("dover", 1), ("dieppe", 0)):
        player.open_record(tall_layout(GAMES[game], 0))
        expect(player.page.locator(".slot.pile.empty").first).to_be_visible()
        expect(player.page.locator('.slot.dead[data-spot="1"]')).to_have_count(dead)


def test_a_review_leaves_the_cards_readable_and_its_controls_in_view(player):
    # Drawing the whole stock of this deal is a dead end, which has the longest heading.
    player.visit("dieppe", 7).open_record(record_text("dieppe", 7, ["d"] * 80))
    expect(player.panel.locator(".legend")).to_be_visible()
    for width, height in SIZES[:5]:
        player.page.set_viewport_size({"width": width, "height": height})
        player.settle()
        assert player.grips("1").last.bounding_box()["width"] >= 30, width
        for part in player.panel.locator("button:visible:not(.chip), .chips, input, .legend").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        keys = player.panel.locator(".legend li").all()
        assert len({key.bounding_box()["y"] for key in keys}) == 1, width

    player.page.set_viewport_size({"width": 360, "height": 640})
    player.press("See it")
    reason = player.panel.locator(".detail")
    expect(reason).to_contain_text("Better")
    assert reason.evaluate("(words) => words.scrollHeight <= words.clientHeight + 1")
    player.check_accessibility()
    player.press("Looking at the stock")
    expect(reason).to_contain_text("Looking at the stock")
    expect(player.page.locator(".arrow")).to_have_count(0)


def test_a_reviews_marks_stand_apart_and_its_sure_rewind_stays(player):
    drawn = "game: dieppe\nrules: decks=1 ranks=7 piles=3\ndeal: 3\nmoves:" + " d" * 19
    player.visit("dieppe", 7).open_record(drawn)
    player.page.keyboard.press("v")
    expect(player.panel.locator(".legend")).to_be_visible()
    rewind = player.panel.get_by_role("button", name="the hints win from there")
    offered = rewind.inner_text()
    for chip in player.panel.locator(".chip:has(b)").all():
        chip.click()
        expect(chip).to_have_attribute("aria-pressed", "true")
        assert rewind.inner_text() == offered

    # Five mistakes in a row, in a long game.
    crowded = """async () => {
      const main = document.querySelector("script[type=module]").src;
      const { drawGraph } = await import(new URL("coach/graph.js", main));
      const mistakes = [100, 101, 102, 103, 104].map((before, n) => ({ before, number: n + 1 }));
      const graph = document.querySelector(".graph");
      drawGraph(graph, { chances: Array(200).fill(0.5), mistakes, stretches: [] });
      return [...graph.querySelectorAll("b")].map((mark) => mark.getBoundingClientRect().toJSON());
    }"""
    for width, height in (390, 844), (1366, 768):
        player.page.set_viewport_size({"width": width, "height": height})
        player.settle()
        marks = sorted(player.page.evaluate(crowded), key=lambda box: box["left"])
        assert len(marks) == 5 and all(a["right"] <= b["left"] for a, b in pairwise(marks))


def test_no_message_moves_the_cards_under_the_hand(seat):
    number, moves = thrown_away("dover")
    player = seat(SIZES[0]).visit("dover", number)
    player.open_record(record_text("dover", number, moves[:13]))
    player.play(moves[13:14], player.drag, made=13)
    expect(player.voice).to_contain_text("can no longer be won")
    player.settle()
    before = player.point("8")
    player.page.mouse.click(*player.point(moves[14].source))
    expect(player.voice).not_to_contain_text("can no longer be won")
    player.settle()
    assert player.point("8") == before


DECLARED_LOST = """game: dover
deal: 183
moves: 2.2-4 3.2-5 4-7 3-6 4-3 6.1-4 6.1-4 4-2 2.1-1 1-6 3-6 6.1-2 4.1-7 2.2-4 2-4 7.3-3 4.3-2
  2-5 5.2-7 4-5 1-5 3.1-5 7.3-6 7.3-6 6.2-1 6.2-5 6.2-5 7-6 5-3 5-1 8.2-6 6-8 1-5 8-6 6-8
  5-1 5.4-2 5.4-2 6.2-3 6-3
"""


def test_on_a_phone_a_loss_is_told_below_its_cards_and_an_answer_moves_no_pile(seat):
    def boxes(selector):
        player.settle()
        return [each.bounding_box() for each in player.page.locator(selector).all()]

    player = seat((360, 640)).visit("dover", 3)
    player.open_record(DECLARED_LOST)
    expect(player.voice).to_contain_text("can no longer be won")
    [words] = boxes("#voice p")
    assert words["width"] > 300
    named = [card["y"] + INDEX * card["height"] for card in boxes("#cards .named")]
    assert len(named) == 5 and max(named) < words["y"]
    player.press("Review", player.voice)
    player.press("Learn from your mistakes")
    expect(player.panel).to_contain_text("Find a better move")
    piles = boxes(".slot.pile")
    player.press("Show the answer")
    assert len(piles) == 8 and boxes(".slot.pile") == piles
