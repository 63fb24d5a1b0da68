"""Plain text that the command line and both terminal tables share."""

import calendar
import textwrap
from collections.abc import Mapping, Sequence
from datetime import date

from manche.engine.rules import Rules
from manche.play import history_wording
from manche.play.daily import Calendar
from manche.play.explain import explain
from manche.play.games import tagline, title
from manche.play.habits import Habits
from manche.store.statistics import Result, Statistics, figures_of, statistics
from manche.words import Argument, Fact, Message, dates, habits, history, say, sentences

WIDTH = 78
_DAY_SIGNS = {"won": "*", "helped": "+", "late": "*~", "late-helped": "+~"}
_AT_PAR = "="
_SCORES = 15


def wrapped(text: Argument, indent: str = "", hanging: str = "") -> str:
    return textwrap.fill(
        say(text), WIDTH, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
    )


def rules_text(rules: Rules) -> str:
    lines = [wrapped(history.ABOUT(game=rules, details=tagline(rules)))]
    for heading, items in explain(rules).items():
        lines += ["", heading, *(wrapped(sentence, "  - ", "    ") for sentence in items)]
    return "\n".join(lines)


def statistics_text(games: Mapping[Rules, Statistics]) -> str:
    if not games:
        return say(history.NO_RESULTS())
    headings = (say(history.GAME()), *history_wording.figures(Statistics(), "column"))
    above, _, below = zip(*(heading.rpartition("\n") for heading in headings), strict=True)
    rows = [above, below]
    rows += [
        (title(rules, games), *history_wording.figures(games[rules]).values()) for rules in games
    ]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, figures, others)]) for name, *figures in rows
    )


def details(name: str, results: Sequence[Result]) -> Fact:
    """The figures of one game that its row in the table has no room for."""
    found = history_wording.times(figures_of(results)) | history_wording.grades(results)
    scores = [f"{result.accuracy:.0f}" for result in results if result.accuracy is not None]
    found[say(history.ACCURACIES())] = " ".join(scores[-_SCORES:]) or "-"
    figures = (history.FIGURE(name=k, value=v) for k, v in found.items() if v != "-")
    return history.ABOUT(game=name, details=sentences(*figures))


def history_text(results: Sequence[Result], found: Mapping[Rules, Habits] | None = None) -> str:
    games = statistics(results)
    paragraphs = [statistics_text(games)]
    for rules in games:
        own = [result for result in results if result.rules == rules]
        paragraphs.append(wrapped(details(title(rules, games), own), hanging="  "))
        if found and rules in found and (told := history_wording.habit_paragraphs(found[rules])):
            heading = say(habits.OF_GAME(game=title(rules, games)))
            paragraphs.append("\n".join([heading, *(wrapped(t, "  - ", "    ") for t in told)]))
    return "\n\n".join(paragraphs)


def weekdays() -> str:
    return "  ".join(say(dates.WEEKDAYS[day]()).rjust(3) for day in dates.week())


def weeks(month: date) -> list[list[date | None]]:
    found = calendar.Calendar(dates.week()[0]).monthdayscalendar(month.year, month.month)
    return [[month.replace(day=day) if day else None for day in week] for week in found]


def day_cell(shown: Calendar, day: date | None) -> str:
    sign = _DAY_SIGNS.get(history_wording.day_mark(shown, day) or "", "") if day else ""
    number = f"{_AT_PAR * (day in shown.at_par)}{day.day}" if day else ""
    return f"{number:>3}{sign:2}"


def calendar_heading(shown: Calendar, month: date, message: Message = history.MONTH) -> str:
    return say(message(month=dates.day(month), streak=shown.streak, best=shown.best_streak))


def calendar_text(shown: Calendar) -> str:
    rows = ["".join(day_cell(shown, day) for day in week).rstrip() for week in weeks(shown.month)]
    key = say(history.CALENDAR_KEY())
    return "\n".join([calendar_heading(shown, shown.month), weekdays(), *rows, key])


def calendar_words(shown: Calendar) -> str:
    """For a screen reader: no columns."""
    lines = [
        history.FIGURE(name=dates.day(day), value=won)
        for day in sorted(shown.won)
        if day.replace(day=1) == shown.month and (won := history_wording.day_won(shown, day))
    ]
    heading = calendar_heading(shown, shown.month, history.MONTH_IN_WORDS)
    return "\n".join([heading, *map(say, lines or [history.NO_DAY_WON()])])
