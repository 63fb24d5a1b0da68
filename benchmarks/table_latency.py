"""How quickly the browser table answers a move, and how soon it can first be played.

Needs the `dev` extra and Chromium.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, sync_playwright

import manche
from manche.coach.book import book_deals

# Hardly any deal of this can be won, so asking for one keeps the solver searching.
HOPELESS = json.dumps(
    {"decks": 1, "wastes": 1, "piles": 4, "pile_depth": 12, "move_runs": False, "spaces": "none"}
)


@contextmanager
def table(**environment: str) -> Iterator[tuple[str, int]]:
    """The address and process of a running `manche web` that has no saved games."""
    command = [sys.executable, "-P", "-m", "manche", "web", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as home:
        variables = os.environ | {"MANCHE_HOME": home} | environment
        with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE) as server:
            assert server.stdout
            try:
                yield server.stdout.readline().split()[-1].decode(), server.pid
            finally:
                server.terminate()


def post(connection: HTTPConnection, name: str, **fields: object) -> Any:
    headers = {"content-type": "application/json"}
    connection.request("POST", f"/api/{name}", json.dumps(fields).encode(), headers)
    return json.load(connection.getresponse())


def keep_thinking(address: str) -> None:
    with closing(HTTPConnection(address)) as connection, suppress(OSError, HTTPException):
        while True:
            post(connection, "new_game", game=HOPELESS)


def time_moves(game: str, wins: dict[int, list[str]], thinking: bool) -> tuple[list[float], float]:
    """Milliseconds for each move of whole games, and the share of a core that the solver took."""
    times = []
    with table() as (url, pid), closing(HTTPConnection(urlsplit(url).netloc)) as player:
        post(player, "settings", changes={"auto_play": False})
        view = post(player, "new_game", game="dover-full", deal="1")["view"]
        post(player, "outlook", game=view["game"], revision=view["revision"])  # loads the solver
        if thinking:
            threading.Thread(target=keep_thinking, args=(urlsplit(url).netloc,)).start()
        (solver,) = psutil.Process(pid).children()
        solver.cpu_percent()
        for number, moves in wins.items():
            view = post(player, "new_game", game=game, deal=str(number))["view"]
            for move in moves:
                started = time.perf_counter()
                view = post(player, "move", game=game, revision=view["revision"], move=move)["view"]
                times.append(1000 * (time.perf_counter() - started))
            assert view["state"] == "won"
        return times, solver.cpu_percent() / 100


def time_first_start(browser: Browser) -> float:
    """Seconds from the command to a first move on the screen, with nothing of Manche compiled."""
    with tempfile.TemporaryDirectory() as folder, closing(browser.new_context()) as context:
        unbuilt = shutil.ignore_patterns("__pycache__")
        shutil.copytree(Path(manche.__file__).parent, Path(folder, "manche"), ignore=unbuilt)
        page = context.new_page()
        time.sleep(3)  # a new window has work of its own, which is not the table's
        started = time.perf_counter()
        with table(PYTHONPATH=folder) as (url, _):
            page.goto(url, wait_until="commit")
            when = """(selector) => new Promise(function check(done) {
              document.querySelector(selector) ? done() : setTimeout(check, 5, done);
            })"""
            page.evaluate(when, ".card")
            page.keyboard.press("d")
            page.evaluate(when, ".card.last")
            seconds = time.perf_counter() - started
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1000, help="at least, for each game")
    parser.add_argument("--starts", type=int, default=5)
    arguments = parser.parse_args()

    for game in ("dieppe", "dover"):
        wins: dict[int, list[str]] = {}
        deals = iter(book_deals(manche.GAMES[game]))
        while sum(map(len, wins.values())) < arguments.moves:
            number = next(deals)
            if moves := manche.solve(manche.deal(game, number), seconds=5).moves:
                wins[number] = [str(move) for move in moves]
        idle, _ = time_moves(game, wins, thinking=False)
        busy, share = time_moves(game, wins, thinking=True)
        slow_idle, slow = (statistics.quantiles(times, n=20)[-1] for times in (idle, busy))
        print(
            f"{game}: {len(busy)} moves with the solver on {share:.0%} of a core: "
            f"median {statistics.median(busy):.1f} ms, 95th percentile {slow:.1f} ms, "
            f"{slow / slow_idle:.2f} times that with the solver idle; slowest {max(busy):.0f} ms"
        )

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        starts = [time_first_start(browser) for _ in range(arguments.starts)]
    print(
        f"first start to first move: median {statistics.median(starts):.2f} s, "
        f"slowest {max(starts):.2f} s of {len(starts)}"
    )


if __name__ == "__main__":
    main()
