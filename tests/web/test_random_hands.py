"""Random taps, drags and keys, on a slow line and while cards glide.

What is shown, announced and moved must be one card, and the table must end as the game is stored.
"""

import random

from playwright.sync_api import expect

from manche.records.reading import read_record
from support.line import on_a_bad_line, set_line

BURSTS, GESTURES = 7, 8
KEYS = [*"12345678" * 2, *"ddwfmmu", "Enter", "Escape", "ArrowUp", "ArrowDown", "ArrowRight"]

# Watches the page from outside. `meant` are the cards seen under the pointer lately.
WITNESS = """() => {
  const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
  const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
  const CARD = /(?:\\d+|Ace|Jack|Queen|King) of \\w+/g;
  const name = ({ dataset: { card } }) => `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const witness = (window.witness = { faults: [], meant: [], moves: 0, holds: 0 });
  let [held, named, focused, did] = [[], [], [], []];
  addEventListener("pointerdown", ({ x, y, target, pointerType }) => {
    const cardsAt = (y) => document.elementsFromPoint(x, y).filter((e) => e.matches(".card"));
    // The browser rounds a touch to a whole pixel, which may be on the next card.
    const reached = cardsAt(pointerType === "touch" ? Math.round(y) : y);
    // A card that flies past does not hide the one that lies there.
    const [seen, lying] = [cardsAt(y)[0], reached.find((card) => !card.getAnimations().length)];
    const landing = all("#cards .card").filter((card) => card.getAnimations().length).map(name);
    const labelled = target.ariaLabel?.match(CARD)?.filter((card) => landing.includes(card));
    witness.meant.push(...[seen, lying].filter(Boolean).map(name), ...(labelled ?? []));
    did = [...did.slice(-12), `point at ${seen ? name(seen) : "the table"}`];
  }, true);
  const look = (changes) => {
    const now = all("#cards .held").map(name);
    const log = changes.filter(({ target }) => target.id === "announcer");
    const heard = log.flatMap(({ addedNodes }) => [...addedNodes]).map((p) => p.textContent);
    for (const text of heard) {
      const cards = text.match(CARD) ?? [];
      if (text.startsWith("Holding")) {
        [named, witness.holds] = [cards, witness.holds + 1];
        const marked = text !== heard.at(-1) || cards.every((card) => now.includes(card));
        if (!marked) witness.faults.push(`${text} Marked: ${now}`);
      } else if (/^(Instead: )?\\w+ of \\w+( and \\d+ more)? from/.test(text)) {
        witness.moves += 1;
        const chosen = held.length ? held.includes(cards[0]) && named.includes(cards[0])
          : focused.includes(cards[0]);
        if (!chosen && !witness.meant.includes(cards[0]))
          witness.faults.push(`${text} Held: ${held}. Focused: ${focused}. Did: ${did}`);
      }
    }
    if (/another table/.test(document.body.textContent)) witness.faults.push("A false claim");
  };
  addEventListener("keydown", ({ key }) => (did = [...did.slice(-12), key]), true);
  addEventListener("asking", ({ detail }) => {
    if (detail !== "move") return;
    // Noted as the move is sent, because a late answer empties the hand before it comes.
    held = all("#cards .held").map(name);
    const focus = document.activeElement.ariaLabel ?? "";
    const drawn = all('.last[data-spot^="w"]').map(name);
    focused = /stock/.test(focus) ? drawn : (focus.match(CARD) ?? []);
  });
  new MutationObserver(look).observe(document.body, {
    subtree: true, childList: true, attributeFilter: ["class", "aria-label"] });
}"""
CAUGHT_UP = """() => {
  const plays = (requests) => requests.filter(({ name }) => /move|undo/.test(name)).length;
  return !line.waiting && plays(wire.sent) === plays(wire.heard);
}"""
POINTS = """() => [...document.querySelectorAll("#spots .grip")].map((grip) => {
  const { x, y, width, height } = grip.getBoundingClientRect();
  return { at: [x + width / 2, y + height / 2], top: !grip.dataset.index };
})"""
LIT = """() => {
  const lit = document.querySelector("#board .lit");
  const { x, y, width, height } = lit?.getBoundingClientRect() ?? {};
  return lit && { at: [x + width / 2, y + height / 2], key: lit.dataset.spot[0] };
}"""


