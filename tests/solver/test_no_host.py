"""A Python on which wasmtime does not load, such as one of 32 bits."""

import os

import pytest

from support.command import PATIENCE, start


@pytest.mark.parametrize(
    ("failure", "command"),
    [
        ("RuntimeError", "solve dieppe --deal 1"),
        ("OSError", "survey dover --deals 1-2 --jobs 2"),
        ("ImportError", "survey dover --deals 1-2 --jobs 1 --player coach"),
    ],
)
def test_a_command_says_so_in_one_line(tmp_path, monkeypatch, failure, command):
    (tmp_path / "wasmtime.py").write_text(f"raise {failure}('not here')", encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with start(*command.split(), text=True) as process:
        _, err = process.communicate(timeout=PATIENCE)
    line = (
        "manche: The solver needs a 64-bit Python with wasmtime, which did not load (not here).\n"
    )
    assert (process.returncode, err) == (2, line)
