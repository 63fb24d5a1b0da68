"""How much shorter `solve(shortest=True)` makes a win, and how often it proves it shortest.

python benchmarks/short_wins.py [GAME ...] --deals 40 --seconds 1
"""

import argparse
import statistics
from itertools import count, islice

import manche

FIRST_DEAL = 7_000_001


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=["dieppe", "dover-classic", "dover"])
    parser.add_argument("--deals", type=int, default=40, help="that can be won")
    parser.add_argument("--seconds", type=float, default=1)
    arguments = parser.parse_args()
    print(f"{'game':15} {'first win':>9} {'short win':>9} {'proved':>7}")
    for game in arguments.games:
        deals = (manche.deal(game, number) for number in count(FIRST_DEAL))
        solved = ((deal, manche.solve(deal, arguments.seconds).moves) for deal in deals)
        won = list(islice(((deal, moves) for deal, moves in solved if moves), arguments.deals))
        short = [manche.solve(deal, arguments.seconds, shortest=True) for deal, _ in won]
        first_median = statistics.median(len(moves) for _, moves in won)
        median = statistics.median(len(found.moves) for found in short if found.moves)
        proved = sum(found.shortest for found in short)
        print(f"{game:15} {first_median:9g} {median:9g} {proved:7}", flush=True)


if __name__ == "__main__":
    main()
