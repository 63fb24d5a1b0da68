"""The examples on the manual's pages about records and the command line."""

import re
import shlex
from pathlib import Path

import pytest

from manche.records.house_rules import read_house_rules
from manche.records.reading import read_record
from support.command import manche

DOCS = Path(__file__).parents[2] / "docs"


def blocks(language):
    pages = [
        (DOCS / name).read_text(encoding="utf-8") for name in ("records.md", "command-line.md")
    ]
    return re.findall(rf"```{language}\n(.*?)```", "".join(pages), re.DOTALL)


def shell(line):
    """What a terminal would show for a pipeline of `echo` and `manche`."""
    piped, errors = "", ""
    for command in line.split(" | "):
        program, *arguments = shlex.split(command)
        if program == "manche":
            _, piped, err = manche(*arguments, stdin=piped)
            errors += err
        else:
            piped = f"{arguments[0]}\n"
    return errors + piped


def test_records_and_house_rules():
    records = [read_record(text) for text in blocks("text")]
    assert [len(record.moves) for record in records] == [5, 2, 0]
    assert [read_house_rules(text, "thirtysix") for text in blocks("toml")] == [records[-1].rules]


@pytest.mark.parametrize("session", blocks("console"), ids=lambda text: text[2:30])
def test_sessions(session):
    for example in session.split("$ ")[1:]:
        line, shown = example.split("\n", 1)
        assert shell(line) == shown
