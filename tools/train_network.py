"""Trains one of the solver's networks by self-play, on shuffles that have no deal number.

    python -O tools/train_network.py singles --minutes 15

The network plays fairly: between draws it searches a little, and draws from the position that it
likes best. Those positions learn from the ones that followed, by TD(lambda).
"""

import argparse
import random
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from native import NativeKernel
from numba import njit

from manche import GAMES, Position, Rules, deal
from manche.kernel.beam import beam, begin_beam, choose_roots, explore
from manche.kernel.expand import ROOT, add_child, set_up
from manche.kernel.memory import FEATURES, FULL, HIDDEN, PHASES, Search
from manche.kernel.moves import DRAW
from manche.kernel.network import LEAK, OUTPUT_UNIT, ROW_UNIT, as_chance, judge, phase
from manche.kernel.tasks import open_search
from manche.solver.addresses import NETWORK_ADDRESS
from manche.solver.encoding import network_path
from manche.solver.plans import RUNS, SINGLES, TRUST, Plan
from manche.solver.workspace import Workspace

DIEPPE, CLASSIC = GAMES["dieppe"], GAMES["dover-classic"]
# Dieppe is won too often to learn much from, so most of its practice is on fewer piles.
LESSONS = {
    "runs": [
        *[DIEPPE] * 3,
        *[replace(DIEPPE, piles=7, pile_depth=4)] * 2,
        replace(DIEPPE, pile_depth=5),
        replace(DIEPPE, piles=7),
        replace(DIEPPE, piles=6),
        replace(DIEPPE, piles=6, pile_depth=4),
        replace(DIEPPE, decks=1, piles=6, pile_depth=6),
    ],
    "singles": [*[CLASSIC] * 8, replace(CLASSIC, piles=7), replace(CLASSIC, pile_depth=4)],
}
SAMPLE = np.dtype([("features", "i2", (320,)), ("count", "i2"), ("phase", "i2"), ("target", "f4")])
REMEMBERED = 600_000
REPLAYS = 2
GAMES_A_LESSON = 20
LAMBDA = 0.5
RATE = 0.02
# The width is for the endgame, when nothing is hidden.
PRACTICE = {
    "runs": Plan(RUNS, width=4, patience=6, alike=4, shortlist=8),
    "singles": Plan(SINGLES, width=8, patience=32, alike=3, shortlist=16),
}


@njit
def note(search: Search, index: int, samples: np.ndarray, count: int) -> int:
    state, judging = search.states[index], search.scratch.judging
    sample = samples[count % len(samples)]
    sample["target"] = as_chance(judge(search, state))
    sample["count"], sample["phase"] = judging.feature_count, phase(search, state)
    sample["features"][: judging.feature_count] = judging.features[: judging.feature_count]
    return count + 1


@njit
def play_game(jobs: np.ndarray, samples: np.ndarray, first: int) -> tuple[bool, int]:
    """Plays the loaded deal, adds its positions to the samples, and returns their new count."""
    search = open_search(jobs[0])
    plan, progress = search.plan, search.progress
    set_up(search)
    root, count = ROOT, first
    while search.states[root].drawn < search.opening.stock_size:
        explore(search, root, plan.patience)
        choose_roots(search, 1, plan.shortlist)
        count = note(search, progress.roots[0], samples, count)
        root = add_child(search, progress.roots[0], DRAW)
    begin_beam(search, root)
    if beam(search, 1 << 60) == FULL:
        raise MemoryError

    target = 1.0 if progress.winner else 0.0
    for index in range(count - 1, first - 1, -1):
        sample = samples[index % len(samples)]
        estimate, sample["target"] = sample["target"], target
        target = LAMBDA * target + (1 - LAMBDA) * estimate
    return progress.winner != 0, count


