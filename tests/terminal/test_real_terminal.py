"""Both tables on a pseudo-terminal, through the real command."""

import os
import select
import signal
import subprocess
import time
from contextlib import suppress

import psutil
import pytest

from manche import GAMES
from support.command import COMMAND, PATIENCE, wait_until
from support.games import begin

termios = pytest.importorskip("termios")

ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"


class Terminal:
    def __init__(self, *flags, stderr=None, **variables):
        self.keyboard, self.device = os.openpty()
        termios.tcsetwinsize(self.device, (24, 80))
        self.modes = termios.tcgetattr(self.device)
        kept = {k: v for k, v in os.environ.items() if not k.startswith(("LC_", "NO_COLOR"))}
        self.process = subprocess.Popen(
            [*COMMAND, "play", "dieppe", *flags],
            env=kept | {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | variables,
            **dict.fromkeys(("stdin", "stdout"), self.device),
            stderr=stderr or self.device,
            process_group=0,  # as a shell does, or in a background run it could not be stopped
        )
        self.output = b""

    def type(self, keys):
        os.write(self.keyboard, keys)

    def read_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while True:
            done = condition()
            while select.select([self.keyboard], [], [], 0.02)[0]:
                self.output += os.read(self.keyboard, 1 << 16)
            if done:
                return
            assert time.monotonic() < deadline, self.output[-2000:]

    def sees(self, text):
        self.read_until(lambda: text.encode() in self.output or self.process.poll() is not None)
        assert text.encode() in self.output

    def ends(self):
        self.read_until(lambda: self.process.poll() is not None)
        assert b"Traceback" not in self.output
        assert termios.tcgetattr(self.device) == self.modes
        return self.process.returncode


@pytest.fixture
def terminal(table):
    begin(table, GAMES["dieppe"], 1)
    opened = []
    yield lambda *flags, **variables: opened.append(Terminal(*flags, **variables)) or opened[-1]
    for each in opened:
        each.process.kill()
        each.process.wait()
        for descriptor in (each.keyboard, each.device):
            with suppress(OSError):
                os.close(descriptor)


@pytest.mark.parametrize("way", [b"q", b"\x03", signal.SIGTERM, signal.SIGINT])
def test_the_terminal_is_restored_on_every_exit(terminal, way):
    screen = terminal()
    screen.sees("10♦")
    screen.type(way) if isinstance(way, bytes) else screen.process.send_signal(way)
    assert screen.ends() == 0
    last = screen.output.rpartition(ENTER_FULL_SCREEN)[2]
    assert all(undone in last for undone in (LEAVE_FULL_SCREEN, b"\x1b[?25h", b"\x1b[?1000l"))


def test_the_table_is_drawn_again_after_being_stopped(terminal):
    screen = terminal()
    screen.sees("10♦")
    screen.type(b"\x1a")
    screen.sees(LEAVE_FULL_SCREEN.decode())
    wait_until(lambda: psutil.Process(screen.process.pid).status() == psutil.STATUS_STOPPED)
    screen.output = b""
    screen.process.send_signal(signal.SIGCONT)
    screen.sees("10♦")


# The system sends both signals to a session's leader, and none to a disowned job.
@pytest.mark.parametrize("signals", [["SIGHUP"], ["SIGHUP", "SIGCONT"], []], ids=str)
def test_a_terminal_that_hangs_up_ends_the_table(terminal, signals):
    screen = terminal()
    screen.sees("10♦")
    os.close(screen.keyboard)
    screen.keyboard = -1
    for name in signals:
        screen.process.send_signal(getattr(signal, name))
    assert screen.process.wait(PATIENCE) >= 0  # it left in order, and was not killed by the signal


@pytest.mark.parametrize("locale", ["LANG", "LC_ALL"])
def test_the_c_locale_gets_ascii_and_a_latin_1_key_does_no_harm(terminal, locale):
    screen = terminal(**{locale: "C"})
    screen.sees("10D")
    screen.type(b"\xe923")
    screen.sees("Jack of spades from pile 2")
    screen.type(b"q")
    assert screen.ends() == 0 and screen.output.isascii()


def test_line_mode_prompts_and_asks_before_giving_up(terminal, table):
    screen = terminal("--plain")
    screen.sees("> ")
    screen.type(b"2-3 restart\n")
    screen.sees("Yes or no? ")
    screen.type(b"n\n")
    screen.sees("10♦")
    screen.sees("1 move, ")
    screen.type(b"quit\n")
    assert screen.ends() == 0 and ENTER_FULL_SCREEN not in screen.output
    assert table.saved_game(GAMES["dieppe"]).move_count == 1


def test_with_standard_error_sent_elsewhere_it_is_line_mode(terminal):
    screen = terminal(stderr=subprocess.DEVNULL)
    screen.sees("> ")
    screen.type(b"quit\n")
    assert screen.ends() == 0 and ENTER_FULL_SCREEN not in screen.output


def test_a_locale_that_the_player_set_to_c_utf_8_gets_suit_symbols(terminal):
    terminal("--plain", LANG="", LC_CTYPE="C.UTF-8").sees("10♦")


def test_line_mode_can_edit_again_after_being_stopped(terminal):
    screen = terminal("--plain")
    screen.sees("> ")
    screen.type(b"2-")
    screen.sees("> 2-")
    editing = termios.tcgetattr(screen.device)
    screen.process.send_signal(signal.SIGTSTP)
    wait_until(lambda: psutil.Process(screen.process.pid).status() == psutil.STATUS_STOPPED)
    assert termios.tcgetattr(screen.device) == screen.modes
    screen.output = b""
    screen.process.send_signal(signal.SIGCONT)
    screen.sees("> 2-")
    assert termios.tcgetattr(screen.device) == editing
    screen.type(b"3\n")
    screen.sees("1 move, ")
    screen.process.send_signal(signal.SIGINT)
    assert screen.ends() == 130
