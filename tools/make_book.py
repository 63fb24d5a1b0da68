"""Writes the book of winnable deals, with their grades.

    python tools/make_book.py

For each game it takes the first winnable deals from 1 up, and ranks them by how often a fallible
player loses them. The two ends and the middle of that ranking become the grades.
"""

import json
import random
from collections.abc import Iterator
from itertools import count, islice

import numpy as np

from manche import GAMES, Position, Rules, deal
from manche.coach.book import BOOK_PATH, GRADES
from manche.solver.batch import verdicts
from manche.solver.counting import rules_obstacle
from manche.solver.kernel.layout import WON
from manche.solver.plans import Plan, costs_for
from manche.solver.workspace import SMALL, Workspace

RANKED = 1500
EACH_GRADE = 200
PLAYERS = 32
MOST_WEIGHED = 5000
WAYWARDNESS = 1.0  # the spread of the logarithm of a player's error in each cost


def winnable_deals(rules: Rules) -> Iterator[int]:
    for first in count(1, 500):
        numbers = range(first, first + 500)
        for number, verdict in zip(numbers, verdicts(rules, numbers, 1), strict=True):
            if verdict == "winnable":
                yield number


def fallible_players(rules: Rules) -> list[Plan]:
    """Each has its own wrong idea of what counts.

    Where there is a stock, it never looks at it, and plans little: a move ahead where runs move,
    and a few where they must be moved card by card. Where every card is in
    view it may take moves back, until it has weighed `MOST_WEIGHED` of them.
    """
    rng = random.Random(1)
    return [
        Plan(
            {k: round(cost * rng.lognormvariate(0, WAYWARDNESS)) for k, cost in costs.items()},
            width=1 if rules.wastes else 0,
            patience=1 if rules.move_runs else 16,
        )
        for costs in [costs_for(rules)] * PLAYERS
    ]


def difficulty(position: Position, players: list[Plan], workspace: Workspace) -> tuple[int, int]:
    """How many of the players lose; then, to part equals, how many moves they had to weigh."""
    losses = weighed = 0
    for player in players:
        workspace.start(position, player)
        outcome, nodes = workspace.advance(MOST_WEIGHED)
        losses += outcome != WON
        weighed += nodes
    return losses, weighed


def graded(rules: Rules) -> dict[str, str]:
    workspace, players = Workspace(SMALL), fallible_players(rules)
    measured = sorted(
        (difficulty(deal(rules, number), players, workspace), number)
        for number in islice(winnable_deals(rules), RANKED)
    )
    book = {}
    for step, grade in enumerate(GRADES):
        first = step * (RANKED - EACH_GRADE) // 2
        chosen = measured[first : first + EACH_GRADE]
        book[grade] = " ".join(map(str, sorted(number for _, number in chosen)))
        lost, weighed = np.mean([measure for measure, _ in chosen], axis=0) / PLAYERS
        print(
            f"{rules.name:15} {grade:7} {lost:4.0%} lost, {weighed:5.0f} moves weighed", flush=True
        )
    return book


if __name__ == "__main__":
    books = {name: graded(rules) for name, rules in GAMES.items() if not rules_obstacle(rules)}
    BOOK_PATH.write_text(json.dumps(books, indent=1) + "\n", encoding="utf-8")
