"""Adds each new built-in game to the book of winnable deals, with their grades.

    python tools/make_book.py

For each game it takes the first winnable deals from 1 up, and ranks them by difficulty. The two
ends and the middle of that ranking become the grades. A game that is in the book is left alone:
its daily deals come from there, and the ranking moves whenever the search does.
"""

import json
from collections.abc import Iterator
from itertools import count, islice

from difficulty import difficulty

from manche import GAMES, Rules, deal
from manche.coach.book import BOOK_PATH, GRADES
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
    books = json.loads(BOOK_PATH.read_text(encoding="utf-8"))
    for rules in GAMES.values():
        if rules.name not in books and not rules_obstacle(rules):
            print(f"Grading {rules.title}", flush=True)
            books[rules.name] = graded(rules)
            BOOK_PATH.write_text(json.dumps(books, indent=1) + "\n", encoding="utf-8")
