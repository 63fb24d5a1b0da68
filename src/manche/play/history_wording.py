"""Statistics and the calendar in words: the part of `wording` that looks back."""

from collections.abc import Sequence
from datetime import date

from manche.coach.book import GRADES, grade_of
from manche.engine.errors import counted
from manche.play.daily import Calendar
from manche.store.statistics import Result, Statistics

NO_RESULTS = "No results yet. A game counts once it is won or given up."
# Each mark of the calendar, in words.
DAY_MARKS = {
    "won": "Won",
    "helped": "Won with help",
    "late": "Won on another day",
    "late-helped": "Won on another day, with help",
}


def figures(game: Statistics) -> dict[str, str]:
    return {
        "Played": str(game.played),
        "Won": str(game.won),
        "With help": str(game.helped),
        "Win rate": percentage(game.rate) if game.played else "-",
        "Streak": str(game.streak),
        "Best streak": str(game.best_streak),
        "Best time": "-" if game.best_seconds is None else clock(game.best_seconds),
        "Fewest moves": "-" if game.fewest_moves is None else str(game.fewest_moves),
    }


def times(game: Statistics) -> dict[str, str]:
    average = "-" if game.average_seconds is None else clock(game.average_seconds)
    return {"Average win": average, "Total time": clock(game.total_seconds)}


def grades(results: Sequence[Result]) -> dict[str, str]:
    """Wins, for each grade that has been played."""
    graded = [(grade_of(result.rules, result.deal), result.outcome == "won") for result in results]
    wins = {grade: [won for each, won in graded if each == grade] for grade in GRADES}
    return {grade.title(): f"{sum(won)} of {len(won)}" for grade, won in wins.items() if won}


def streaks(calendar: Calendar) -> dict[str, str]:
    counts = calendar.streak, calendar.best_streak, len(calendar.won)
    return dict(zip(("Day streak", "Best streak", "Days won"), map(str, counts), strict=True))


def day_mark(calendar: Calendar, day: date) -> str | None:
    if (won := calendar.won.get(day)) is None:
        return None
    return [*DAY_MARKS][2 * won.late + won.helped]


def day_name(day: date) -> str:
    return f"{day.day} {month_name(day)}"


def month_name(day: date) -> str:
    """Python leaves the locale at C, so this is English like all the rest."""
    return f"{day:%B} {day.year}"


def outcome(result: Result) -> str:
    won = "Won" + " with help" * result.helped
    others = {"playing": "In progress", "opened": "Opened record", "parted": "Another line"}
    return ({"won": won, "lost": "Lost", "shown": "Shown"} | others)[result.outcome]


def length(result: Result) -> str:
    time = "" if result.seconds is None else f", {clock(result.seconds)}"
    return counted(result.moves, "move") + time + " (moves lost to damage)" * (not result.number)


def percentage(share: float) -> str:
    """With decimals only where it would otherwise claim all, or none."""
    places = 0
    while 0 < share < 1 and round(100 * share, places) in (0, 100):
        places += 1
    return f"{share:.{places}%}"


def clock(seconds: float) -> str:
    """`4:07`, or `1:04:07`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
