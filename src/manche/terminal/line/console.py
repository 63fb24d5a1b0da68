"""Line mode's input and output."""

import io
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue

from manche.engine.errors import NotationError, printable
from manche.play.steps import Question
from manche.play.wording import question
from manche.records.limits import MOST_BYTES
from manche.terminal.charset import shows_unicode, wants_colour
from manche.terminal.text import wrapped
from manche.words import Argument, say, typed

_PROMPT = "> "
_MOMENT = 0.2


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
        self._restore = _terminal_as_it_is() if self.interactive else lambda: None
        if self.interactive:
            with suppress(ImportError):
                import readline  # noqa: F401  (gives `input` editing and history)
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # an earlier table has read from it
                sys.stdin.reconfigure(errors="replace", newline=None)

    def close(self) -> None:
        if self._prompt is not None:
            self._prompt = None
            self._restore()
            self.draw("")

    def run_posted(self, seconds: float = _MOMENT) -> None:
        """Waits at most so long for one. On Windows, an endless wait is deaf to Ctrl-C."""
        with suppress(Empty):
            self._posted.get(timeout=seconds)()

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
        self._write(text + "\n")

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
                yield line
        elif sys.stdin is not None:
            while line := sys.stdin.readline(MOST_BYTES + 1):
                if len(line) > MOST_BYTES:
                    raise NotationError(typed.TOO_LONG(limit=MOST_BYTES // 2**20))
                yield line

    def _ask(self, prompt: str) -> str | None:
        lines: list[str | None] = []

        def read() -> None:
            line = None
            try:
                line = _read_line(prompt)
            finally:
                self.post(lambda: lines.append(line))

        self._prompt = prompt
        threading.Thread(target=read, daemon=True).start()
        while not lines:
            self.run_posted()
        self._prompt = None
        if lines[0] is None:
            self.draw("")
        return lines[0]

    def _write(self, text: str) -> None:
        """What comes while the player is typing goes above their half-typed line."""
        if self._prompt is not None:
            editor = sys.modules.get("readline")
            so_far = editor.get_line_buffer() if editor else ""
            # Until a key is pressed, the buffer may still hold the line before.
            shown = self._prompt + ("" if so_far.endswith("\n") else printable(so_far))
            text = f"\r{' ' * len(shown)}\r{text}{shown}"
        if self._out is not None:
            encoding = self._out.encoding or "utf-8"
            self._out.write(text.encode(encoding, "backslashreplace").decode(encoding))
            self._out.flush()


def _read_line(prompt: str) -> str | None:
    with suppress(EOFError, OSError):
        return input(prompt)
    return None


def _terminal_as_it_is() -> Callable[[], None]:
    """Gives a way to put it back, which a prompt that is cut short by Ctrl-C does not do."""
    if sys.platform == "win32":
        return lambda: None
    import termios

    modes = termios.tcgetattr(sys.stdin)

    def restore() -> None:
        with suppress(termios.error):  # the window has gone
            termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)

    return restore
