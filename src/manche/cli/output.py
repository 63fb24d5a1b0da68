"""Results go to standard output, and everything else to standard error."""

import io
import sys
from contextlib import suppress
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
