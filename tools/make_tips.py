"""Writes the tips of "How to win": the habits that are measured to help a simple player.

    python tools/make_tips.py [GAME ...] [--deals N]

Each deal is played twice, with a random half of the habits and then with the other half. So every
habit is tried on the same deals as its absence. One becomes a tip if the wins that only one side
had favour it by three standard errors. Some habits help only a player who has others, so if
too few pass, the rest are tried again on a player who has those that did.
"""

import argparse
import json
import math
import random
from collections.abc import Sequence
from itertools import count, cycle, islice
from typing import NamedTuple

from habits import habits_for
from simple_player import Habit, wins

from manche import GAMES, Rules, deal
from manche.coach.book import Grade, book_deals
from manche.coach.tips import TIPS_PATH, Tip
from manche.engine.rules import find_rules

FIRST_DEAL = 7_000_001
FEWEST_TIPS, MOST_TIPS = 5, 6
LEAST_ERRORS = 3


class Trial(NamedTuple):
    deals: int
    most_moves: int
    undo: bool = False
    grade: Grade | None = None
    counted: str = "win"  # a key of `GAINS` in `manche.words.tips`


def trial_for(rules: Rules) -> Trial:
    if rules.has_foundations:
        return Trial(500, 450) if rules.move_runs else Trial(2000, 450)
    if rules.goal == "king-to-ace":  # given long enough, hardly a game is lost
        return Trial(500, 70, counted="quick_win")
    if rules.move_buried:
        return Trial(3000, 40)
    return Trial(1000, 200, undo=True, grade="easy", counted="easy_win")


def tips_for(rules: Rules, trial: Trial) -> list[Tip]:
    tips = measured(rules, trial)
    if len(tips) < FEWEST_TIPS:
        again = trial._replace(deals=trial.deals * 3 // 5)
        tips += measured(rules, again, kept=[tip.habit for tip in tips])
    return tips[:MOST_TIPS]


def measured(rules: Rules, trial: Trial, kept: Sequence[str] = ()) -> list[Tip]:
    """The habits that help, best first. The player always has those that are `kept`."""
    # Where most deals cannot be won, it plays the book's.
    book = book_deals(rules, trial.grade) if trial.grade else book_deals(rules)[::2]
    numbers = count(FIRST_DEAL) if rules.has_foundations else cycle(book)
    always = [habit for habit in habits_for(rules) if habit.name in kept]
    habits, rng = [habit for habit in habits_for(rules) if habit not in always], random.Random(1)
    pairs: dict[Habit, list[tuple[bool, bool]]] = {habit: [] for habit in habits}
    for seed, number in enumerate(islice(numbers, trial.deals)):
        some = [habit for habit in habits if rng.random() < 0.5]
        halves = (some, [habit for habit in habits if habit not in some])
        start = deal(rules, number)
        one, other = (wins(start, always + h, seed, trial.most_moves, trial.undo) for h in halves)
        for habit in habits:
            pairs[habit].append((one, other) if habit in some else (other, one))

    found = []
    for habit, results in pairs.items():
        won, won_without = map(sum, zip(*results, strict=True))
        errors = (won - won_without) / math.sqrt(sum(a != b for a, b in results) or 1)
        rates = (round(games / trial.deals, 2) for games in (won, won_without))
        tip = Tip(habit.name, trial.counted, *rates)
        print(f"{rules.name}: {errors:4.1f} errors: {tip.fact}", flush=True)
        if errors >= LEAST_ERRORS:
            found.append((won - won_without, tip))
    return [tip for _, tip in sorted(found, key=lambda pair: -pair[0])]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES, help="all of them by default")
    parser.add_argument("--deals", type=int, help="in place of each game's own number")
    arguments = parser.parse_args()
    for rules in filter(book_deals, map(find_rules, arguments.games)):
        trial = trial_for(rules)
        tips = tips_for(rules, trial._replace(deals=arguments.deals or trial.deals))
        games = json.loads(TIPS_PATH.read_text(encoding="utf-8"))
        games[rules.name] = [tip._asdict() for tip in tips]
        TIPS_PATH.write_text(json.dumps(games, indent=1, sort_keys=True) + "\n", encoding="utf-8")
