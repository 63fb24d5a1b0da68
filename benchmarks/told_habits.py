"""Whether players with one planted habit are told that habit first, and the coach is told none.

    python benchmarks/told_habits.py [GAME:KIND[:simple] ...] [--games 10] [--cache FILE]

Each history has deals of its own. The player follows the hints, or with `:simple` rules of thumb.
The kind `none` plants no habit.
"""

import argparse
import shelve
from collections import Counter
from collections.abc import MutableMapping
from contextlib import nullcontext

from planted import HABITS, SIX_PILES, planted_game
from planted_simple import simple_game

from manche import GAMES, Record, write_record
from manche.coach.book import book_deals
from manche.coach.mistakes import assess
from manche.coach.review import METHOD
from manche.play.habits import Habits
from manche.store.reviews import Findings

SKIPPED = 200  # of the book's deals, on which the players were tried out


def reviewed(record: Record, cache: MutableMapping[str, Findings]) -> Findings:
    if (key := f"{METHOD} {write_record(record)}") not in cache:
        cache[key] = Findings.of(assess(record))
    return cache[key]


def measure(player: str, histories: int, games: int, cache: MutableMapping[str, Findings]) -> str:
    name, kind, *simple = player.split(":")
    play = simple_game if simple else planted_game
    rules = GAMES.get(name, SIX_PILES)
    deals = book_deals(rules)[SKIPPED:] if name in GAMES else range(1, histories * games + 1)
    first, made, won = Counter[str](), Counter[str](), 0
    for start in range(0, histories * games, games):
        records = [play(rules, deals[start + n], kind) for n in range(games)]
        won += sum(record.positions()[-1].status == "won" for record in records)
        found = [reviewed(record, cache) for record in records]
        made.update(slip.kind for game in found for slip in game.slips)
        first[named[0].kind if (named := Habits(found).commonest) else "none"] += 1
    told = ", ".join(f"{each} in {count}" for each, count in first.most_common())
    return (
        f"{player}: wins {won} of {histories * games}, and {made[kind]} of its "
        f"{made.total()} mistakes are of that kind. Told first: {told}"
    )


def main() -> None:
    players = [f"{name}:{kind}" for name, kinds in HABITS.items() for kind in (*kinds, "none")]
    players += [f"dieppe:{kind}:simple" for kind in (*HABITS["dieppe"], "none")]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("players", nargs="*", default=players)
    parser.add_argument("--histories", type=int, default=10)
    parser.add_argument("--games", type=int, default=10, help="in each history")
    parser.add_argument("--cache", help="a file in which to keep the reviews, for the next run")
    arguments = parser.parse_args()
    with shelve.open(arguments.cache) if arguments.cache else nullcontext({}) as cache:
        for player in arguments.players:
            print(measure(player, arguments.histories, arguments.games, cache), flush=True)


if __name__ == "__main__":
    main()
