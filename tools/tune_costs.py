"""Tunes the costs that order a game's search, by an evolution strategy, for `solver/plans.py`.

    python tools/tune_costs.py dover --rounds 16

It uses deals from 10^12 up, which no benchmark or survey in the manual does. Retrain a game's
network after changing its costs.
"""

import argparse
import math
from collections.abc import Iterator
from itertools import count, islice

import numpy as np

from manche import Position, Rules, deal
from manche.cli.inputs import load_rules
from manche.solver.addresses import WON
from manche.solver.counting import obstacle
from manche.solver.plans import Costs, Plan, costs_for
from manche.solver.workspace import Workspace

PAIRS = 10
NODES = 10_000
FIXED = ("step", "stock")


def open_deals(rules: Rules) -> Iterator[Position]:
    return (position for n in count(10**12) if not obstacle(position := deal(rules, n)))


def fitness(costs: Costs, positions: list[Position], workspace: Workspace) -> float:
    """With foundations, wins by a beam one wide. Without, how soon the complete search ends."""
    total = 0.0
    for position in positions:
        building = position.rules.has_foundations
        workspace.start(position, Plan(costs, width=1, patience=16) if building else Plan(costs))
        outcome, nodes = workspace.advance(NODES)
        total += outcome == WON if building else -math.log(200 + nodes * (1 if outcome else 8))
    return total / len(positions)


def tune(rules: Rules, rounds: int, deals: int) -> None:
    start, supply = costs_for(rules), open_deals(rules)
    names = [name for name in start if name not in FIXED]
    centre, spread = np.array([float(start[name]) for name in names]), 0.4
    rng, workspace = np.random.default_rng(1), Workspace(1 << 27)

    def costs(values: np.ndarray) -> Costs:
        return {**start, **dict(zip(names, map(round, values), strict=True))}

    for _ in range(rounds):
        # Fresh deals each round, and the same ones for every candidate in it.
        positions = list(islice(supply, deals))
        noise = rng.normal(size=(PAIRS, len(names)))
        steps = np.vstack([noise, -noise]) * (abs(centre) + 4) * spread
        scores = np.array([fitness(costs(centre + s), positions, workspace) for s in steps])
        ranks = scores.argsort().argsort() / (len(steps) - 1) - 0.5
        centre, spread = centre + 4 * ranks @ steps / len(steps), spread * 0.97
        print(f"{np.median(scores):.3f} {costs(centre)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", help="a name, or a file of house rules")
    parser.add_argument("--rounds", type=int, default=16)
    parser.add_argument("--deals", type=int, default=250, help="in each round")
    arguments = parser.parse_args()
    tune(load_rules(arguments.game), arguments.rounds, arguments.deals)
