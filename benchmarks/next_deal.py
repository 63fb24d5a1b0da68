"""How often simple players win, if they take each deal that is offered, from their first.

    python benchmarks/next_deal.py

The middling player is that of `grades.py`. The weaker starts with random moves, 30 or with no stock
8, and the stronger is counted a winner if either of two games is won.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable

from grades import wins

from manche import GAMES, Position, Rules, deal
from manche.coach.book import GRADES, grade_of
from manche.play.next_deal import fitting_deal
from manche.store.statistics import Result

Player = Callable[[Position, random.Random], bool]


def weaker(position: Position, rng: random.Random) -> bool:
    for _ in range(30 if position.stock else 8):
        if moves := position.legal_moves():
            position = position.play(rng.choice(moves))
    return wins(position, rng)


def stronger(position: Position, rng: random.Random) -> bool:
    return wins(position, rng) or wins(position, rng)


def career(rules: Rules, player: Player, games: int, seed: int) -> list[Result]:
    random.seed(seed)  # the dealer's
    rng, results = random.Random(seed), list[Result]()
    for n in range(games):
        number = fitting_deal(rules, results, ())
        outcome = "won" if player(deal(rules, number), rng) else "lost"
        results.append(Result(str(n), rules, number, outcome, False, 0, 0.0, n))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=["dieppe", "dover"])
    parser.add_argument("--careers", type=int, default=5, help="of 60 games, for each player")
    arguments = parser.parse_args()
    print(f"{'':25}", *(f"{name:>7}" for name in ("won", *GRADES)))
    for name in arguments.games:
        for kind, player in (("weaker", weaker), ("middling", wins), ("stronger", stronger)):
            careers = (career(GAMES[name], player, 60, n) for n in range(arguments.careers))
            results = [result for each in careers for result in each]
            counts = Counter(grade_of(result.rules, result.deal) for result in results)
            won = sum(result.outcome == "won" for result in results)
            shares = (count / len(results) for count in (won, *(counts[g] for g in GRADES)))
            print(f"{name:15}{kind:10}", *(f"{share:7.0%}" for share in shares), flush=True)


if __name__ == "__main__":
    main()
