"""Line mode's input and output."""

import io
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from manche.engine.errors import NotationError, printable
from manche.play.steps import Question
from manche.play.wording import question
from manche.records.limits import MOST_BYTES
from manche.terminal.charset import PLAINLY, shows_unicode, wants_colour
from manche.terminal.text import WIDTH, wrapped
from manche.words import Argument, say, typed

if sys.platform != "win32":
    import termios

_PROMPT = "> "
# Makes room below, saves the cursor, inserts the line, and goes back to where typing had got to.
_ABOVE_THE_PROMPT = "\x1bD\x1b[A\x1b7\x1b[L\r{}\x1b8\x1b[B"
_POLL_SECONDS = 0.2


class Console:
    """Only `post` may be called from another thread.

    At a terminal the prompt waits on a thread of its own, so that answers can come meanwhile.
    """

    def __init__(self) -> None:
        self._out = sys.stdout
        on_screen = self._out is not None and self._out.isatty()
        self.interactive = on_screen and sys.stdin is not None and sys.stdin.isatty()
        self.unicode = on_screen and shows_unicode(self._out)
        self.colour = on_screen and wants_colour()
        self._on_screen = on_screen
        self._posted: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self.post = self._posted.put
        self._prompt: str | None = None
        self._editing_modes: list[Any] | None = None
        self._usual_modes = _modes() if self.interactive else None
        if self.interactive:
            with suppress(ImportError):
                import readline  # noqa: F401  (gives `input` editing and history)
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # an earlier table has read from it
                sys.stdin.reconfigure(errors="replace", newline=None)

    def close(self) -> None:
        _set_modes(self._usual_modes)  # which a prompt that is cut short by Ctrl-C does not do
        if self._prompt is not None:
            self._prompt = None
            self.draw("")

    def run_posted(self) -> None:
        """Runs a posted call, if one comes soon. On Windows, an endless wait ignores Ctrl-C."""
        with suppress(Empty):
            self._posted.get(timeout=_POLL_SECONDS)()

    def say(self, *told: Argument) -> None:
        """Sentences, which may quote the player: no control character gets through."""
        for text in map(say, told):
            self.draw(wrapped(text) if self._on_screen else text)

    def warn(self, text: str) -> None:
        """On standard error, where it is seen although the output goes to a pipe."""
        if sys.stderr:
            print(printable(text), file=sys.stderr, flush=True)

    def draw(self, text: str) -> None:
        """Lines that are laid out already, and hold no unchecked text."""
        if self._prompt is None:
            self._write(f"{text}\n")
        elif self.colour and shutil.get_terminal_size().columns > WIDTH:
            self._write("".join(map(_ABOVE_THE_PROMPT.format, text.split("\n"))))
        else:  # the prompt is rubbed out and written again, with the cursor at its end
            self._write(f"\r{' ' * len(self._half_typed())}\r{text}\n{self._half_typed()}")

    def agrees(self, asked: Question) -> bool:
        """Without a terminal nothing prompts, and the answer is yes."""
        if not self.interactive:
            return True
        self.say("{heading} {text}".format_map(question(asked)))
        answer = self._ask(f"{say(typed.YES_OR_NO())} ") or ""
        return answer.strip().lower() in ("y", "yes", *say(typed.YES()).split())

    def lines(self) -> Iterator[str]:
        if self.interactive:
            while (line := self._ask(_PROMPT)) is not None:
                # Keys that are typed ahead wait for the next prompt, and do not spoil an answer.
                _set_modes(self._usual_modes, echo=False)
                yield line
        elif sys.stdin is not None:
            while line := sys.stdin.readline(MOST_BYTES + 1):
                if len(line) > MOST_BYTES:
                    raise NotationError(typed.TOO_LONG(limit=MOST_BYTES // 2**20))
                yield line

    def handle_ctrl_z(self, before: Callable[[], None], after: Callable[[], None]) -> None:
        """The shell gets its terminal back as it was, and after `fg` so does the prompt."""
        if sys.platform == "win32" or not self._usual_modes:
            return

        def suspend() -> None:
            before()
            modes = self._editing_modes if self._prompt else _modes()
            _set_modes(self._usual_modes)
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)
            _set_modes(modes)
            self._write(self._half_typed())
            after()

        signal.signal(signal.SIGTSTP, lambda *_: self.post(suspend))

    def _ask(self, prompt: str) -> str | None:
        lines: list[str | None] = []

        def read() -> None:
            line = None
            try:
                line = _read_line(prompt)
            finally:
                self.post(lambda: lines.append(line))

        _set_modes(self._usual_modes)
        self._prompt = prompt
        threading.Thread(target=read, daemon=True).start()
        if self._usual_modes and "readline" in sys.modules:
            self._editing_modes = self._editing_modes or self._modes_of_the_editor()
        while not lines:
            self.run_posted()
        self._prompt = None
        if lines[0] is None:
            self.draw("")
        return lines[0]

    def _modes_of_the_editor(self) -> list[Any] | None:
        """Noted as its first prompt starts, since libedit drops them before Ctrl-Z reaches us."""
        for _ in range(100):
            if (modes := _modes()) != self._usual_modes:
                return modes
            time.sleep(0.002)
        return None

    def _half_typed(self) -> str:
        editor = sys.modules.get("readline")
        so_far = editor.get_line_buffer() if editor else ""
        # Until a key is pressed, the buffer may still hold the line before.
        return self._prompt + printable("" if "\n" in so_far else so_far) if self._prompt else ""

    def _write(self, text: str) -> None:
        if self._out is not None:
            encoding = self._out.encoding or "utf-8"
            self._out.write(text.encode(encoding, PLAINLY).decode(encoding))
            self._out.flush()


def _read_line(prompt: str) -> str | None:
    with suppress(EOFError, OSError):
        return input(prompt)
    return None


def _modes() -> list[Any] | None:
    return None if sys.platform == "win32" else termios.tcgetattr(sys.stdin)


def _set_modes(modes: list[Any] | None, echo: bool = True) -> None:
    if modes and sys.platform != "win32":
        local = modes[3] if echo else modes[3] & ~termios.ECHO
        with suppress(termios.error):  # the window has gone
            termios.tcsetattr(sys.stdin, termios.TCSANOW, [*modes[:3], local, *modes[4:]])
