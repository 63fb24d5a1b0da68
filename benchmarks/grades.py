"""Whether the book's grades differ for a simple player that shares no code with the solver.

    python benchmarks/grades.py

The player looks one move ahead. It makes a move that tidies the table if there is one, chosen at
random. Otherwise it draws, or with no stock makes any move to a position that it has not seen.
Where every card is in view it also plays with undo, going on from the tidiest position so far.
"""

import argparse
import heapq
import random
import statistics
from itertools import pairwise

from manche import GAMES, Position, deal
from manche.coach.book import GRADES, book_deals
from manche.engine.cards import builds_on

MOST_IDLE_MOVES = 30
MOST_TRIED = 10_000


def untidiness(position: Position) -> int:
    faults = sum(not builds_on(b, a) for pile in position.tableau for a, b in pairwise(pile))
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


def tried_with_undo(position: Position, rng: random.Random) -> int:
    """How many positions it goes through before the win. Suits do not matter in these games."""
    seen, waiting, tried = set(), [], 0
    while position.status != "won" and tried < MOST_TRIED:
        tried += 1
        for after in map(position.play, position.legal_moves()):
            ranks = tuple(sorted(tuple(card.rank for card in pile) for pile in after.tableau))
            if ranks not in seen:
                seen.add(ranks)
                heapq.heappush(waiting, (untidiness(after), -tried, rng.random(), after))
        position = heapq.heappop(waiting)[-1]
    return tried


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES, help="all of them by default")
    parser.add_argument("--tries", type=int, default=3, help="games on each deal, without undo")
    arguments = parser.parse_args()
    print(f"{'':34}", *(f"{grade:>7}" for grade in GRADES))
    for name in arguments.games:
        rules, rng = GAMES[name], random.Random(1)
        books = [[deal(rules, number) for number in book_deals(rules, grade)] for grade in GRADES]
        if not all(books):
            continue
        rates = [statistics.mean(wins(p, rng) for p in book * arguments.tries) for book in books]
        print(f"{name:15}{'won':19}", *(f"{rate:7.1%}" for rate in rates), flush=True)
        if not rules.wastes:
            tried = [statistics.median(tried_with_undo(p, rng) for p in book) for book in books]
            print(f"{'':15}{'median tried':19}", *(f"{n:7,.0f}" for n in tried), flush=True)


if __name__ == "__main__":
    main()
