"""How long a hint takes, over whole games played by following hints.

python benchmarks/hints.py --deals 100
"""

import argparse
import statistics
import time

import manche

FIRST_DEAL = 7_000_001


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=100)
    deals = parser.parse_args().deals
    manche.hint(manche.deal("dieppe", 1))  # load the kernel
    print(f"{'game':15} {'hints':>6} {'median':>9} {'slowest':>9}")
    for game in ("dieppe", "dover-classic", "dover", "dover-full", "dover-puzzle"):
        times = []
        for number in range(FIRST_DEAL, FIRST_DEAL + deals):
            position = manche.deal(game, number)
            while position.status == "playing":
                began = time.perf_counter()
                hint = manche.hint(position)
                times.append(1000 * (time.perf_counter() - began))
                if hint is None:
                    break
                for move in hint.moves:
                    position = position.play(move)
        print(f"{game:15} {len(times):6} {statistics.median(times):6.1f} ms {max(times):6.0f} ms")


if __name__ == "__main__":
    main()
