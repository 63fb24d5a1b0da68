"""The commands that open a table."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from manche.cli.inputs import load_rules, read_deal
from manche.cli.output import is_terminal
from manche.desktop import open_table


def web(arguments: Namespace) -> None:
    from manche.web.server import serve

    with _leaving_in_order():
        serve(arguments.port, not arguments.no_browser, arguments.lan)


def play(arguments: Namespace) -> None:
    rules = None if arguments.game is None else load_rules(arguments.game)
    which = None if arguments.deal is None else read_deal(arguments.deal)
    # Textual draws on standard error.
    screen = all(map(is_terminal, (sys.stdin, sys.stdout, sys.stderr)))
    with _leaving_in_order(), open_table(auto_play=not arguments.no_auto) as table:
        if screen and not arguments.plain and os.environ.get("TERM") != "dumb":
            from manche.terminal.app import play_full_screen

            play_full_screen(table, rules or table.last_rules(), which)
        else:
            from manche.terminal.line import play_lines

            play_lines(table, rules or table.last_rules(), which)


@contextmanager
def _leaving_in_order() -> Iterator[None]:
    """A closed window or a shutdown closes the table, which saves its clock."""
    with ExitStack() as afterwards:

        def leave(number: int, _: object) -> None:
            afterwards.callback(signal.raise_signal, number)  # so that the parent learns the cause
            signal.signal(number, signal.SIG_DFL)
            raise SystemExit

        for name in ("SIGHUP", "SIGTERM", "SIGBREAK"):
            if (number := getattr(signal, name, None)) and not signal.getsignal(number):
                signal.signal(number, leave)
                afterwards.callback(signal.signal, number, signal.SIG_DFL)
        yield
