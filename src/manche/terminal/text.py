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
from manche.store.statistics import Result, Statistics, figures_of, statistics
from manche.words import history, say

WIDTH = 78
WEEKDAYS = " Mo   Tu   We   Th   Fr   Sa   Su"
CALENDAR_KEY = "* won   + with help   ~ on another day"
_DAY_SIGNS = {"won": "*", "helped": "+", "late": "*~", "late-helped": "+~"}
_SCORES = 15


def wrapped(text: str, indent: str = "", hanging: str = "") -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
    )


def rules_text(rules: Rules) -> str:
    lines = [wrapped(f"{rules.title}. {tagline(rules)}")]
    for heading, sentences in explain(rules).items():
        lines += ["", heading, *(wrapped(sentence, "  - ", "    ") for sentence in sentences)]
    return "\n".join(lines)


def statistics_text(games: Mapping[Rules, Statistics]) -> str:
    if not games:
        return say(history.NO_RESULTS())
    # Headings of two words take two lines, so that the table fits 80 columns.
    headings = ("Game", *history_wording.figures(Statistics()))
    above, _, below = zip(*(name.rpartition(" ") for name in headings), strict=True)
    rows = [above, below]
    rows += [
        (title(rules, games), *history_wording.figures(games[rules]).values()) for rules in games
    ]
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, figures, others)]) for name, *figures in rows
    )


def details(results: Sequence[Result]) -> dict[str, str]:
    """The figures of one game that its row in the table has no room for."""
    found = history_wording.times(figures_of(results)) | history_wording.grades(results)
    scores = [f"{result.accuracy:.0f}" for result in results if result.accuracy is not None]
    found = {name: figure for name, figure in found.items() if figure != "-"}
    return found | ({"Accuracy, oldest first": " ".join(scores[-_SCORES:])} if scores else {})


def history_text(results: Sequence[Result]) -> str:
    games = statistics(results)
    paragraphs = [statistics_text(games)]
    for rules in games:
        figures = details([result for result in results if result.rules == rules]).items()
        listed = " ".join(f"{name}: {value}." for name, value in figures)
        paragraphs.append(wrapped(f"{title(rules, games)}. {listed}", hanging="  "))
    return "\n\n".join(paragraphs)


def weeks(month: date) -> list[list[date | None]]:
    found = calendar.monthcalendar(month.year, month.month)
    return [[month.replace(day=day) if day else None for day in week] for week in found]


def day_cell(shown: Calendar, day: date | None) -> str:
    sign = _DAY_SIGNS.get(history_wording.day_mark(shown, day) or "", "") if day else ""
    return f"{day.day if day else '':>3}{sign:2}"


def calendar_heading(shown: Calendar, month: date) -> str:
    streaks = f"Day streak {shown.streak}, best {shown.best_streak}"
    return f"{history_wording.month_name(month)}. {streaks}"


def calendar_text(shown: Calendar) -> str:
    rows = ["".join(day_cell(shown, day) for day in week).rstrip() for week in weeks(shown.month)]
    return "\n".join([calendar_heading(shown, shown.month), WEEKDAYS, *rows, CALENDAR_KEY])


def calendar_words(shown: Calendar) -> str:
    """For a screen reader: no columns."""
    days = (day for week in weeks(shown.month) for day in week if day)
    marks = ((day, history_wording.day_mark(shown, day)) for day in days)
    lines = [
        f"{history_wording.day_name(day)}: {history_wording.day_marks()[mark]}."
        for day, mark in marks
        if mark
    ]
    return "\n".join([f"{calendar_heading(shown, shown.month)}.", *(lines or ["No day won."])])
