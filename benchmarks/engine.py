"""The engine's speed, the command's start-up, and the worst cost of the checks after a move.

python benchmarks/engine.py
"""

import os
import random
import statistics
import subprocess
import sys
import time
import timeit
from functools import partial
from pathlib import Path

from manche import GAMES, Card, Position, Rules, deal, safe_moves
from manche.engine.automatic import automatic_moves
from manche.engine.deadend import is_dead_end

SECONDS = 2.0
STARTS = 30
LARGEST = [
    Rules(piles=10, wastes=3),
    Rules(piles=10, pile_depth=13, wastes=0, goal="runs"),
    Rules(piles=10, pile_depth=13, wastes=0, goal="runs", move_runs=False, move_buried=True),
]


def moves_a_second(rules, as_text):
    """Random play: list the legal moves, play one. Dealing is not timed."""
    rng, moves, spent = random.Random(1), 0, 0.0
    while spent < SECONDS / 2:
        position = deal(rules, rng.randint(1, 10**6))
        began = time.process_time()
        for _ in range(200):
            if not (legal := position.legal_moves()):
                break
            move = rng.choice(legal)
            position = position.play(str(move) if as_text else move)
            moves += 1
        spent += time.process_time() - began
    return moves / spent


def start_up():
    """Median seconds on the clock and mean CPU seconds of each command, run in turn."""
    commands = {
        "python -c pass": [sys.executable, "-c", "pass"],
        "manche deal": [Path(sys.executable).with_name("manche"), "deal", "dieppe", "--deal", "1"],
    }
    clock, cpu = {name: [] for name in commands}, dict.fromkeys(commands, 0.0)
    for _ in range(STARTS):
        for name, command in commands.items():
            began, used = time.perf_counter(), sum(os.times()[2:4])
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            clock[name].append(time.perf_counter() - began)
            cpu[name] += (sum(os.times()[2:4]) - used) / STARTS
    return {name: (statistics.median(clock[name]), cpu[name]) for name in commands}


def almost_finished(rng):
    """The hard case for the finish: all 104 cards lie nearly in order, and twins compete."""
    lag = rng.choice([1, 2, 4, 7, 13])
    pack = [
        (rank + deck * lag * rng.random() + rng.random() * rng.choice([1, 2]), Card(rank, suit))
        for rank in range(1, 14)
        for suit in "CDHS"
        for deck in range(2)
    ]
    rules = rng.choice([GAMES["dieppe"], LARGEST[0]])
    piles = [[] for _ in range(rules.piles + rules.wastes)]
    for _, card in sorted(pack, reverse=True):
        rng.choice(piles).append(card)
    layout = {"tableau": piles[: rules.piles], "wastes": piles[rules.piles :]}
    return Position.from_dict(rules, layout)


def without_a_stock(rng):
    """Positions of random games, from the point where a dead end is looked for."""
    while True:
        position = deal(rng.choice([*GAMES.values(), *LARGEST]), rng.randint(1, 10**6))
        for _ in range(300):
            if not (legal := position.legal_moves()):
                break
            position = position.play(rng.choice(legal))
            if not position.stock and rng.random() < 0.1:
                yield position


def report_cost(check, positions):
    costs = []
    for position in positions:
        times = timeit.repeat(partial(check, position), timer=time.process_time, repeat=3, number=1)
        costs.append(min(times) * 1000)
    median, worst = statistics.median(costs), max(costs)
    print(f"{check.__name__:16}median {median:.2f} ms, worst {worst:.1f} ms of {len(costs):,}")


def main():
    print("Moves listed and played in a CPU second (as Move, as text)")
    for name, rules in GAMES.items():
        print(f"{name:16}{moves_a_second(rules, False):9,.0f}{moves_a_second(rules, True):9,.0f}")
    print("\nStart-up (clock, CPU)")
    times = start_up()
    bare_clock, bare_cpu = times["python -c pass"]
    for name, (clock, cpu) in times.items():
        ratio = f"{cpu / bare_cpu:.1f}x" if bare_cpu else "unknown"  # Windows does not say
        print(f"{name:16}{clock:.3f} s {clock / bare_clock:.1f}x   {cpu:.3f} s {ratio}")
    print("\nChecks after a move")
    rng = random.Random(1)
    finishes = [almost_finished(rng) for _ in range(2000)]
    report_cost(automatic_moves, finishes)
    report_cost(safe_moves, finishes)
    endings = without_a_stock(rng)
    report_cost(is_dead_end, (next(endings) for _ in range(2000)))


if __name__ == "__main__":
    main()
