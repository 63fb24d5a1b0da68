"""Trains one of the solver's networks by self-play, on shuffles that have no deal number.

    python tools/train_network.py singles --minutes 15

The network plays fairly: between draws it searches a little, and draws from the position that it
likes best. Those positions learn from the ones that followed, by TD(lambda).
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from numba import njit

from manche import GAMES, Rules, deal
from manche.engine.deals import unshuffled_pack
from manche.solver.kernel.beam import beam, choose_roots, explore
from manche.solver.kernel.expand import ROOT, add_child, set_up
from manche.solver.kernel.layout import FULL, HIDDEN, Space
from manche.solver.kernel.moves import DRAW
from manche.solver.kernel.network import LEAK, NETWORK, judge, phase
from manche.solver.kernel.vectors import sum_rows
from manche.solver.plans import RUNS, SINGLES, TRUST, Plan
from manche.solver.workspace import CARD_CODES, NETWORKS_PATH, Workspace, network_for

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
def note(space: Space, index: int, samples: np.ndarray, count: int) -> int:
    job, sample = space.jobs[0], samples[count % len(samples)]
    odds = judge(job, space.networks[0], space.piles, space.states[index])
    sample["count"], sample["phase"] = job.feature_count, phase(job, space.states[index])
    sample["features"][: job.feature_count] = job.features[: job.feature_count]
    sample["target"] = 1 / (1 + np.exp(-odds))
    return count + 1


@njit
def play_game(space: Space, samples: np.ndarray, first: int) -> tuple[bool, int]:
    """Plays the loaded deal, adds its positions to the samples, and returns their new count."""
    job, states = space.jobs[0], space.states
    set_up(space)
    root, count, endgame_width = ROOT, first, job.width
    job.width = 1
    while states[root].drawn < job.stock_size:
        explore(space, root, job.patience)
        choose_roots(space)
        best = int(job.roots[0])
        count = note(space, best, samples, count)
        root = add_child(job, space.piles, states, space.table, best, int(DRAW))
    job.width = endgame_width

    job.roots[0], job.root_count, job.next_root = root, 1, 0
    job.best_cost, job.idle_rounds, job.drawing = 1 << 30, 0, False
    assert beam(space, 1 << 60) != FULL

    target = 1.0 if job.winner else 0.0
    for index in range(count - 1, first - 1, -1):
        sample = samples[index % len(samples)]
        estimate, sample["target"] = sample["target"], target
        target = LAMBDA * target + (1 - LAMBDA) * estimate
    return job.winner != 0, count


@njit(fastmath=True)
def learn(networks, history, samples, steps: int, rate: float) -> None:
    """Cross-entropy descent on random samples, with an AdaGrad step size for each row."""
    rows, outputs = networks[0].rows, networks[0].output
    hidden, slope = np.empty(HIDDEN, np.float32), np.empty(HIDDEN, np.float32)
    for _ in range(steps):
        sample = samples[np.random.randint(len(samples))]
        output, features = outputs[sample["phase"]], sample["features"]
        sum_rows(hidden, rows, features, np.int64(sample["count"]))
        odds = size = 0.0
        for unit in range(HIDDEN):
            odds += output[unit] * max(hidden[unit], hidden[unit] * LEAK)
        error = 1 / (1 + np.exp(-odds)) - sample["target"]
        for unit in range(HIDDEN):
            gain = 1.0 if hidden[unit] > 0 else LEAK
            slope[unit] = error * output[unit] * gain
            size += slope[unit] ** 2 / HIDDEN
            output[unit] -= rate * 0.01 * error * gain * hidden[unit]
        for row in features[: sample["count"]]:
            history[row] += size
            step = np.float32(rate / np.sqrt(history[row]))
            for unit in range(HIDDEN):
                rows[row, unit] -= step * slope[unit]


def shuffle_into(job: np.void, rules: Rules, pack: np.ndarray, rng: np.random.Generator) -> None:
    rng.shuffle(pack)
    dealt = rules.piles * rules.pile_depth
    job["opening"][:] = 0
    job["opening"][: rules.piles, : rules.pile_depth] = pack[:dealt].reshape(rules.piles, -1)
    job["stock_size"] = len(pack) - dealt
    job["stock"][: len(pack) - dealt] = pack[dealt:]


def save(name: str, networks: np.ndarray, path: Path) -> None:
    with np.load(path if path.exists() else NETWORKS_PATH) as stored:
        arrays = dict(stored)
    for part in NETWORK.names:
        arrays[f"{name}_{part}"] = networks[part][0].astype(np.float16)
    np.savez_compressed(path, **arrays)


def train(name: str, minutes: float, refine: bool, path: Path) -> None:
    rng = np.random.default_rng(1 + refine)
    networks = np.zeros(1, NETWORK)
    networks["rows"] = rng.normal(0, 0.01, networks["rows"].shape)
    networks["output"] = np.resize([0.15, -0.15], HIDDEN)
    history = np.full(len(networks["rows"][0]), 0.05)
    practice = PRACTICE[name]
    if refine:
        networks[:] = network_for(LESSONS[name][0].move_runs)
        history += 20
        practice = replace(
            practice, patience=2 * practice.patience, shortlist=2 * practice.shortlist
        )
    samples, count = np.zeros(REMEMBERED, SAMPLE), 0
    workspace = Workspace(1 << 28)
    began, reports, scores = None, 0, {}
    while began is None or (done := (time.process_time() - began) / 60 / minutes) < 1:
        for rules in LESSONS[name]:
            # The hand-made costs lead until the network knows better.
            plan = practice if refine else replace(practice, learned=min(TRUST / 3, count / 3000))
            workspace.start(deal(rules, 1), plan)
            workspace.space = workspace.space._replace(networks=networks)
            pack = np.array([CARD_CODES[card] for card in unshuffled_pack(rules, 1)])
            before = count
            for _ in range(GAMES_A_LESSON):
                shuffle_into(workspace.job, rules, pack, rng)
                won, count = play_game(workspace.space, samples, count)
                scores.setdefault(rules, []).append(won)
            rate = RATE * (1 if began is None else min(1, 0.05 + 2 * (1 - done)))
            learn(networks, history, samples[:count], (count - before) * REPLAYS, rate)
        if began is None:
            began = time.process_time()  # compiled now
        elif done * 20 > reports + 1:
            reports += 1
            rates = " ".join(f"{np.mean(wins):.1%}" for wins in scores.values())
            print(f"{done:4.0%} {count:>11,} positions, won {rates}", flush=True)
            scores = {}
            save(name, networks, path)
    save(name, networks, path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("network", choices=LESSONS)
    parser.add_argument("--minutes", type=float, default=15, help="of processor time")
    parser.add_argument("--refine", action="store_true", help="go on from the shipped network")
    parser.add_argument("--out", type=Path, default=NETWORKS_PATH)
    arguments = parser.parse_args()
    train(arguments.network, arguments.minutes, arguments.refine, arguments.out)
