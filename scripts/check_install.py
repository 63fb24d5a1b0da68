"""Installs Manche as a user would, outside the checkout with no compiler, and sees each part run.

    .venv/bin/python scripts/check_install.py [WHEEL | GIT_URL]

With no argument it builds the wheel first. It needs a POSIX terminal.
"""

import json
import os
import pty
import re
import select
import signal
import subprocess
import sys
import tempfile
import termios
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PINS = (ROOT / "constraints.txt").as_uri()
PATIENCE = 600


def require(condition, failure):
    if not condition:
        sys.exit(f"FAILED: {failure}")


def output(*command, **options):
    return subprocess.check_output(command, encoding="utf-8", timeout=PATIENCE, **options)


def build(folder):
    """By way of the source archive, so that what either leaves out is missed."""
    output(sys.executable, "-m", "build", "--outdir", folder, ROOT, stderr=subprocess.DEVNULL)
    return next(folder.glob("*.whl"))


def install(source, folder):
    output(sys.executable, "-m", "venv", folder)
    pip = [folder / "bin" / "python", "-m", "pip", "install", "--quiet"]
    output(*pip, "--only-binary", ":all:", source, env=os.environ | {"CC": "false", "CXX": "false"})


def check_solver():
    solution = json.loads(output("manche", "solve", "dieppe", "--deal", "1", "--json"))
    record = f"game: dieppe\ndeal: 1\nmoves: {' '.join(solution['moves'])}"
    replayed = json.loads(output("manche", "replay", "-", "--json", input=record))
    require(replayed["status"] == "won", f"the solver said {solution}")


def check_browser_table():
    command = ["manche", "web", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

            def post(name, **fields):
                headers = {"Content-Type": "application/json", "Origin": url}
                body = json.dumps({"game": "dieppe", **fields}).encode()
                request = urllib.request.Request(f"{url}/api/{name}", body, headers)
                reply = json.load(opener.open(request, timeout=PATIENCE))
                require("refusal" not in reply, reply.get("refusal"))
                return reply

            static = ROOT / "src" / "manche" / "web" / "static"
            for path in filter(Path.is_file, static.rglob("*")):
                served = opener.open(f"{url}/{path.relative_to(static)}", timeout=PATIENCE).read()
                require(served == path.read_bytes(), f"{path.name} is served wrongly")
            require(post("new_game", offer="easy")["view"]["grade"], "the book of deals is missing")
            view = post("new_game", deal="1")["view"]
            view = post("move", move="7-2", revision=view["revision"])["view"]
            require(post("hint", revision=view["revision"])["move"], "the worker gave no hint")
        finally:
            server.send_signal(signal.SIGINT)
    require(server.returncode == 0, f"the server ended with status {server.returncode}")


def check_terminal_table():
    """Takes up the browser's game, and draws a card."""
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    shown = bytearray()

    def watch_until(condition, failure):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            alive = table.poll() is None and time.monotonic() < deadline
            require(alive or condition(), f"{failure}: {bytes(shown[-2000:])}")
            while select.select([screen], [], [], 0.1)[0]:
                shown.extend(os.read(screen, 1 << 16))

    with subprocess.Popen(["manche", "play"], **streams) as table:
        try:
            watch_until(lambda: b"Dieppe" in shown.partition(b"\x1b[?1049h")[2], "no full screen")
            watch_until(lambda: b"80" in re.sub(rb"\x1b\[[^a-zA-Z]*.", b"", shown), "no stock")
            os.write(screen, b"d")
            watch_until(lambda: "moves: 7-2 d" in output("manche", "export", "dieppe"), "no draw")
            os.write(screen, b"\x03")
            watch_until(lambda: table.poll() is not None, "Ctrl-C did not end it")
        finally:
            table.kill()
    require(b"Traceback" not in shown, f"the table crashed: {bytes(shown[-2000:])}")


def main():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # or the children may ignore it
    os.environ.update(PIP_CONSTRAINT=PINS, PIP_BUILD_CONSTRAINT=PINS)
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        install(sys.argv[1] if sys.argv[1:] else build(folder), folder / "environment")
        os.chdir(folder)
        # Nothing else is on the path: no compiler, and no other Manche.
        os.environ.update(PATH=f"{folder}/environment/bin", MANCHE_HOME=f"{folder}/home")
        os.environ.update(TERM="xterm-256color", PYTHONWARNINGS="error::DeprecationWarning")
        require(any(folder.glob("environment/**/manche/py.typed")), "py.typed is missing")
        for check in (check_solver, check_browser_table, check_terminal_table):
            check()
            print(
                f"The {check.__name__.removeprefix('check_').replace('_', ' ')} runs.", flush=True
            )


if __name__ == "__main__":
    main()
