"""Running the `manche` command, in this process or in one of its own."""

import io
import json
import os
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from manche.cli import main

COMMAND = (sys.executable, "-m", "manche")
# Generous, for a busy machine.
PATIENCE = int(os.environ.get("MANCHE_PATIENCE", "180"))


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one line that bad input gets."""
        assert (self.status, self.out) == (2, "")
        assert self.err.startswith("manche: ") and self.err[:-1].isprintable(), self.err
        return self.err


def manche(*arguments, stdin=""):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    with (
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8")),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
    ):
        status = main([str(argument) for argument in arguments])
    return Ran(status, out.getvalue(), err.getvalue())


def start(*arguments, **options):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*COMMAND, *map(str, arguments)], **pipes | options)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came about"
        time.sleep(0.02)
    return value
