"""The Textual application: the terminal's abilities, and every way of leaving."""

import asyncio
import codecs
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from typing import ClassVar, TextIO

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from manche.play.steps import Flow
from manche.play.table import Table
from manche.terminal.app.look import THEME, AsciiFilter, Look
from manche.terminal.app.screen import TableScreen
from manche.terminal.charset import shows_unicode

_ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class MancheApp(App[None]):
    TITLE = "Manche"
    CSS_PATH = "table.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False  # a drag moves cards
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(self, table: Table, opening: Flow, unicode: bool | None = None) -> None:
        # With the terminal's own colours, NO_COLOR means none at all, rather than greys.
        super().__init__(ansi_color="NO_COLOR" in os.environ)
        unicode = shows_unicode(sys.__stdout__) if unicode is None else unicode
        self._ascii = [] if unicode else [AsciiFilter()]
        few_colours = self.console.color_system in ("standard", "windows")
        look = Look(unicode, not self.no_color, few_colours)
        self._table_screen = partial(TableScreen, table, opening, look)
        self.register_theme(THEME)
        self.theme = THEME.name

    def get_default_screen(self) -> TableScreen:
        return self._table_screen()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*super().get_line_filters(), *self._ascii]

    def run_on_terminal(self) -> None:
        with _sturdy_driver():
            asyncio.run(self._run_until_signalled())

    async def _run_until_signalled(self) -> None:
        """A signal ends the application in order, so that the terminal is restored."""
        loop = asyncio.get_running_loop()
        with ExitStack() as handlers:
            for number in (getattr(signal, n) for n in _ENDING_SIGNALS if hasattr(signal, n)):
                before = signal.signal(number, lambda *_: loop.call_soon_threadsafe(self.exit))
                handlers.callback(signal.signal, number, before)
            handlers.callback(asyncio.create_task(self._end_with_the_terminal()).cancel)
            await self.run_async()

    async def _end_with_the_terminal(self) -> None:
        """A closed window does not always send a signal, and Textual would spin on its input."""
        while os.isatty(0):
            await asyncio.sleep(0.5)
        self.exit()


class _Output:
    """Writes to a terminal that may have gone."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self.fileno = file.fileno

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


@contextmanager
def _sturdy_driver() -> Iterator[None]:
    """Textual reads keys as strict UTF-8, so one accent typed in Latin-1 would end the game. And
    a failed write ends its writer thread, for which it then waits for ever.
    """
    if sys.platform == "win32":
        yield
        return
    from textual.drivers import linux_driver

    names = vars(linux_driver)
    writer = names["WriterThread"]
    names["WriterThread"] = lambda file: writer(_Output(file))
    names["getincrementaldecoder"] = lambda name: partial(
        codecs.getincrementaldecoder(name), "ignore"
    )
    try:
        yield
    finally:
        names["WriterThread"] = writer
        names["getincrementaldecoder"] = codecs.getincrementaldecoder
