"""The calendar of a game's daily deals."""

from datetime import date

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from manche.play import daily, history, history_wording
from manche.play.games import title
from manche.play.table import Table
from manche.terminal.app.dialogs import CLOSE, Dialog
from manche.terminal.app.keys import cue
from manche.terminal.text import calendar_heading, day_cell, weekdays, weeks
from manche.words import dates, labelled, say, screen
from manche.words.history import CALENDAR_KEY

_DAYS = {"left": -1, "right": 1, "up": -7, "down": 7}
_MONTHS = {"pageup": -1, "pagedown": 1}
_STYLES = {"won": "bold $success", "helped": "$success", "late": "$hint", "late-helped": "$hint"}


class CalendarDialog(Dialog[date]):
    """Gives the day to play."""

    cues = (cue("←→↑↓", "day"), cue("Enter", "play"), CLOSE)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.heading = screen.DAILY_DEALS(game=title(table.game.rules))
        self._calendar = history.calendar(table, table.game.rules)
        self._day = self._calendar.today
        self._month = Static()

    def body(self) -> ComposeResult:
        self._draw()
        yield self._month

    def pressed(self, key: str) -> None:
        if key == "enter":
            self.close(self._day)
        day = self._day + _DAYS.get(key, 0) * daily.DAY
        day = daily.month_after(day, _MONTHS[key]) if key in _MONTHS else day
        self._day = min(day, self._calendar.today)
        self._draw()

    def _draw(self) -> None:
        calendar, chosen = self._calendar, self._day
        lines = [Content.styled(calendar_heading(calendar, chosen), "bold"), Content(weekdays())]
        for week in weeks(chosen):
            lines.append(Content.assemble(*map(self._cell, week)))
        said = history_wording.day_won(calendar, chosen) or screen.NOT_WON_YET()
        lines.append(Content(say(labelled(dates.day(chosen), said))))
        self._month.update(Content("\n").join([*lines, Content.styled(say(CALENDAR_KEY()), "dim")]))

    def _cell(self, day: date | None) -> tuple[str, str]:
        if day is None or day > self._calendar.today:
            return day_cell(self._calendar, day), "dim"
        style = _STYLES.get(history_wording.day_mark(self._calendar, day) or "", "")
        return day_cell(self._calendar, day), style + " reverse" * (day == self._day)
