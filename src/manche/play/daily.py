"""The deal of the day: which day a game is for, and the calendar of those won."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from manche.coach.book import Grade, grade_of
from manche.coach.dealer import WISHES, Wish, daily_deal
from manche.engine.deals import read_deal_number
from manche.engine.errors import NotationError, quoted, suggestion
from manche.engine.rules import Rules
from manche.engine.typography import typewritten
from manche.play.par import is_at_par
from manche.store.statistics import Result
from manche.words import playing

DAY = timedelta(days=1)
DAYS_AGO = {"daily": 0, "today": 0, "yesterday": 1}
WORDS = tuple(dict.fromkeys((*WISHES, *DAYS_AGO)))
_DATE = re.compile(r"(\d{4})[-/](\d\d?)(?:[-/](\d\d?))?", re.ASCII)


@dataclass(frozen=True)
class Calendar:
    rules: Rules
    month: date  # its first day
    today: date
    won: dict[date, Result]  # the best win of each day's deal
    streak: int
    best_streak: int
    at_par: set[date]  # by any of that day's wins


def read_deal(text: str, today: date) -> int | Wish:
    """A deal as it is typed: a number, a kind of deal such as `easy`, or a day."""
    word = typewritten(text).strip().lower()
    if word in DAYS_AGO:
        return today - DAYS_AGO[word] * DAY
    if (parts := _DATE.fullmatch(word)) and parts[3]:
        return read_day(word)
    if not word.isalpha():
        return read_deal_number(text)
    if wish := next((wish for wish in WISHES if wish == word), None):
        return wish
    raise NotationError(playing.NOT_A_DEAL(text=quoted(text), advice=suggestion(word, WORDS)))


def read_day(text: str) -> date:
    """`2026-12-24`, or `2026-12` for the month's first day."""
    parts = _DATE.fullmatch(text)
    try:
        if parts and 2000 <= int(parts[1]) < 3000:
            return date(int(parts[1]), int(parts[2]), int(parts[3] or 1))
    except ValueError:
        pass
    raise NotationError(playing.NOT_A_DATE(text=quoted(text)))


def day_of(rules: Rules, number: int | None, today: date) -> date | None:
    """Today's deal is the daily however it was reached, as by a friend's link."""
    return today if number is not None and daily_deal(rules, today) == number else None


def grade_of_day(rules: Rules, day: date) -> Grade | None:
    return grade_of(rules, daily_deal(rules, day))


def is_late(day: date, today: date) -> bool:
    """A friend further east may send a deal a day early, and that is in time."""
    return not 0 <= (day - today).days <= 1


def calendar(
    rules: Rules, results: Iterable[Result], today: date, month: date | None = None
) -> Calendar:
    """Only days that were won in time make a streak, which lasts until today has been missed."""
    # A deal that was won a day early counts once its day has come.
    wins = [each for each in results if each.outcome == "won" and each.day and each.day <= today]
    wins.sort(key=lambda result: (result.late, result.helped), reverse=True)
    won = {result.day: result for result in wins if result.day}
    runs: dict[date, int] = {}
    for day in sorted(day for day, result in won.items() if not result.late):
        runs[day] = runs.get(day - DAY, 0) + 1
    streak = runs.get(today) or runs.get(today - DAY, 0)
    first = (month or today).replace(day=1)
    at_par = {result.day for result in wins if result.day and is_at_par(result)}
    return Calendar(rules, first, today, won, streak, max(runs.values(), default=0), at_par)


def month_after(month: date, months: int) -> date:
    year, index = divmod(month.year * 12 + month.month - 1 + months, 12)
    return date(min(max(year, 2000), 9999), index + 1, 1)
