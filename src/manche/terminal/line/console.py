"""Line mode's input and output."""

import io
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress

from manche.engine.errors import NotationError, printable
from manche.play.steps import Question
from manche.play.wording import question
from manche.records.limits import MOST_BYTES
from manche.terminal.charset import shows_unicode, wants_colour
from manche.terminal.text import wrapped

_PROMPT = "> "


class Console:
    """Only `interject` may be called from another thread."""

    def __init__(self) -> None:
        self._out = sys.stdout
        on_screen = self._out is not None and self._out.isatty()
        self.interactive = on_screen and sys.stdin is not None and sys.stdin.isatty()
        self.unicode = on_screen and shows_unicode(self._out)
        self.colour = on_screen and wants_colour()
        self._on_screen = on_screen
        self._lock = threading.RLock()
        self._prompt: str | None = None
        self._closed = False
        if self.interactive:
            with suppress(ImportError):
                import readline  # noqa: F401  (gives `input` editing and history)
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # an earlier table has read from it
                sys.stdin.reconfigure(errors="replace", newline=None)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._prompt is not None:
                self.draw("")

    def say(self, *texts: str) -> None:
        """Sentences, which may quote the player: no control character gets through."""
        for text in map(printable, texts):
            self.draw(wrapped(text) if self._on_screen else text)

    def warn(self, text: str) -> None:
        """On standard error, where it is seen although the output goes to a pipe."""
        if sys.stderr:
            print(printable(text), file=sys.stderr, flush=True)

    def draw(self, text: str) -> None:
        """Lines that are laid out already, and hold no unchecked text."""
        self._write(text + "\n")

    def interject(self, *texts: str) -> None:
        """Says what has just become known, without spoiling a half-typed line."""
        # If the reader has gone, the main thread finds that out at its next write.
        with self._lock, suppress(OSError, ValueError):
            if self._closed:
                return
            if self._prompt is None:
                self.say(*texts)
                return
            editor = sys.modules.get("readline")
            typed = editor.get_line_buffer() if editor else ""
            # Until a key is pressed, the buffer may still hold the line before.
            shown = self._prompt + ("" if typed.endswith("\n") else printable(typed))
            self._write(f"\r{' ' * len(shown)}\r")
            self.say(*texts)
            self._write(shown)

    def agrees(self, asked: Question) -> bool:
        """Without a terminal nothing prompts, and the answer is yes."""
        if not self.interactive:
            return True
        self.say("{heading} {text}".format_map(question(asked)))
        return (self._ask("Yes or no? ") or "").strip().lower() in ("y", "yes")

    def lines(self) -> Iterator[str]:
        if self.interactive:
            while (line := self._ask(_PROMPT)) is not None:
                yield line
        elif sys.stdin is not None:
            while line := sys.stdin.readline(MOST_BYTES + 1):
                if len(line) > MOST_BYTES:
                    limit = MOST_BYTES // 2**20
                    raise NotationError(f"A line of input is too long: the limit is {limit} MB")
                yield line

    def _ask(self, prompt: str) -> str | None:
        with self._lock:
            self._prompt = prompt
        try:
            line = input(prompt)
        except EOFError:
            line = None
            self.draw("")
        with self._lock:
            self._prompt = None
        return line

    def _write(self, text: str) -> None:
        if self._out is not None:
            encoding = self._out.encoding or "utf-8"
            with self._lock:
                self._out.write(text.encode(encoding, "backslashreplace").decode(encoding))
                self._out.flush()
