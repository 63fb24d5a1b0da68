"""Whether time and memory grow in step with the length of a game and of the history.

python benchmarks/scaling.py
"""

import statistics as averages
import tempfile
import time
import tracemalloc
from itertools import cycle, islice
from pathlib import Path

from manche import GAMES, deal, desktop
from manche.engine.moves import DRAW
from manche.records.reading import read_record
from manche.records.record import Record, write_record
from manche.store.statistics import Result, statistics
from manche.store.store import Store

DIEPPE = GAMES["dieppe"]
# In this deal these two moves can alternate for ever.
DEAL, SHUTTLE = 2, ("4-3", "3-4")


def measured(job):
    """The least CPU milliseconds of five runs, and the peak kilobytes of another."""
    times = []
    for _ in range(5):
        began = time.process_time()
        job()
        times.append((time.process_time() - began) * 1000)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1] / 1000
    tracemalloc.stop()
    return min(times), peak


def late_moves(folders):
    """The two games take turns to move and take it back, so that both meet the same disk."""
    times = [([], []) for _ in folders]
    with desktop.open_table(folders[0]) as short, desktop.open_table(folders[1]) as long:
        for table in (short, long):
            table.resume(DIEPPE)
        for _ in range(300):
            for table, (clock, cpu) in zip((short, long), times, strict=True):
                began, used = time.perf_counter(), time.process_time()
                table.play(SHUTTLE[0])
                clock.append((time.perf_counter() - began) * 1000)
                cpu.append((time.process_time() - used) * 1000)
                table.undo()
    return [
        {"one more move: clock ms": averages.median(c), "one more move: CPU ms": averages.median(u)}
        for c, u in times
    ]


def game_of(length, folder):
    with desktop.open_table(folder) as table:
        table.begin(Record(deal(DIEPPE, DEAL), DEAL))
        for move in islice(cycle(SHUTTLE), length):
            table.play(move)
        record = table.game.record()
    resume = measured(lambda: Store(folder).load(DIEPPE))
    carry = measured(lambda: read_record(write_record(record)))
    return {
        "resume: CPU ms": resume[0],
        "resume: peak kB": resume[1],
        "export and read: CPU ms": carry[0],
        "export and read: peak kB": carry[1],
    }


def history_of(games, folder):
    store, record = Store(folder), Record(deal(DIEPPE, 1), 1, (DRAW,) * 80)
    outcomes = zip(range(games), cycle(("won", "won", "lost")))
    store.save_results(
        [
            (Result(f"{n:024x}", DIEPPE, 1, outcome, False, 80, 300.0, 1.7e9 + n), record)
            for n, outcome in outcomes
        ]
    )
    cpu, peak = measured(lambda: statistics(store.results()))
    return {"statistics: CPU ms": cpu, "statistics: peak kB": peak}


def compare(first, second):
    for name, small in first.items():
        print(f"{name:28}{small:12,.2f}{second[name]:12,.2f}{second[name] / small:8.1f}x")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, name) for name in ("small", "large")]
        print(f"{'Moves':28}{300:12,}{3000:12,}")
        compare(*map(game_of, (300, 3000), folders))
        compare(*late_moves(folders))
        print(f"\n{'Games':28}{5000:12,}{50_000:12,}")
        compare(*map(history_of, (5000, 50_000), folders))


if __name__ == "__main__":
    main()
