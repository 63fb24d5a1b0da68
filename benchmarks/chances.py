"""How near `manche.chance` is to hinted play, in positions from careless losses.

    python benchmarks/chances.py dieppe --positions 400 --played played.pickle

Each position is played out by following hints, against a few shuffles of its stock. Those games
are nearly all of the time, so --played keeps them, for as long as the hints do not change.
"""

import argparse
import math
import pickle
import random
import statistics
import time
from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path
from typing import NamedTuple

from careless import careless_losses

from manche import GAMES, Position, Rules, chance
from manche.coach.hints import follow_hints

FIRST_DEAL = 7_000_001
POSITIONS_A_GAME = 2
EDGES = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1)


class Played(NamedTuple):
    position: Position
    wins: int
    games: int


def play_out(position: Position, games: int, rng: random.Random) -> Played:
    stocks = (tuple(rng.sample(position.stock, len(position.stock))) for _ in range(games))
    ends = (follow_hints(replace(position, stock=stock)) for stock in stocks)
    return Played(position, sum(end.status == "won" for end in ends), games)


def positions(rules: Rules, first_deal: int, rng: random.Random) -> Iterator[Position]:
    """Only those with a stock: the chance of the others is proved."""
    for game in careless_losses(rules, first_deal):
        yield from rng.sample([p for p in game.positions() if p.stock], POSITIONS_A_GAME)


def squared_error(estimate: float, played: Played) -> float:
    """Less what is to be expected from there being so few games. It can fall below 0."""
    rate = played.wins / played.games
    return (estimate - rate) ** 2 - rate * (1 - rate) / (played.games - 1)


def report(sample: list[Played]) -> None:
    began = time.process_time()
    rows = [(chance(played.position), played) for played in sample]
    each = (time.process_time() - began) / len(rows)
    print(f"{'chance':>12} {'positions':>10} {'mean':>7} {'won':>7}")
    for band, (low, high) in enumerate(pairwise(EDGES)):
        if inside := [row for row in rows if bisect(EDGES[1:-1], row[0]) == band]:
            said = statistics.mean(estimate for estimate, _ in inside)
            won = statistics.mean(played.wins / played.games for _, played in inside)
            print(f"{low:4.0%} to {high:4.0%} {len(inside):10} {said:7.1%} {won:7.1%}")
    errors = [squared_error(*row) for row in rows]
    mean, spread = statistics.mean(errors), 2 * statistics.stdev(errors) / math.sqrt(len(errors))
    low, error, high = (math.sqrt(max(0, mean + sign * spread)) for sign in (-1, 0, 1))
    raw = math.sqrt(statistics.mean((c - played.wins / played.games) ** 2 for c, played in rows))
    print(f"Root mean square error {error:.3f} (95%: {low:.3f} to {high:.3f}),", end=" ")
    print(f"or {raw:.3f} with the noise of the shuffles. {1000 * each:.1f} ms a chance.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=[name for name, rules in GAMES.items() if rules.wastes])
    parser.add_argument("--positions", type=int, default=400)
    parser.add_argument("--shuffles", type=int, default=8)
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    parser.add_argument("--played", type=Path, help="a file to keep the games' results in")
    arguments = parser.parse_args()
    if arguments.played and arguments.played.exists():
        sample = [Played(*row) for row in pickle.loads(arguments.played.read_bytes())]
    else:
        rng = random.Random(1)
        chosen = positions(GAMES[arguments.game], arguments.first_deal, rng)
        sample = [play_out(p, arguments.shuffles, rng) for p in islice(chosen, arguments.positions)]
        if arguments.played:
            arguments.played.write_bytes(pickle.dumps(list(map(tuple, sample))))
    report(sample)


if __name__ == "__main__":
    main()
