"""The site's download, its start and its moves, in Chromium, beside a bare start of Pyodide.

    python benchmarks/site_speed.py [--beside FOLDER] [--only line]

FOLDER is a site built from another revision, for the first visit on a slow line. Needs the `dev`
extra, Node, Chromium and Linux.
"""

import argparse
import base64
import gzip
import math
import mimetypes
import shutil
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice
from pathlib import Path

import psutil
from careless import careless_games
from playwright.sync_api import Page, Playwright, sync_playwright
from table_latency import HOPELESS

import manche
from manche.coach.book import book_deals
from manche.records.record import Record
from manche.store.store import Store

ROOT = Path(__file__).resolve().parents[1]
sys.path += [str(ROOT / "tools"), str(ROOT / "tests")]
import build_site  # noqa: E402

from support.history import many_wins  # noqa: E402

SLOW = (1.6e6, 0.15)  # bits a second, and seconds before each answer
PACKET = 4096
WIRE = (ROOT / "tests" / "support" / "wire.js").read_text("utf-8")
BARE = {
    "bare/index.html": b"""<script>window.timed = new Promise((done) => {
      new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now());
    })</script>""",
    "bare/worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
      postMessage((await loadPyodide()).runPython("1"));""",
}
# From the start of navigation: to the frame that has the cards, and to the answer to a first draw.
TIME_START = """
const until = (found) => new Promise((done) => new MutationObserver((_, observer) => {
  if (found()) observer.disconnect(), done();
}).observe(document, { subtree: true, childList: true }));
window.dealt = until(() => document.querySelector(".card"))
  .then(() => new Promise(requestAnimationFrame))
  .then(() => performance.now());
window.timed = (async () => {
  const cards = await dealt;
  const moves = () => document.getElementById("moves").textContent;
  const before = moves();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "d", bubbles: true }));
  await until(() => moves() !== before);
  return [cards, performance.now()];
})()"""
REVIEW = """async (data) => {
  let opened = await wire.ask("open_record", { data });
  const giveUp = opened.question?.revision;
  if (giveUp) opened = await wire.ask("open_record", { data, giveUp });
  const { game, revision } = opened.view;
  for (let part = {}; ![part, ...(part.also ?? [])].some(({ finished }) => finished); ) {
    part = await wire.ask(part.more ? "more" : "review", { game, revision, exchange: part.more });
    if (part.refusal && !part.overtaken) throw new Error(part.refusal);
  }
}"""
TIME_MOVES = """async ([wins, hopeless]) => {
  const times = [];
  await wire.ask("settings", { changes: { auto_play: false } });
  (async () => { for (;;) await wire.ask("new_game", { game: hopeless }); })();
  await new Promise((go) => setTimeout(go, 2000));
  for (const [deal, moves] of wins) {
    let { view } = await wire.ask("new_game", { game: "dieppe", deal });
    for (const move of moves) {
      const began = performance.now();
      const reply = await wire.ask("move", { game: "dieppe", revision: view.revision, move });
      times.push(performance.now() - began);
      if (reply.status.saveFailure) throw new Error(reply.status.saveFailure);
      view = reply.view;
    }
    if (view.state !== "won") throw new Error("The game was not won");
  }
  return times;
}"""


class Line:
    """All downloads share it. It is at the server, as a browser's own throttle spares workers."""

    def __init__(self, bits_a_second: float = math.inf, delay: float = 0) -> None:
        self.rate, self.delay, self.sent = bits_a_second / 8, delay, 0
        self._free, self._lock = 0.0, threading.Lock()

    def send(self, data: bytes, write: Callable[[bytes], object]) -> None:
        for at in range(0, len(data), PACKET):
            packet = data[at : at + PACKET]
            with self._lock:
                # A sleep that overruns must not slow the line.
                self._free = max(self._free, time.monotonic() - 0.02) + len(packet) / self.rate
                self.sent += len(packet)
                wait = self._free - time.monotonic()
            time.sleep(max(wait, 0))
            write(packet)


def serve(files: dict[str, bytes], line: Line) -> str:
    """As GitHub Pages does: with gzip, and ten minutes in the browser's cache."""
    packed = {name: gzip.compress(data, 6) for name, data in files.items()}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            path = self.path.partition("?")[0]
            name = path[1:] + "index.html" * path.endswith("/")
            time.sleep(line.delay)
            if name not in packed:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("content-type", mimetypes.guess_type(name)[0] or "text/plain")
            self.send_header("content-encoding", "gzip")
            self.send_header("cache-control", "max-age=600")
            self.end_headers()
            with suppress(ConnectionError):
                line.send(packed[name], self.wfile.write)
            return None

        def log_message(self, *_: object) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


