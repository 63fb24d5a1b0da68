"""Writes the book of winnable deals, with their grades.

    python tools/make_book.py [GAME ...]

For each game it takes the first winnable deals from 1 up, and ranks them by difficulty. The two
ends and the middle of that ranking become the grades.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count, islice

from difficulty import difficulty

from manche import GAMES, Rules, deal
from manche.coach.book import BOOK_PATH, GRADES
from manche.engine.rules import find_rules
from manche.solver.batch import verdicts
from manche.solver.counting import rules_obstacle

RANKED = 1500
EACH_GRADE = 200


def winnable_deals(rules: Rules) -> Iterator[int]:
    for first in count(1, 500):
        numbers = range(first, first + 500)
        for number, verdict in zip(numbers, verdicts(rules, numbers, 1), strict=True):
            if verdict == "winnable":
                yield number


def graded(rules: Rules) -> dict[str, str]:
    ranked = sorted(islice(winnable_deals(rules), RANKED), key=lambda n: difficulty(deal(rules, n)))
    book = {}
    for step, grade in enumerate(GRADES):
        first = step * (RANKED - EACH_GRADE) // 2
        book[grade] = " ".join(map(str, sorted(ranked[first : first + EACH_GRADE])))
    return book


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES, help="all of them by default")
    for rules in map(find_rules, parser.parse_args().games):
        if not rules_obstacle(rules):
            print(f"Grading {rules.title}", flush=True)
            book = graded(rules)
            books = json.loads(BOOK_PATH.read_text(encoding="utf-8")) | {rules.name: book}
            BOOK_PATH.write_text(json.dumps(books, indent=1) + "\n", encoding="utf-8")
