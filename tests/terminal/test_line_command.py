"""Line mode through the real command, in a process of its own."""

import os
import signal
import subprocess
import sys

import pytest

from manche import GAMES, deal
from support.command import PATIENCE, start
from support.games import begin


def play(text, *arguments, told=b"", **options):
    process = start("play", *arguments, stdin=subprocess.PIPE, **options)
    out, err = process.communicate(text.encode(), PATIENCE)
    assert (process.returncode, err[: len(told) or None]) == (0, told)
    return out.decode("latin-1")


def read_until(process, text):
    while text.encode() not in (line := process.stdout.readline()):
        assert line, process.stderr.read()


@pytest.mark.parametrize("game", ["dieppe", "dover"])
def test_a_whole_game_is_won(game, winning_line, table):
    number, moves = winning_line(game)
    out = play("\n".join(map(str, moves)), game, "--deal", number, "--no-auto")
    assert f"The game is won. {len(moves)} moves" in out
    assert [(r.deal, r.outcome, r.helped) for r in table.results()] == [(number, "won", False)]


def test_resuming_and_restarting_twice_gives_the_same_deal(table):
    play("d d\n", "dieppe", "--deal", 32000)
    for has_moves in (True, False):
        said = play("d\nrestart\n", "dieppe", told=b"Your game of Dieppe (deal 32000")
        assert ("Resuming" in said) == has_moves
        assert table.saved_game(GAMES["dieppe"]).position == deal("dieppe", 32000)


def test_each_move_is_saved_and_then_shown_while_the_pipe_is_open(table):
    begin(table, GAMES["dieppe"], 1)
    with start("play", "dieppe", stdin=subprocess.PIPE, bufsize=0) as process:
        for count, move in enumerate(["2-3", "7-3"], 1):
            process.stdin.write(f"{move}\n".encode())
            read_until(process, f"{move}: ")
            assert table.saved_game(GAMES["dieppe"]).move_count == count
        assert b"> " not in process.communicate(timeout=PATIENCE)[0]
    assert process.returncode == 0


def test_a_closed_pipe_ends_quietly(table):
    begin(table, GAMES["dieppe"], 1)
    with start("play", "dieppe", stdin=subprocess.PIPE) as process:
        process.stdout.close()
        process.stdin.write(b"d\n" * 50)
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_ctrl_c_ends_quietly(table):
    begin(table, GAMES["dieppe"], 1)
    with start("play", "dieppe", stdin=subprocess.PIPE) as process:
        read_until(process, "10D")
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == b""
    assert process.returncode == 130


def test_output_that_is_not_utf_8_does_no_harm(table):
    begin(table, GAMES["dieppe"], 1)
    out = play("é♥→\n2-3\n", "dieppe", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert out.isascii() and "2-3: Jack of spades" in out


def test_line_mode_loads_neither_textual_nor_rich_nor_the_compiler():
    code = "import sys, manche.terminal.line; print({'textual', 'rich', 'numba'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"set()"
