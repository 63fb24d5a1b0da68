"""Choosing the deal for a new game."""

import random
import time
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal, get_args

from manche.coach.book import GRADES, book_deals, grade_of
from manche.engine.deals import deal
from manche.engine.errors import MancheError
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.solver.budget import Budget, Cancelled, never
from manche.solver.counting import obstacle, rules_obstacle
from manche.solver.solve import search
from manche.words import Fact, verdicts

Kind = Literal["winnable", "any", "easy", "medium", "hard"]
WISHES: tuple[Kind, ...] = get_args(Kind)
Wish = Kind | date  # a date asks for the deal of that day

_HIGHEST_RANDOM_DEAL = 10**9 - 1  # short enough to read out
_SEARCH_SECONDS = 8.0
_NODES_A_DEAL = 200_000
_MOST_DEALT_WON = 100  # deals already won are skipped, but some house rules have no others
_WARNING_NODES = 500_000


@dataclass(frozen=True, slots=True)
class Choice:
    number: int
    note: Fact | None = None  # for the player, when the wish could not be met


def daily_deal(rules: Rules, day: date) -> int | None:
    """It never changes. A game without a book has its deal found by `choose_by_search`."""
    book = book_deals(rules)
    # The stride is a prime larger than any book, so every deal has its day before one repeats.
    return book[day.toordinal() * 7919 % len(book)] if book else None


def choose_at_once(rules: Rules, wish: Wish, played: Collection[int | None] = ()) -> Choice | None:
    """A deal that needs no search, or None. The book's deals are not repeated while others last."""
    if wish == "any" or rules_obstacle(rules):
        return Choice(next(_candidates(wish)))
    if isinstance(wish, date):
        return Choice(number) if (number := daily_deal(rules, wish)) else None
    if wish in GRADES:
        graded = book_deals(rules, wish)
        if not graded:
            raise MancheError(verdicts.NO_GRADES(game=rules))
        return Choice(random.choice([n for n in graded if n not in played] or graded))
    fresh = [number for number in book_deals(rules) if number not in played]
    return Choice(random.choice(fresh)) if fresh else None


def choose_by_search(rules: Rules, wish: Wish, cancelled: Cancelled = never) -> Choice:
    """Tries deals for a bounded time. Each has a budget in nodes, so daily deals agree."""
    deadline = time.monotonic() + _SEARCH_SECONDS
    candidates = _candidates(wish)
    undecided, dealt_won = None, 0
    while True:
        number = next(candidates)
        start = deal(rules, number)
        if start.status == "won" and (dealt_won := dealt_won + 1) < _MOST_DEALT_WON:
            continue
        budget = Budget(nodes=_NODES_A_DEAL, cancelled=cancelled)
        verdict = search(start, budget, polish=False).verdict
        if verdict == "winnable":
            return Choice(number)
        if verdict == "unknown":
            undecided = undecided or number
        if cancelled() or time.monotonic() > deadline:
            break
    if book := book_deals(rules):
        return Choice(random.choice(book))
    note = verdicts.DEALT_UNDECIDED() if undecided else verdicts.DEALT_LOST()
    return Choice(undecided or number, note)


def _candidates(wish: Wish) -> Iterator[int]:
    fraction = random.Random(wish.toordinal() if isinstance(wish, date) else None).random
    while True:
        yield 1 + int(fraction() * _HIGHEST_RANDOM_DEAL)


def quick_warning(start: Position, number: int | None) -> tuple[bool, Fact | None]:
    """Whether the book or plain counting settles the deal, and the warning if it is lost."""
    if grade_of(start.rules, number):
        return True, None
    proof = obstacle(start)
    return (True, verdicts.DEAL_LOST(reason=proof.fact)) if proof else (False, None)


def deal_warning(start: Position, cancelled: Cancelled = never) -> Fact | None:
    solution = search(start, Budget(nodes=_WARNING_NODES, cancelled=cancelled), polish=False)
    return verdicts.DEAL_LOST(reason=solution.fact) if solution.verdict == "unwinnable" else None
