"""Statistics and the calendar in words: the part of `wording` that looks back."""

from collections.abc import Sequence
from datetime import date

from manche.coach.book import GRADES, grade_of
from manche.coach.kinds import remedy
from manche.play.daily import Calendar
from manche.play.habits import ENOUGH_GAMES, Habit, Habits
from manche.store.statistics import Result, Statistics
from manche.words import (
    Argument,
    Fact,
    Message,
    dates,
    formatted,
    games,
    habits,
    history,
    names,
    noted,
    reviews,
    say,
    sentences,
    series,
)


def figures(game: Statistics, form: str = "") -> dict[str, str]:
    return _said(
        (history.PLAYED, game.played),
        (history.WON, game.won),
        (history.HELPED, game.helped),
        (history.WIN_RATE, percentage(game.rate) if game.played else None),
        (history.STREAK, game.streak),
        (history.BEST_STREAK, game.best_streak),
        (history.BEST_TIME, None if game.best_seconds is None else clock(game.best_seconds)),
        (history.FEWEST_MOVES, game.fewest_moves),
        form=form,
    )


def times(game: Statistics) -> dict[str, str]:
    average = None if game.average_seconds is None else clock(game.average_seconds)
    return _said((history.AVERAGE_WIN, average), (history.TOTAL_TIME, clock(game.total_seconds)))


def grades(results: Sequence[Result]) -> dict[str, str]:
    """Wins, for each grade that has been played."""
    graded = [(grade_of(result.rules, result.deal), result.outcome == "won") for result in results]
    return {
        grade_label(grade): say(history.WON_OF_PLAYED(won=sum(wins), played=len(wins)))
        for grade in GRADES
        if (wins := [won for each, won in graded if each == grade])
    }


def habit(found: Habits, one: Habit) -> tuple[Fact, Fact | None, Fact]:
    """How often it was made, whether it is getting rarer, and its tip."""
    made, trend = habits.MADE[one.kind](games=one.games, count=len(found.games)), None
    if one.trend and one.trend.is_falling:
        now, later, before, earlier = one.trend
        trend = habits.RARER(now=now, count=later, before=before, earlier=earlier)
    elif one.trend and one == found.commonest[0]:  # it would be clutter to say so of each
        trend = habits.NOT_RARER()
    return made, trend, reviews.TIP(tip=remedy(one.kind))


def habits_note(found: Habits) -> Fact | None:
    """What there is to say besides the habits themselves: nothing, until there are enough games."""
    if len(found.recent) < ENOUGH_GAMES:
        return None
    if found.to_go:
        return habits.GOING_OVER(count=found.to_go)
    return None if found.commonest else habits.NONE(count=len(found.games))


def habit_paragraphs(found: Habits, cue: Message | None = None) -> list[Fact]:
    """For a terminal. `cue` says how to practise a habit, given its number."""
    named = enumerate(found.commonest, 1)
    told = [sentences(*habit(found, one), cue and cue(number=n)) for n, one in named]
    return [*told, *filter(None, [habits_note(found)])]


def grade_label(grade: str) -> str:
    return say(names.HEADING(name=games.GRADES[grade]()))


def streaks(calendar: Calendar) -> dict[str, str]:
    return _said(
        (history.DAY_STREAK, calendar.streak),
        (history.BEST_STREAK, calendar.best_streak),
        (history.DAYS_WON, len(calendar.won)),
    )


def _said(*figures: tuple[Message, Argument | None], form: str = "") -> dict[str, str]:
    return {
        formatted(label(), form): "-" if value is None else say(value) for label, value in figures
    }


def day_mark(calendar: Calendar, day: date) -> str | None:
    """A key of `day_marks`, if that day's deal has been won."""
    won = calendar.won.get(day)
    return [*history.DAY_MARKS][2 * won.late + won.helped] if won else None


def day_won(calendar: Calendar, day: date) -> Fact | None:
    """How that day's deal has been won, if it has."""
    if not (mark := day_mark(calendar, day)):
        return None
    how = history.DAY_MARKS[mark]()
    return noted(how, history.AT_PAR()) if day in calendar.at_par else how


def day_marks() -> dict[str, str]:
    return {mark: say(meaning()) for mark, meaning in history.DAY_MARKS.items()}


def day_name(day: date) -> str:
    return say(dates.day(day))


def month_name(day: date) -> str:
    return formatted(dates.day(day), "month")


def outcome(result: Result) -> str:
    helped = result.outcome == "won" and result.helped
    return say(history.OUTCOMES["helped" if helped else result.outcome]())


def length(result: Result) -> str:
    time = [] if result.seconds is None else [clock(result.seconds)]
    told = series([names.MOVES(count=result.moves), *time])
    return say(told if result.number else history.MOVES_LOST(length=told))


def percentage(share: float) -> str:
    """With decimals only where it would otherwise claim all, or none."""
    places = 0
    while 0 < share < 1 and round(100 * share, places) in (0, 100):
        places += 1
    return formatted(share, f".{places}%")


def clock(seconds: float) -> str:
    """`4:07`, or `1:04:07`."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
