"""However a table ends, there is no traceback and no worker is left behind."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import httpx2
import psutil
import pytest

from manche import GAMES, desktop
from manche.desktop import data_folder
from manche.store.store import Store
from support.command import PATIENCE, start, wait_until
from support.games import begin

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def with_a_worker(*arguments, typed=b"", wake=lambda process: None):
    """A table whose worker has started. Afterwards both must be gone, without complaint."""
    options = {
        "stdin": subprocess.PIPE,
        "start_new_session": True,
        # A test run in the background has inherited "ignore Ctrl-C".
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    }
    workers = []
    with start(*arguments, **options) as process:
        try:
            process.stdin.write(typed)
            process.stdin.flush()
            wake(process)
            children = psutil.Process(process.pid).children
            workers = wait_until(lambda: [c for c in children() if "-m" in c.cmdline()[2:3]])
            yield process
            process.wait(PATIENCE)
            wait_until(lambda: not any(map(is_running, workers)))
            assert process.stderr.read() == b""
        finally:
            process.kill()
            for worker in filter(is_running, workers):
                worker.kill()


def line_mode():
    with desktop.open_table() as table:
        begin(table, GAMES["dieppe"], 1)
    return with_a_worker("play", "dieppe", "--no-auto", typed=b"d\nhint\n")


def press_ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)  # as a terminal does, to the whole group


ENDINGS = [press_ctrl_c, subprocess.Popen.terminate, subprocess.Popen.kill]


@pytest.mark.parametrize("end", ENDINGS)
def test_line_mode_ends_while_thinking(end):
    with line_mode() as process:
        end(process)
    assert Store(data_folder()).load(GAMES["dieppe"]).move_count == 1


@pytest.mark.parametrize("number", ["SIGHUP", "SIGTERM"])
def test_the_time_since_the_last_move_is_saved_when_the_window_closes(number):
    with line_mode() as process:
        at_the_move = Store(data_folder()).load(GAMES["dieppe"]).clock.seconds
        process.send_signal(getattr(signal, number))
    assert process.returncode == -getattr(signal, number)
    assert Store(data_folder()).load(GAMES["dieppe"]).clock.seconds > at_the_move + 1e-3


def ask_for_a_hint(server):
    api = f"{server.stdout.readline().split()[-1].decode()}api/"
    with httpx2.Client(trust_env=False, timeout=PATIENCE) as client:
        view = client.post(f"{api}new_game", json={"game": "dieppe", "deal": "1"}).json()["view"]
        client.post(f"{api}hint", json={"game": "dieppe", "revision": view["revision"]})


@pytest.mark.parametrize("end", ENDINGS)
def test_the_server_ends(end):
    with with_a_worker("web", "--port", "0", "--no-browser", wake=ask_for_a_hint) as process:
        end(process)
    assert process.returncode in (0, 130, -signal.SIGTERM, -signal.SIGKILL)


@pytest.mark.parametrize("pipe", ["stdin", "stdout"])
def test_line_mode_ends_when_a_pipe_closes(pipe):
    with line_mode() as process:
        getattr(process, pipe).close()
        if pipe == "stdout":
            with suppress(BrokenPipeError):
                os.write(process.stdin.fileno(), b"table\n")
    assert process.returncode == 0
    assert Store(data_folder()).load(GAMES["dieppe"]).move_count == 1
