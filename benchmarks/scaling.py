"""What a long game and a long history cost, beside an earlier release, in one run.

    python benchmarks/scaling.py GIT_REVISION [--games 5000 50000] [--runs 5]

The release must be of store schema 2, as 0.2.0 is. Its store seeds both sides, which
take turns, each in a process of its own. A time is the least CPU time of the runs. Needs git.
"""

import argparse
import json
import os
import random
import shutil
import sqlite3
import statistics as averages
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

import manche
from manche import desktop
from manche.coach.book import book_deals
from manche.play import backups
from manche.store.backup import read_backup
from manche.store.statistics import statistics

ROOT = Path(__file__).resolve().parents[1]
DIEPPE = manche.GAMES["dieppe"]
# In this deal these two moves can alternate for ever.
DEAL, SHUTTLE = 2, ("4-3", "3-4")


def past_games(games):
    """Rows of `results` and `replays`. Two in three are wins of Dieppe, the rest lost half way."""
    wins = [(n, manche.solve(manche.deal(DIEPPE, n)).moves) for n in book_deals(DIEPPE)[:10]]
    rng = random.Random(1)
    for n, (deal, moves) in enumerate(islice(cycle(wins), games)):
        outcome, made = ("won", moves) if n % 3 else ("lost", moves[: len(moves) // 2])
        result = (
            rng.randbytes(12).hex(),
            "{}",
            "dieppe",
            str(deal),
            outcome,
            0,
            len(made),
            600.0,
            1.7e9 + n,
        )
        yield result, (result[0], None, " ".join(map(str, made)))


def seed(folder, games, moves):
    """Run by the release: a store with that history, and a game of that many moves."""
    with desktop.open_table(folder) as table:
        played = tuple(islice(cycle(SHUTTLE), moves))
        table.begin(manche.Record(manche.deal(DIEPPE, DEAL), DEAL, played))
    with closing(sqlite3.connect(folder / "manche.sqlite")) as db, db:
        for result, replay in past_games(games):
            db.execute("INSERT INTO results VALUES (NULL,?,?,?,?,?,?,?,?,?,0,NULL,0,NULL)", result)
            db.execute("INSERT INTO replays VALUES (?, ?, ?)", replay)


def milliseconds(job):
    began = time.process_time()
    job()
    return (time.process_time() - began) * 1000


def move(table):
    """The median of 20, each taken back so that the game keeps its length."""
    times = []
    for _ in range(20):
        times.append(milliseconds(lambda: table.play(SHUTTLE[0])))
        table.undo()
    return averages.median(times)


def measure(seeded, folder):
    """Run by each side, on a copy."""
    shutil.copytree(seeded, folder / "own")
    times = {"first start": milliseconds(lambda: desktop.open_table(folder / "own").close())}
    with desktop.open_table(folder / "own") as table:
        times["resuming"] = milliseconds(lambda: table.resume(DIEPPE))
        times["a move"] = min(move(table) for _ in range(15))
        times["statistics"] = milliseconds(lambda: statistics(table.results()))
        listing = getattr(table, "past_games", table.results)  # the release lists only results
        times["a game's past games"] = milliseconds(lambda: listing(DIEPPE))
        made = backups.back_up(table)
        data = (made if isinstance(made, str) else made[0]).encode()
        times["restore, all known"] = milliseconds(
            lambda: backups.restore(table, read_backup(data))
        )
    with desktop.open_table(folder / "new") as table:
        times["restore, all new"] = milliseconds(lambda: backups.restore(table, read_backup(data)))
    shutil.rmtree(folder)
    return times


def run(source, *task):
    command = [sys.executable, __file__, "--task", *map(str, task)]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": source}))


def compare(sources, scratch, games, moves, runs):
    seeded = scratch / f"{games}-{moves}"
    run(sources[0], "seed", seeded, games, moves)
    found = [[run(s, "measure", seeded, scratch / "copy") for s in sources] for _ in range(runs)]
    print(f"\n{f'{games:,} games, {moves:,} moves':28}{'release':>12}{'now':>12}")
    for name in found[0][0]:
        old, new = (min(times[name] for times in side) for side in zip(*found, strict=True))
        print(f"{name:28}{old:9,.2f} ms{new:9,.2f} ms{new / old:8.2f}x", flush=True)


def main():
    match sys.argv[1:]:
        case ["--task", "seed", folder, games, moves]:
            return print(json.dumps(seed(Path(folder), int(games), int(moves))))
        case ["--task", "measure", seeded, folder]:
            return print(json.dumps(measure(Path(seeded), Path(folder))))
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("revision")
    parser.add_argument("--games", type=int, nargs="+", default=[5000, 50_000])
    parser.add_argument("--moves", type=int, default=200, help="of the game in progress: even")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        earlier = Path(scratch, "source")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, earlier], check=True)
        subprocess.run(["git", "checkout", "--quiet", arguments.revision], cwd=earlier, check=True)
        sources = [str(folder / "src") for folder in (earlier, ROOT)]
        for games in arguments.games:
            compare(sources, Path(scratch), games, arguments.moves, arguments.runs)
    return None


if __name__ == "__main__":
    main()