@njit(fastmath=True)
def learn(rows, outputs, history, samples, steps: int, rate: float) -> None:
    """Cross-entropy descent on random samples, with an AdaGrad step size for each row."""
    hidden, slope = np.empty(HIDDEN, np.float32), np.empty(HIDDEN, np.float32)
    for _ in range(steps):
        sample = samples[np.random.randint(len(samples))]
        output, features = outputs[sample["phase"]], sample["features"]
        hidden[:] = 0
        for row in features[: sample["count"]]:
            for unit in range(HIDDEN):
                hidden[unit] += rows[row, unit]
        odds = size = 0.0
        for unit in range(HIDDEN):
            odds += output[unit] * max(hidden[unit], hidden[unit] / LEAK)
        error = 1 / (1 + np.exp(-odds)) - sample["target"]
        for unit in range(HIDDEN):
            gain = 1.0 if hidden[unit] > 0 else 1 / LEAK
            slope[unit] = error * output[unit] * gain
            size += slope[unit] ** 2 / HIDDEN
            output[unit] -= rate * 0.01 * error * gain * hidden[unit]
        for row in features[: sample["count"]]:
            history[row] += size
            step = np.float32(rate / np.sqrt(history[row]))
            for unit in range(HIDDEN):
                rows[row, unit] -= step * slope[unit]


def shuffled(rules: Rules, rng: random.Random) -> Position:
    start = deal(rules, 1)
    places = (*start.tableau, *start.wastes, start.stock)
    cards = [card for place in places for card in place]
    rng.shuffle(cards)
    *piles, stock = (tuple(cards.pop() for _ in place) for place in places)
    tableau, wastes = tuple(piles[: rules.piles]), tuple(piles[rules.piles :])
    return replace(start, tableau=tableau, wastes=wastes, stock=stock)


def as_bytes(rows: np.ndarray, outputs: np.ndarray) -> bytes:
    """It learns in fractions, and the kernel plays with whole numbers."""
    return np.vstack([rows * ROW_UNIT, outputs * OUTPUT_UNIT]).round().astype("<i2").tobytes()


def shipped(name: str) -> tuple[np.ndarray, np.ndarray]:
    weights = np.fromfile(network_path(name == "runs"), "<i2").reshape(-1, HIDDEN).astype("f4")
    return weights[:FEATURES] / ROW_UNIT, weights[FEATURES:] / OUTPUT_UNIT


def train(name: str, minutes: float, refine: bool, path: Path) -> None:
    rng = random.Random(1 + refine)
    rows = np.random.default_rng(1).normal(0, 0.01, (FEATURES, HIDDEN)).astype("f4")
    outputs = np.resize([0.15, -0.15], (PHASES, HIDDEN)).astype("f4")
    history = np.full(FEATURES, 0.05)
    practice = PRACTICE[name]
    if refine:
        rows, outputs = shipped(name)
        history += 20
        practice = replace(
            practice, patience=2 * practice.patience, shortlist=2 * practice.shortlist
        )
    samples, count = np.zeros(REMEMBERED, SAMPLE), 0
    workspace = Workspace(1 << 28, NativeKernel())
    began, reports, scores = None, 0, {}
    while began is None or (done := (time.process_time() - began) / 60 / minutes) < 1:
        for rules in LESSONS[name]:
            # The hand-made costs lead until the network knows better.
            plan = practice if refine else replace(practice, learned=min(TRUST / 3, count / 3000))
            workspace.start(deal(rules, 1), plan)  # this loads the shipped network
            workspace.instance.write(NETWORK_ADDRESS, as_bytes(rows, outputs))
            before = count
            for _ in range(GAMES_A_LESSON):
                workspace.start(shuffled(rules, rng), plan)
                won, count = play_game(workspace.instance.jobs, samples, count)
                scores.setdefault(rules, []).append(won)
            rate = RATE * (1 if began is None else min(1, 0.05 + 2 * (1 - done)))
            learn(rows, outputs, history, samples[:count], (count - before) * REPLAYS, rate)
        if began is None:
            began = time.process_time()  # compiled now
        elif done * 20 > reports + 1:
            reports += 1
            rates = " ".join(f"{np.mean(wins):.1%}" for wins in scores.values())
            print(f"{done:4.0%} {count:>11,} positions, won {rates}", flush=True)
            scores = {}
            path.write_bytes(as_bytes(rows, outputs))
    path.write_bytes(as_bytes(rows, outputs))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("network", choices=LESSONS)
    parser.add_argument("--minutes", type=float, default=15, help="of processor time")
    parser.add_argument("--refine", action="store_true", help="go on from the shipped network")
    parser.add_argument("--out", type=Path, help="in place of the shipped network")
    arguments = parser.parse_args()
    out = arguments.out or network_path(arguments.network == "runs")
    train(arguments.network, arguments.minutes, arguments.refine, out)
