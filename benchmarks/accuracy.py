"""Whether accuracy tells players apart: random play, each kind of careless player, and the coach.

python benchmarks/accuracy.py dieppe dover --games 20
"""

import argparse
import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from statistics import fmean

from careless import KINDS, careless_game

from manche import GAMES, Move, Position, Record, Rules, book, deal, hint, safe_moves
from manche.coach.sketch import sketch

MOST_RANDOM_MOVES = (20, 60, 300)  # each in turn


def random_game(rules: Rules, number: int) -> Record:
    rng, start, moves = random.Random(number), deal(rules, number), []
    position = start
    while (legal := position.legal_moves()) and len(moves) < MOST_RANDOM_MOVES[number % 3]:
        moves.append(rng.choice(legal))
        position = position.play(moves[-1])
    return Record(start, number, tuple(moves))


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


def hinted_game(rules: Rules, number: int) -> Record:
    start = deal(rules, number)
    return Record(start, number, tuple(hinted_moves(start, automatic=number % 2 == 0)))


def distracted_game(rules: Rules, number: int) -> Record:
    """Follows the hints, but for a random move one time in five."""
    rng, start, moves, line = random.Random(number), deal(rules, number), [], []
    position = start
    while line := line or list(advice.moves if (advice := hint(position)) else ()):
        move = rng.choice(position.legal_moves()) if rng.random() < 0.2 else line[0]
        line = line[1:] if move == line[0] else []
        moves.append(move)
        position = position.play(move)
    return Record(start, number, tuple(moves))


PLAYERS: dict[str, Callable[[Rules, int], Record]] = {
    "random": random_game,
    **{taste.__name__: partial(careless_game, taste=taste) for taste in KINDS},
    "distracted": distracted_game,
    "coach": hinted_game,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="+", choices=GAMES)
    parser.add_argument("--games", type=int, default=20, help="of each player")
    arguments = parser.parse_args()
    print(f"{'game':14} {'player':12} {'mean':>5} {'least':>6} {'most':>5} {'suspects':>9}")
    for game in arguments.game:
        for name, player in PLAYERS.items():
            numbers = islice(reversed(book(game)), arguments.games)
            sketches = [sketch(player(GAMES[game], number)) for number in numbers]
            scores = [found.accuracy for found in sketches]
            suspects = fmean(len(found.suspects) for found in sketches)
            figures = f"{fmean(scores):5.0f} {min(scores):6.0f} {max(scores):5.0f} {suspects:9.1f}"
            print(f"{game:14} {name:12} {figures}", flush=True)


if __name__ == "__main__":
    main()
