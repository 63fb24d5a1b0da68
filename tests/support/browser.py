"""A player at the browser table, who sees only the page and uses only its controls."""

import os
import re
import shutil
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import manche
from manche.engine.moves import FOUNDATION, STOCK
from support.web_games import winning_line

# Long enough for a busy machine. Passing tests never wait it out.
PATIENCE_MS = int(os.environ.get("MANCHE_PATIENCE", "90")) * 1000
_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# A test is over before optimising Python's WebAssembly would pay.
_FLAGS = ["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]
# The site stops a search by revoking a blob, and offline it does without its build's openings.
_MAY_FAIL = re.compile(r"^blob:|/(deals|days|rules|lesson|phrases)/")

expect.set_options(timeout=PATIENCE_MS)


def missing(advice):
    """CI must have every program that a test needs."""
    (pytest.fail if os.environ.get("MANCHE_REQUIRE_BROWSER") == "1" else pytest.skip)(advice)


def find_chromium(playwright):
    found = next(filter(None, map(shutil.which, _CHROMIUMS)), playwright.chromium.executable_path)
    if not Path(found).exists():
        missing("No Chromium: put one on PATH, or run `.venv/bin/playwright install chromium`")
    return found


def launch(playwright):
    """The headless shell is the same engine, without the cost of a window for each profile."""
    path = shutil.which("chromium-headless-shell") or find_chromium(playwright)
    return playwright.chromium.launch(executable_path=path, args=_FLAGS)


class Player:
    def __init__(self, context, url):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.add_init_script(path=Path(__file__).with_name("wire.js"))
        self.url = url
        self.errors = []
        self.audited = True
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._check_console)
        self.page.on("request", self._check_address)
        self.voice = self.page.locator("#voice")
        self.panel = self.page.locator("#panel")
        self.dialog = self.page.locator("dialog[open]").last

    def _check_console(self, message):
        if message.type == "error" and not _MAY_FAIL.search(message.location["url"]):
            self.errors.append(message.text)

    def _check_address(self, request):
        if not request.url.startswith(
            (self.url.partition("?")[0].removesuffix("index.html"), "blob:")
        ):
            self.errors.append(f"The page asked for {request.url}")

    def visit(self, game, deal):
        self.page.goto(f"{self.url}{'&' if '?' in self.url else '?'}game={game}&deal={deal}")
        expect(self.page.locator("#game")).to_contain_text(f"Deal {deal}")
        expect(self.page.locator("#progress")).to_have_count(0)  # the site's Python is up
        return self

    def sent(self, name):
        """The fields of each such request since the page was loaded."""
        return [r["fields"] for r in self.page.evaluate("wire.sent") if r["name"] == name]

    def hear(self, name, after=0, **fields):
        """Waits for the reply to such a request, leaving out the first `after` replies of all."""
        return self.page.evaluate(
            """([name, after, fields, patience]) => new Promise((resolve, reject) => {
              const fits = (heard) => heard.name === name &&
                Object.entries(fields).every(([key, value]) => heard.fields[key] === value);
              wire.onHeard = () => {
                const found = wire.heard.slice(after).find(fits);
                if (found) resolve(found.reply);
              };
              wire.onHeard();
              AbortSignal.timeout(patience).onabort = () => reject(new Error(`No ${name} came`));
            })""",
            [name, after, fields, PATIENCE_MS],
        )

    def heard(self):
        return self.page.evaluate("wire.heard.length")

    def hold(self, name):
        """Such requests wait, from now until each is released."""
        self.page.evaluate("(name) => (wire.holding = name)", name)

    def release(self, once_held=1):
        while self.page.evaluate("wire.held.length") < once_held:
            self.settle()
        self.page.evaluate("() => { wire.holding = null; wire.held.shift()(); }")

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def open_page(self, name):
        """From the top bar, or from its menu on a small screen."""
        if self.page.get_by_role("button", name="Menu").is_visible():
            self.press("Menu")
        self.press(name, self.dialog if self.dialog.count() else self.page.locator("#masthead"))
        expect(self.page.locator("dialog[open]:not(.menu)")).to_be_visible()

    def close_dialog(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def paste(self, record):
        self.open_page("Share or open")
        self.dialog.get_by_label("Record to open").fill(record)
        self.press("Open", self.dialog)

    def open_record(self, record):
        """Gives up the game in progress if need be."""
        self.paste(record)
        asked = self.page.locator("dialog.confirm")
        expect(asked.or_(self.page.locator("body:not(:has(dialog))"))).to_be_visible()
        if asked.count():
            self.press("Give up")
        expect(self.page.locator("dialog")).to_have_count(0)

    def grips(self, spot):
        return self.page.locator(f'#spots [data-spot="{spot}"] .grip')

    def point(self, spot, index=-1):
        return self._points((spot, index))[0]

    def ends(self, move):
        first = move.place - 1 if move.place else -move.count
        return self._points(
            (move.source, first), ("f1" if move.target == FOUNDATION else move.target, -1)
        )

    def _points(self, *cards):
        """The middle of what shows of each card, given by its spot and its index there."""
        return self.page.evaluate(
            """(cards) => cards.map(([spot, index]) => {
              const grips = [...document.querySelectorAll(`[data-spot="${spot}"] .grip`)];
              const { x, y, width, height } = grips.at(index).getBoundingClientRect();
              return [x + width / 2, y + height / 2];
            })""",
            [list(card) for card in cards],
        )

    def carry(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)

    def drag(self, move):
        if move.source == STOCK:
            self.page.mouse.click(*self.point(STOCK))
        else:
            self.carry(*self.ends(move))
            self.page.mouse.up()

    def tap(self, move):
        for point in self.ends(move):
            self.page.touchscreen.tap(*point)

    def swipe(self, move):
        if move.source == STOCK:
            self.page.touchscreen.tap(*self.point(STOCK))
            return
        (x, y), (to_x, to_y) = self.ends(move)
        finger = self.page.context.new_cdp_session(self.page)
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            at = {"x": x + share * (to_x - x), "y": y + share * (to_y - y)}
            finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        finger.detach()

    def play(self, moves, gesture, made=0):
        """For games without automatic moves."""
        for count, move in enumerate(moves, made + 1):
            gesture(move)
            self.expect_moves(count)

    def win(self, position, line, gesture):
        """Follows a winning line, and finds another if automatic moves leave it.

        Returns the moves that the player made.
        """
        made, own = 0, []
        while position.status != "won":
            gesture(line[0])
            own.append(line[0])
            turn = [line[0], *manche.safe_moves(position.play(line[0]))]
            for move in turn:
                position = position.play(move)
            made += len(turn)
            line = line[len(turn) :] if line[: len(turn)] == turn else winning_line(position)
            self.expect_moves(made)
        self.expect_win()
        return own

    def expect_moves(self, count):
        expect(self.page.locator("#moves")).to_have_text(str(count))

    def expect_position(self, position):
        """The cards that are drawn are the position's."""
        for spot, pile in enumerate(position.tableau, 1):
            cards = self.page.locator(f'#cards [data-spot="{spot}"]')
            expect(cards).to_have_count(len(pile))
            drawn = cards.evaluate_all("(all) => all.map((c) => [+c.style.zIndex, c.dataset.card])")
            assert [card for _, card in sorted(drawn)] == [str(card) for card in pile]

    def expect_win(self, heading="You won"):
        expect(self.page.get_by_role("heading", name=heading)).to_be_visible()

    def settle(self):
        """Waits until the page has been laid out, and nothing is on its way anywhere."""
        self.page.evaluate(
            """async () => {
              const moving = () => document.getAnimations().some(
                (a) => a.playState === "running" && a.effect.getTiming().iterations < Infinity);
              const frame = () => new Promise(requestAnimationFrame);
              do { await frame(); await frame(); } while (moving());
            }"""
        )

    def check_accessibility(self):
        self.settle()
        if not self.audited:
            return
        found = Axe().run(self.page)
        assert found.violations_count == 0, found.generate_report()
