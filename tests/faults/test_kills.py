"""The real line mode, killed at random moments. MANCHE_KILLS=200 makes it the long run."""

import os
import random
import re
import shutil
import subprocess
import time

from manche import GAMES
from manche.engine.rules import differences
from manche.play.table import Table
from support.command import start
from support.games import SMALL_DOVER, TINY, WIN, saved_state

KILLS = int(os.environ.get("MANCHE_KILLS", "6"))
LINES = 40
# The first sitting is sure to have a win and a loss before it is killed.
OPENING = [*WIN, "restart", WIN[0], "restart"]
# The first thing that line mode says of each line that has changed the game.
SHOWN = re.compile(rb"(?:d|\S+-\S+): |Took back |Played again |Back to the deal")


def rehearse(folder, rules, rng, opening):
    """Random lines of play, and what should be saved before the first and after each."""
    with Table(folder) as table:
        table.resume(rules)
        lines, states = [], [saved_state(table)]
        for index in range(LINES):
            game, roll = table.game, rng.random()
            if index < len(opening):
                line = opening[index]
            elif game.state != "playing" or roll < 0.03:
                line = "restart"
            elif roll < 0.25 and (game.can_undo or game.can_redo):
                line = "redo" if game.can_redo else "undo"
            else:
                line = str(rng.choice(game.position.legal_moves()))
            table.play(line) if "-" in line or line == "d" else getattr(table, line)()
            lines.append(line)
            states.append(saved_state(table))
    return lines, states


def play_until_killed(game, lines, rng):
    """How many of the lines the player was shown."""
    with start("play", game, stdin=subprocess.PIPE) as process:
        # Input stays open, so that the process cannot end by itself.
        process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        process.stdin.flush()
        shown, wanted = 0, rng.randint(len(OPENING), LINES - 10)
        while shown < wanted:
            line = process.stdout.readline()
            assert line, process.stderr.read()
            shown += bool(SHOWN.match(line))
        time.sleep(rng.random() * 0.005)  # not a wait: it picks the moment
        process.kill()
        return shown + sum(bool(SHOWN.match(line)) for line in process.stdout)


def test_a_kill_loses_no_move_that_was_shown_and_no_result(home, tmp_path):
    rng = random.Random(1)
    mid_write = 0
    for kill in range(KILLS):
        rules = (SMALL_DOVER, TINY, GAMES["dieppe"])[kill % 3]
        house_rules = tmp_path / f"{rules.name}.toml"
        fields = (f"{name} = {value!r}".lower() for name, value in differences(rules).items())
        house_rules.write_text("\n".join(fields), encoding="utf-8")
        with Table() as table:
            if not table.resume(rules) or table.game.state == "won":
                table.start(rules, 8)
        copy = shutil.copytree(home, tmp_path / "copy")
        lines, states = rehearse(copy, rules, rng, [] if kill else OPENING)
        shutil.rmtree(copy)

        shown = play_until_killed(rules.name if rules.name in GAMES else house_rules, lines, rng)

        mid_write += (home / "manche.sqlite-journal").stat().st_size > 0
        with Table() as table:
            assert table.resume(rules)
            # One more line may have been saved and not yet shown.
            assert saved_state(table) in states[shown : shown + 2]
            assert table.take_notices() == []
    results = [outcome for _, outcome, *_ in states[shown][-1]]
    assert set(results) == {"won", "lost"}
    print(f"{KILLS} kills, {mid_write} inside a transaction, {len(results)} results kept")
