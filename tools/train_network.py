"""Trains one of the solver's networks by self-play, on shuffles that have no deal number.

    python -O tools/train_network.py runs --minutes 6
    python -O tools/train_network.py runs --minutes 9 --start runs
    python -O tools/train_network.py singles --minutes 4
    python -O tools/train_network.py fair-runs --minutes 6 --start runs
    python -O tools/train_network.py fair-singles --minutes 7 --start singles

Those commands made the networks that ship.

The network plays fairly: between draws it searches a little, and draws from the position that it
likes best. Those positions learn from the ones that followed, by TD(lambda).

The solver's networks learn from the deal. The coach's, which are named `fair-`, must also judge
the poor positions that people reach. So most of their games begin with careless play, and the
ones that they have misjudged by most are played again on other shuffles.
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
from manche.kernel.beam import choose_roots, explore
from manche.kernel.choices import list_moves
from manche.kernel.endings import wins_ending
from manche.kernel.expand import ROOT, add_child, set_up
from manche.kernel.lookahead import shuffle_stock
from manche.kernel.memory import FEATURES, HIDDEN, PHASES, Search
from manche.kernel.moves import DRAW
from manche.kernel.network import LEAK, OUTPUT_UNIT, ROW_UNIT, as_chance, judge, phase
from manche.kernel.table import forget_from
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
    "fair-runs": [
        *[DIEPPE] * 7,
        replace(DIEPPE, piles=7, pile_depth=4),
        replace(DIEPPE, piles=6),
        replace(DIEPPE, decks=1, piles=6, pile_depth=6),
    ],
    "fair-singles": [*[CLASSIC] * 9, replace(CLASSIC, piles=7)],
}
SAMPLE = np.dtype([("features", "i2", (320,)), ("count", "i2"), ("phase", "i2"), ("target", "f4")])
REMEMBERED = 600_000
REPLAYS = 3
GAMES_A_LESSON = 20
LAMBDA = 0.6
RATE = 0.02
ENDGAME_NODES = 40_000
CARELESS_SHARE = 0.85  # of the coach's games
DOUBT = 4.0  # log-odds. A careless start that is surer than this is seldom played
MISJUDGED, REPEATS = 0.25, 2
# The width is for the endgame, when nothing is hidden.
PRACTICE = {
    "runs": Plan(RUNS, width=4, patience=6, alike=4, shortlist=8),
    "singles": Plan(SINGLES, width=8, patience=32, alike=3, shortlist=16),
    "fair-runs": Plan(RUNS, width=4, patience=16, alike=8, shortlist=24),
    "fair-singles": Plan(SINGLES, width=8, patience=300, alike=4, shortlist=64),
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
def careless_turn(search: Search, state: int, keenness: float) -> int:
    while np.random.random() < keenness:
        moves = list_moves(search, search.states[state])
        move = search.scratch.moves[int(np.random.random() * moves)]
        child = add_child(search, state, move) if moves else 0
        if not child:
            break
        state = child
    return state


@njit
def careless_start(search: Search) -> int:
    """A state to draw from, after some turns in which a careless player makes any move at all."""
    states, size = search.states, search.opening.stock_size
    keenness, lapses = 1 - np.random.random() ** 2 / 2, np.random.random() ** 0.5
    last, state = np.random.random() * size, np.int64(ROOT)
    while True:
        if np.random.random() < lapses:
            state = careless_turn(search, state, keenness)
        else:
            explore(search, state, 4)
            choose_roots(search, 1, 0)
            state = search.progress.roots[0]
        forget_from(search, search.progress.state_count)
        search.progress.heap_count = 0
        if states[state].drawn + search.rules.wastes > last:
            return state
        state = add_child(search, state, DRAW)


@njit
def play_on(search: Search, state: int, samples: np.ndarray, first: int) -> tuple[bool, int]:
    """Draws and plays to the end. Adds the positions to the samples, and returns their count."""
    count = note(search, state, samples, first)
    state = add_child(search, state, DRAW)
    while search.states[state].drawn < search.opening.stock_size:
        explore(search, state, search.plan.patience)
        choose_roots(search, 1, search.plan.shortlist)
        count = note(search, search.progress.roots[0], samples, count)
        state = add_child(search, search.progress.roots[0], DRAW)
    won = wins_ending(search, state, ENDGAME_NODES)

    target = 1.0 if won else 0.0
    for index in range(count - 1, first - 1, -1):
        sample = samples[index % len(samples)]
        estimate, sample["target"] = sample["target"], target
        target = LAMBDA * target + (1 - LAMBDA) * estimate
    return won, count


@njit
def play_deal(
    jobs: np.ndarray, careless: bool, samples: np.ndarray, count: int
) -> tuple[bool, int]:
    """Plays the loaded deal. Returns whether it was won, and the new count of samples."""
    search = open_search(jobs[0])
    opening, progress = search.opening, search.progress
    set_up(search)
    if not careless:
        explore(search, ROOT, search.plan.patience)
        choose_roots(search, 1, search.plan.shortlist)
        return play_on(search, progress.roots[0], samples, count)
    state = careless_start(search)
    while abs(judge(search, search.states[state])) > DOUBT and np.random.random() < 0.85:
        shuffle_stock(opening, 0, opening.stock_size, np.random.randint(1 << 60))
        set_up(search)
        state = careless_start(search)
    estimate, won = as_chance(judge(search, search.states[state])), False
    first_spare = progress.state_count
    for repeat in range(1 + REPEATS):
        forget_from(search, first_spare)
        first = count
        won, count = play_on(search, state, samples, count)
        if not repeat and abs(samples[first % len(samples)]["target"] - estimate) < MISJUDGED:
            break
        drawn = search.states[state].drawn
        shuffle_stock(opening, drawn, opening.stock_size, np.random.randint(1 << 60))
    return won, count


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
    weights = np.fromfile(network_path(name), "<i2").reshape(-1, HIDDEN).astype("f4")
    return weights[:FEATURES] / ROW_UNIT, weights[FEATURES:] / OUTPUT_UNIT


def train(name: str, minutes: float, start: str | None, path: Path) -> None:
    rng = random.Random(f"{name} from {start}")
    rows = np.random.default_rng(1).normal(0, 0.01, (FEATURES, HIDDEN)).astype("f4")
    outputs = np.resize([0.15, -0.15], (PHASES, HIDDEN)).astype("f4")
    history = np.full(FEATURES, 0.05)
    practice = PRACTICE[name]
    fair = name.startswith("fair-")
    if start:
        rows, outputs = shipped(start)
        history += 20
    if start and not fair:
        practice = replace(
            practice, patience=2 * practice.patience, shortlist=2 * practice.shortlist
        )
    samples, count = np.zeros(REMEMBERED, SAMPLE), 0
    workspace = Workspace(1 << 28, NativeKernel())
    began, reports, scores = None, 0, {}
    while began is None or (done := (time.process_time() - began) / 60 / minutes) < 1:
        for rules in LESSONS[name]:
            # The hand-made costs lead until the network knows better.
            plan = practice if start else replace(practice, learned=min(TRUST / 3, count / 3000))
            workspace.start(deal(rules, 1), plan)  # this loads the shipped network
            workspace.instance.write(NETWORK_ADDRESS, as_bytes(rows, outputs))
            before = count
            for _ in range(GAMES_A_LESSON):
                workspace.start(shuffled(rules, rng), plan)
                careless = fair and rng.random() < CARELESS_SHARE
                won, count = play_deal(workspace.instance.jobs, careless, samples, count)
                if not careless:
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
    parser.add_argument("--start", choices=LESSONS, help="a shipped network to go on from")
    parser.add_argument("--out", type=Path, help="in place of the shipped network")
    arguments = parser.parse_args()
    out = arguments.out or network_path(arguments.network)
    train(arguments.network, arguments.minutes, arguments.start, out)