def gestures(player, rng, count):
    """Aimed at the cards as they lie at first, so the later ones meet a table that has changed."""
    mouse, grips = player.page.mouse, player.page.evaluate(POINTS)
    points = [grip["at"] for grip in grips for _ in range(1 + 2 * grip["top"])]
    for _ in range(count):
        start, end = rng.choice(points), rng.choice(points)
        match rng.randrange(10):
            case 0:
                mouse.click(*start)
            case 1:
                player.page.touchscreen.tap(*start)
            case 2:
                mouse.dblclick(*start)
            case 3:
                mouse.click(*start, button="right")
            case 4:
                player.carry(start, end)
                if rng.random() < 0.3:
                    player.page.keyboard.press(rng.choice(KEYS))
                mouse.up()
            case 5 | 6 | 7:  # left to chance, few moves would be legal
                for pile in rng.sample("12345678", 4):
                    player.page.keyboard.press("Escape")
                    player.page.keyboard.press(pile)
                    if lit := player.page.evaluate(LIT):
                        by_key = rng.random() < 0.5
                        player.page.keyboard.press(lit["key"]) if by_key else mouse.click(
                            *lit["at"]
                        )
                        break
            case _:
                for key in rng.choices(KEYS, k=2):
                    player.page.keyboard.press(key)


def stored_record(player):
    """A setting goes in turn, so all earlier input has been dealt with once it takes effect."""
    player.open_page("Settings")
    switch, page = player.dialog.get_by_label("Four-colour"), player.page.locator("html")
    switch.click()
    expect(page).to_have_attribute("data-four-colour", str(switch.is_checked()).lower())
    player.close_dialog()
    player.open_page("Share or open")
    text = player.dialog.get_by_label("Record of this game").input_value()
    player.close_dialog()
    return read_record(text)


def test_what_is_shown_announced_and_moved_is_one_card(seat, request):
    # The page is the same on both hosts, so each takes one kind of game.
    on_site = request.node.callspec.params["host"] == "site"
    game, deal, one_tap = ("dover-full", 3, True) if on_site else ("dieppe", 1, False)
    rng = random.Random(deal)
    player = on_a_bad_line(seat((640, 520), has_touch=True, reduced_motion="no-preference"))
    player.visit(game, deal).open_page("Settings")
    player.dialog.get_by_label("One tap plays").set_checked(one_tap)
    player.close_dialog()
    player.page.evaluate(WITNESS)
    earlier = 0
    # How many moves a burst makes depends on the machine's speed.
    for burst in range(5 * BURSTS):
        if burst >= BURSTS and player.page.evaluate("witness.moves") >= 4:
            break
        set_line(player, lag=rng.choice([0, 0, 60]))
        gestures(player, rng, GESTURES)
        player.page.wait_for_function(CAUGHT_UP)
        # The page may still be working through this burst, but not the one before.
        earlier = player.page.evaluate(
            "(n) => (witness.meant = witness.meant.slice(n)).length", earlier
        )

    set_line(player, lag=0)
    before = stored_record(player)
    set_line(player, stalled=True)
    expect(player.page.locator("#banners")).to_contain_text("not answering")
    gestures(player, rng, GESTURES)
    expect(player.page.locator(".held, .dragged")).to_have_count(0)
    set_line(player, stalled=False)
    expect(player.page.locator("#banners")).not_to_contain_text("not answering")
    assert stored_record(player) == before
    player.expect_position(before.positions()[-1])
    player.expect_moves(len(before.moves))
    witness = player.page.evaluate("() => witness")
    assert witness["faults"] == []
    assert witness["moves"] >= 4 and witness["holds"] >= 8, witness
