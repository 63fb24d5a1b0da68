"""Bad input, odd terminals and broken pipes."""

import os
import signal
import subprocess
import sys

import pytest

from manche.records.limits import MOST_BYTES
from support.command import PATIENCE, manche, start

ESCAPE = "\x1b]0;owned\x07\x9b2J\r\u202e"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or devices")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("sovle", 'Did you mean "solve"?'),
        ("dover", 'Did you mean "play dover"?'),
        ("--nope", 'unexpected "--nope"'),
        ("deal dover", "--deal"),
        ("deal dovre --deal 1", 'Did you mean "dover"?'),
        ("deal dover --deal 0", "not a deal number"),
        ("deal dover --deal -5", "not a deal number"),
        ("deal dover --deal 12 345", 'unexpected "345"'),
        ("deal dover --deal dayly", 'Did you mean "daily"?'),
        ("deal dover --deal 1 --json --solvitaire", "not allowed"),
        ("deal dover-classic --deal 1 --solvitaire", "one waste"),
        ("deal absent.toml --deal 1", "absent.toml: No such file"),
        ("play --deal 1.5", "not a deal number"),
        ("export dover", "no saved game of Dover"),
        ("replay absent.txt", "absent.txt: No such file"),
        ("replay -", "standard input: There is no record"),
        ("replay .", ".: "),
        ("solve dover", "Say which deal"),
        ("solve dover --deal 1 --game dover", "give only one"),
        ("solve dover --deal 1 --seconds nan", "seconds above 0"),
        ("solve dover --deal 1 --seconds -1", "seconds above 0"),
        ("solve dover --deal 1 --nodes 1.5", "whole number"),
        ("web --port 65536", "from 0 to 65535"),
        ("survey dover --deals 9-1", "runs backwards"),
        ("survey dover --deals 1-", "like 1-1000"),
        ("survey dover --deals 0-5", "not a deal number"),
        ("survey dover --deals 1-5 --jobs 0", "whole number"),
        ("survey dover --deals 1-5 --player me", "A player is solver, coach or"),
        ("survey dover --deals 1-5 --out absent/out.jsonl", "No such file"),
    ],
)
def test_bad_input_gets_one_line_with_its_cause(arguments, cause):
    assert cause in manche(*arguments.split()).refusal


@pytest.mark.parametrize(
    "arguments",
    [
        "?",
        "--?",
        "stats ?",
        "rules ?",
        "rules ?.toml",
        "replay ?",
        "web --port ?",
        "deal dover --deal ?",
        "survey dover --deals ?",
        "survey dover --deals 1-2 --player ?",
        "survey dover --deals 1-2 --out ?/out",
    ],
)
def test_control_characters_in_arguments_are_spelt_out(arguments):
    assert "x1b" in manche(*(word.replace("?", ESCAPE) for word in arguments.split())).refusal


def test_a_file_over_the_limit_is_refused():
    assert "2 MB" in manche("replay", "-", stdin=b"#" * (2 * MOST_BYTES)).refusal


def test_a_name_survives_an_ascii_terminal_and_an_ascii_pipe(tmp_path):
    (path := tmp_path / "house.toml").write_text('name = "café ♥"\npiles = 9', encoding="utf-8")
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    record, err = start("deal", path, "--deal", 1, env=ascii_only).communicate()
    assert "game: café ♥" in record.decode() and not err
    shown, err = start("replay", "-", env=ascii_only, stdin=subprocess.PIPE).communicate(record)
    assert shown.startswith(b"Caf\\xe9 \\u2665, deal 1") and not err


@pytest.mark.parametrize("arguments", ["deal dieppe --deal 1", "rules", "--help"])
def test_a_closed_pipe_ends_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    process = start(*arguments.split(), stdout=writing)
    os.close(writing)
    assert process.communicate() == (None, b"")
    assert process.returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_that_cannot_be_written_is_an_error():
    full = os.open("/dev/full", os.O_WRONLY)
    process = start("deal", "dieppe", "--deal", 1, stdout=full)
    os.close(full)
    assert process.communicate()[1] == b"manche: No space left on device\n"
    assert process.returncode == 2


@posix
def test_ctrl_c_ends_quietly():
    with start("replay", "-", stdin=subprocess.PIPE) as process:
        # This is more than a pipe holds, so once it is written the command is surely reading.
        process.stdin.write(b"#" * (MOST_BYTES // 2))
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=PATIENCE) == (b"", b"")
    assert process.returncode == 130
