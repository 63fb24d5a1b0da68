"""Days and months."""

from datetime import date

from manche.words.facts import Fact, message_in

_MONTHS = (
    message_in("month", "January |short=Jan"),
    message_in("month", "February |short=Feb"),
    message_in("month", "March |short=Mar"),
    message_in("month", "April |short=Apr"),
    message_in("month", "May |short=May"),
    message_in("month", "June |short=Jun"),
    message_in("month", "July |short=Jul"),
    message_in("month", "August |short=Aug"),
    message_in("month", "September |short=Sep"),
    message_in("month", "October |short=Oct"),
    message_in("month", "November |short=Nov"),
    message_in("month", "December |short=Dec"),
)
WEEKDAYS = (
    # Translators: The days of the week, from Monday, in two or three letters.
    message_in("weekday", "Mo"),
    message_in("weekday", "Tu"),
    message_in("weekday", "We"),
    message_in("weekday", "Th"),
    message_in("weekday", "Fr"),
    message_in("weekday", "Sa"),
    message_in("weekday", "Su"),
)
_DAY = message_in(
    "date", "{day} {month} {year} |short={day} {month:short} {year} |month={month} {year}"
)


def month(number: int) -> Fact:
    return _MONTHS[number - 1]()


def day(when: date) -> Fact:
    """`5 March 2026`. Its form `short` is `5 Mar 2026`, and `month` is `March 2026`."""
    return _DAY(day=when.day, month=month(when.month), year=str(when.year))
