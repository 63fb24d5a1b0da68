"""What reviews find in careless losses and in the coach's own games, and how long they take.

python benchmarks/reviews.py dieppe --games 50
"""

import argparse
import statistics
import time
from collections.abc import Iterator
from itertools import islice

from careless import careless_losses

from manche import GAMES, Move, Position, Record, deal, hint, safe_moves
from manche.coach.hints import follow_hints
from manche.coach.mistakes import assess
from manche.coach.retry import retry_from

FIRST_DEAL = 7_100_001


def hinted_moves(position: Position, automatic: bool) -> Iterator[Move]:
    """As at a table: the rest of a hint is dropped if automatic moves differ from it."""
    line: list[Move] = []
    while line or (advice := hint(position)):
        line = line or list(advice.moves)
        moves = [line[0], *(safe_moves(position.play(line[0])) if automatic else ())]
        line = line[len(moves) :] if line[: len(moves)] == moves else []
        for move in moves:
            yield move
            position = position.play(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=50)
    arguments = parser.parse_args()
    rules, games = GAMES[arguments.game], arguments.games

    times, named, due, won = [], 0, 0, 0
    for record in islice(careless_losses(rules, FIRST_DEAL), games):
        began = time.process_time()
        found = assess(record)
        times.append(time.process_time() - began)
        named += bool(found.mistakes)
        if follow_hints(record.start).status == "won":
            kept = retry_from(record, found)
            due += 1
            won += kept is not None and follow_hints(record.positions()[kept]).status == "won"
    print(f"Careless losses with a mistake named: {named} of {games}")
    print(f"Hints win from the second try: {won} of the {due} that they win from the deal")
    print(f"Graph and mistakes: median {statistics.median(times):.2f} s, most {max(times):.2f} s")

    mistakes = 0
    for number in range(FIRST_DEAL, FIRST_DEAL + games):
        start = deal(rules, number)
        moves = tuple(hinted_moves(start, automatic=number % 2 == 0))
        mistakes += len(assess(Record(start, number, moves)).mistakes)
    print(f"Mistakes in the coach's own games: {mistakes} in {games}")


if __name__ == "__main__":
    main()
