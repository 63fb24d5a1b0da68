"""Tunes the weights of a game's search for a short win, for `solver/short_wins.py`.

    python tools/tune_short_wins.py dieppe --rounds 30

It uses the deals and the evolution strategy of `tune_costs.py`.
"""

import argparse
from itertools import islice

import numpy as np
from tune_costs import open_deals

from manche import Position, Rules, solve
from manche.cli.inputs import load_rules
from manche.solver import short_wins
from manche.solver.addresses import WON
from manche.solver.workspace import Workspace

PAIRS = 8
NODES = 1_000_000


def tune(rules: Rules, rounds: int, deals: int, width: int) -> None:
    start, workspace = short_wins.weights_for(rules), Workspace(1 << 27)
    names = [name for name in start if name not in ("step", "patience", "alike")]
    centre, spread = np.array([float(start[name]) for name in names]), 0.35
    rng = np.random.default_rng(1)
    solved = ((p, solve(p, nodes=NODES // 10).moves) for p in open_deals(rules))
    supply = (
        (p, short_wins.paid(moves), short_wins.sooner_cards(p)) for p, moves in solved if moves
    )

    def weights(values: np.ndarray) -> short_wins.Weights:
        return {**start, **dict(zip(names, map(round, values), strict=True))}

    def paid(values: np.ndarray, position: Position, first: int, sooner: bytes) -> int:
        """A beam that fails leaves the first win."""
        workspace.start(position, short_wins.beam_plan(weights(values), width, first, sooner))
        won = workspace.advance(NODES)[0] == WON
        return short_wins.paid(workspace.line(rules) or []) if won else first

    for _ in range(rounds):
        cases = list(islice(supply, deals))
        noise = rng.normal(size=(PAIRS, len(names)))
        steps = np.vstack([noise, -noise]) * (abs(centre) + 3) * spread
        scores = np.array([np.mean([paid(centre + s, *case) for case in cases]) for s in steps])
        ranks = (-scores).argsort().argsort() / (len(steps) - 1) - 0.5
        centre, spread = centre + 4 * ranks @ steps / len(steps), spread * 0.985
        print(f"{np.median(scores):.1f} {weights(centre)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", help="a name, or a file of house rules")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--deals", type=int, default=12, help="in each round")
    parser.add_argument("--width", type=int, default=16)
    arguments = parser.parse_args()
    tune(load_rules(arguments.game), arguments.rounds, arguments.deals, arguments.width)