@contextmanager
def visit(playwright: Playwright, profile: Path, url: str, script: str = "") -> Iterator[Page]:
    """In a browser that has just been started."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=shutil.which("chromium"), viewport={"width": 390, "height": 760}
    ) as context:
        page = context.pages[0]
        page.set_default_timeout(0)
        page.add_init_script(script)
        time.sleep(2)  # a new window has work of its own, which is not the site's
        page.goto(url, wait_until="commit")
        yield page


def history(folder: Path, games: int, win: Record) -> str:
    """A backup with that many past games, in base 64."""
    (store := Store(folder)).restore(many_wins(win, games))
    return base64.b64encode(store.backup()[0].encode()).decode()


def time_starts(playwright: Playwright, url: str, folder: Path, runs: int) -> None:
    bare, first, later = [], [], []
    with visit(playwright, folder / "bare", f"{url}bare/") as page:
        page.wait_for_function("window.timed")  # so that each timed start has it in the cache
    for run in range(runs):
        with visit(playwright, folder / "bare", f"{url}bare/") as page:
            bare.append(page.wait_for_function("window.timed").json_value())
        for times in (first, later):
            with visit(playwright, folder / f"visitor{run}", url, TIME_START) as page:
                times.append(page.evaluate("timed"))
                page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    start = statistics.median(bare)
    print(f"A bare start of Pyodide: {start:.0f} ms")
    for name, times in (("first", first), ("later", later)):
        cards, move = map(statistics.median, zip(*times, strict=True))
        print(
            f"{name} visit: cards at {cards:.0f} ms ({cards / start:.2f} of a bare start), "
            f"first move accepted at {move:.0f} ms ({move / start:.2f})"
        )


def tab_memory(profile: Path) -> float:
    """Resident megabytes of the process that has the page and its workers."""
    mine = [(child, " ".join(child.cmdline())) for child in psutil.Process().children(True)]
    tabs = [child for child, words in mine if "--type=renderer" in words and str(profile) in words]
    return max(tab.memory_info().rss for tab in tabs) / 1e6


def on_slow_line(playwright: Playwright, files: dict[str, bytes], folder: Path) -> dict[str, float]:
    link = f"?game=dieppe&deal={book_deals(manche.GAMES['dieppe'])[100]}"
    with visit(playwright, folder / "bare", serve(files, Line(*SLOW)), TIME_START) as page:
        found = {"a bare visit's cards, s": page.evaluate("dealt") / 1000}
    url = serve(files, line := Line(*SLOW))
    with visit(playwright, folder / "link", url + link, WIRE + TIME_START) as page:
        cards, move = page.evaluate("timed")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        found |= {"a link's cards, s": cards / 1000, "first move, s": move / 1000}
        found["download, MB"] = line.sent / 1e6
        for game in islice(careless_games(manche.GAMES["dieppe"], 1), 10):
            page.evaluate(REVIEW, base64.b64encode(manche.write_record(game).encode()).decode())
        return found | {"memory after ten reviews, MB": tab_memory(folder / "link")}


def time_line(playwright: Playwright, sites: list[dict[str, bytes]], folder: Path) -> None:
    ours, *others = (
        on_slow_line(playwright, site, folder / str(n)) for n, site in enumerate(sites)
    )
    for measure, value in ours.items():
        beside = [f", beside {o[measure]:.2f} ({value / o[measure]:.2f})" for o in others]
        print(f"{measure}: {value:.2f}", *beside, sep="")


def time_moves(playwright: Playwright, url: str, folder: Path, games: int) -> None:
    starts = {n: manche.deal("dieppe", n) for n in book_deals(manche.GAMES["dieppe"])[:3]}
    wins = [Record(start, n, manche.solve(start).moves) for n, start in starts.items()]
    lines = [(str(win.deal), [str(move) for move in win.moves]) for win in wins]
    slow = []
    for past in (0, games):
        with visit(playwright, folder / f"player{past}", url, WIRE) as page:
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            restore = "(data) => wire.ask('restore', { game: 'dieppe', data })"
            said = page.evaluate(restore, history(folder / f"store{past}", past, wins[0]))["said"]
            times = page.evaluate(TIME_MOVES, [lines, HOPELESS])
        slow.append(statistics.quantiles(times, n=20)[-1])
        print(
            f"{said} {len(times)} moves while the coach thinks: median "
            f"{statistics.median(times):.1f} ms, 95th percentile {slow[-1]:.1f} ms "
            f"({slow[-1] / slow[0]:.2f} times that with no past games)"
        )
    with visit(playwright, folder / f"player{games}", url, TIME_START) as page:
        cards, move = page.evaluate("timed")
    print(f"a later visit with those games: cards at {cards:.0f} ms, first move at {move:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--beside", type=Path, metavar="FOLDER")
    parser.add_argument("--only", choices=("line", "loopback"))
    arguments = parser.parse_args()

    files = build_site.whole_site()
    sites = [files, build_site.files_in(arguments.beside)] if arguments.beside else [files]
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        if arguments.only != "loopback":
            time_line(playwright, sites, Path(folder))
        if arguments.only != "line":
            bare = {f"bare/{path.name}": path.read_bytes() for path in build_site.PYODIDE.iterdir()}
            url = serve(files | BARE | bare, Line())
            time_starts(playwright, url, Path(folder), arguments.starts)
            time_moves(playwright, url, Path(folder), arguments.games)


if __name__ == "__main__":
    main()
