"""Results go to standard output, and everything else to standard error."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO

from manche.words import Argument, say

BAD_INPUT = 2
INTERRUPTED = 130


def is_terminal(stream: IO[str] | None) -> bool:
    return stream is not None and stream.isatty()


def tell(*messages: Argument) -> None:
    if sys.stderr:
        with suppress(OSError):
            for message in messages:
                print(say(message), file=sys.stderr, flush=True)


@contextmanager
def progress_line() -> Iterator[Callable[[Argument], None]]:
    """One line at a terminal, which each call replaces. It is wiped at the end."""
    width = 0

    def replace(message: Argument) -> None:
        nonlocal width
        if is_terminal(sys.stderr) and (width := max(width, len(text := say(message)))):
            print(text.ljust(width), end="\r", file=sys.stderr, flush=True)

    try:
        yield replace
    finally:
        replace("")


def show(*lines: Argument) -> None:
    print(*map(say, lines), sep="\n")


def print_json(value: object) -> None:
    import json

    print(json.dumps(value))


def print_record(text: str) -> None:
    """In UTF-8 unless it is for the eye, so that the name of house rules survives the trip."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not is_terminal(sys.stdout):
        sys.stdout.reconfigure(encoding="utf-8")
    print(text, end="")
