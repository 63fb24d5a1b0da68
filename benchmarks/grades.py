"""Whether the book's grades differ for a simple player that shares no code with the solver.

    python benchmarks/grades.py

The player looks one move ahead. It makes a move that tidies the table if there is one, chosen at
random. Otherwise it draws, or with no stock makes any move to a position that it has not seen.
"""

import argparse
import random
from itertools import pairwise

from manche import GAMES, Position, deal
from manche.coach.book import GRADES, book_deals

MOST_IDLE_MOVES = 30


def untidiness(position: Position) -> int:
    faults = sum(a.rank != b.rank + 1 for pile in position.tableau for a, b in pairwise(pile))
    if not position.rules.has_foundations:
        return faults
    held = sum(len(pile) + bool(pile) for pile in position.tableau)
    return 2 * faults + held + 3 * sum(map(len, position.wastes))


def wins(position: Position, rng: random.Random) -> bool:
    seen, idle, best = {position}, 0, untidiness(position)
    while position.status == "playing" and idle < MOST_IDLE_MOVES:
        now = untidiness(position)
        reached = [position.play(move) for move in position.legal_moves() if str(move) != "d"]
        fresh = [(untidiness(after), after) for after in reached if after not in seen]
        options = [after for score, after in fresh if score < now]
        if not options and position.stock:
            options = [position.play("d")]
        options = options or [after for score, after in fresh if score == now]
        options = options or [after for _, after in fresh]
        if not options:
            break
        position = rng.choice(options)
        seen.add(position)
        score = untidiness(position)
        idle, best = (0, score) if position.stock or score < best else (idle + 1, best)
    return position.status == "won"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tries", type=int, default=2, help="games on each deal")
    tries, rng = parser.parse_args().tries, random.Random(1)
    print(f"{'game':15}", *(f"{grade:>7}" for grade in GRADES))
    for name, rules in GAMES.items():
        if book_deals(rules):
            rates = []
            for grade in GRADES:
                deals = book_deals(rules, grade) * tries
                rates.append(sum(wins(deal(rules, number), rng) for number in deals) / len(deals))
            print(f"{name:15}", *(f"{rate:7.1%}" for rate in rates), flush=True)


if __name__ == "__main__":
    main()
