"""The command line: arguments and output only.

Each command imports what it needs when it runs, so that the quick ones start quickly.
"""

import errno
import io
import os
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from manche.cli.output import BAD_INPUT, INTERRUPTED, tell
from manche.cli.parser import parse
from manche.engine.errors import MancheError, MancheWarning
from manche.terminal.charset import PLAINLY
from manche.words import commands, labelled

# Windows reports a reader that has gone as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


def main(argv: Sequence[str] | None = None) -> int:
    """Runs `manche` and returns its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=PLAINLY)
    try:
        _run(sys.argv[1:] if argv is None else argv)
        if sys.stdout:
            sys.stdout.flush()
    except MancheError as error:
        tell(labelled("manche", error.fact))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        _drop_output()
        if error.errno not in _CLOSED_PIPE:
            tell(labelled("manche", str(error.strerror or error)))
            return BAD_INPUT
    return 0


def _run(argv: Sequence[str]) -> None:
    try:
        arguments = parse(argv)
    except SystemExit:  # after --help or --version
        return
    module, _, function = arguments.handler.partition(":")
    with warnings.catch_warnings(action="always", category=MancheWarning):
        warnings.showwarning = lambda warning, *_, **__: _warn(warning)
        getattr(import_module(f"manche.cli.{module}"), function)(arguments)


def _warn(warning: Warning | str) -> None:
    tell(commands.WARNING(warning=getattr(warning, "fact", str(warning))))


def _drop_output() -> None:
    """Otherwise Python tries to flush it once more on its way out, and complains."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
