"""The real line mode, killed as it plays. MANCHE_KILLS=200 makes it the long run."""

import os
import random
import re
import shutil
import sqlite3
import subprocess
import threading
import time
from contextlib import closing
from unittest.mock import patch

import pytest

from manche import GAMES, deal, safe_moves
from manche.engine.position import replay
from manche.engine.rules import differences
from support.command import manche, start, wait_until
from support.games import SMALL_DOVER, TINY, WIN

KILLS = int(os.environ.get("MANCHE_KILLS", "6"))
DEAL = 8
LINES = 40
# The first game is sure to have a win and a loss before it is killed.
OPENING = [*WIN, "restart", WIN[0], "restart"]
# The first thing that line mode says of each line that has changed the game.
SHOWN = re.compile(rb"(?:d|\S+-\S+): |Took back |Played again |Back to the deal")


def random_lines(rules, rng):
    lines, past, undone = [], [deal(rules, DEAL)], []
    for _ in range(LINES):
        position, roll = past[-1], rng.random()
        if position.status != "playing" or (roll < 0.03 and len(past) > 1):
            lines.append("restart")
            past, undone = past[:1], []
        elif roll < 0.25 and undone:
            lines.append("redo")
            past.append(undone.pop())
        elif roll < 0.25 and len(past) > 1:
            lines.append("undo")
            undone.append(past.pop())
        else:
            move = rng.choice(position.legal_moves())
            lines.append(str(move))
            position = position.play(move)
            past, undone = [*past, replay(position, safe_moves(position))], []
    return lines


def saved(game):
    """The game and the results, but for the clock. Any notice of damage would be in `err`."""
    export, stats = manche("export", game), manche("stats", "--json")
    assert (export.status, export.err, stats.err) == (0, "", "")
    return export.out, {name: (row["played"], row["won"]) for name, row in stats.json.items()}


def saved_if_not_killed(before, game, lines):
    copy = shutil.copytree(before, before.with_name("copy"))
    with patch.dict(os.environ, MANCHE_HOME=str(copy)):
        assert manche("play", game, stdin="\n".join(lines)).status == 0
        state = saved(game)
    shutil.rmtree(copy)
    return state


def type_in(process, lines):
    """Input stays open, so that the process cannot end by itself."""
    process.stdin.write("".join(f"{line}\n" for line in lines).encode())
    process.stdin.flush()


def read_until_shown(process, count):
    while count:
        line = process.stdout.readline()
        assert line, process.stderr.read()
        count -= bool(SHOWN.match(line))


def is_being_written(home):
    """The rollback journal has something in it only during a transaction that writes."""
    journal = home / "manche.sqlite-journal"
    return journal.exists() and journal.stat().st_size > 0


def kill_at_any_moment(process, lines, count, home, rng):
    """How many lines may be in the store: one more may have been saved and not yet shown."""
    type_in(process, lines)
    read_until_shown(process, count)
    time.sleep(rng.random() * 0.005)  # not a wait: it picks the moment
    process.kill()
    shown = count + sum(bool(SHOWN.match(line)) for line in process.stdout)
    return shown, shown + 1


def kill_inside_a_write(process, lines, count, home, rng):
    """While the store has a reader, a write can begin but not commit. So it waits for the kill."""
    type_in(process, lines[:count])
    read_until_shown(process, count)
    said = []
    listener = threading.Thread(target=said.extend, args=(filter(SHOWN.match, process.stdout),))
    listener.start()
    with closing(sqlite3.connect(home / "manche.sqlite", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM sqlite_master").fetchall()
        type_in(process, lines[count : count + 1])
        wait_until(lambda: is_being_written(home) or said or process.poll() is not None)
        process.kill()
        process.wait()
        listener.join()
        assert is_being_written(home), "the kill fell outside a write"
    assert not said, "a line was shown before it was saved"
    return (count,)


@pytest.mark.parametrize("kill", [kill_at_any_moment, kill_inside_a_write])
def test_a_kill_loses_no_move_that_was_shown_and_no_result(kill, home, tmp_path):
    rng = random.Random(1)
    mid_write = 0
    for turn in range(KILLS):
        rules = (SMALL_DOVER, TINY, GAMES["dieppe"])[turn % 3]
        game = rules.name
        if game not in GAMES:
            game = tmp_path / f"{rules.name}.toml"
            fields = (f"{name} = {value!r}".lower() for name, value in differences(rules).items())
            game.write_text("\n".join(fields), encoding="utf-8")
        lines = ([] if turn else OPENING) + random_lines(rules, rng)
        assert manche("play", game, "--deal", DEAL).status == 0
        before = shutil.copytree(home, tmp_path / "before")

        with start("play", game, stdin=subprocess.PIPE) as process:
            try:
                counts = kill(process, lines, rng.randint(len(OPENING), LINES - 10), home, rng)
            finally:
                process.kill()

        mid_write += is_being_written(home)
        assert saved(game) in [saved_if_not_killed(before, game, lines[:n]) for n in counts]
        shutil.rmtree(before)
    played, won = saved(game)[1][SMALL_DOVER.name]
    assert played > won > 0
    print(f"{KILLS} kills, {mid_write} inside a transaction")
