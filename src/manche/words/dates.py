"""Days and months."""

from datetime import date

from manche.words.facts import Fact, message_in
from manche.words.language import current_locale

_MONTHS = (
    message_in("month", "January"),
    message_in("month", "February"),
    message_in("month", "March"),
    message_in("month", "April"),
    message_in("month", "May"),
    message_in("month", "June"),
    message_in("month", "July"),
    message_in("month", "August"),
    message_in("month", "September"),
    message_in("month", "October"),
    message_in("month", "November"),
    message_in("month", "December"),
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
# Translators: The part from |US= on is for one region, and you may leave it out.
_DAY = message_in(
    "date",
    "{day} {month} {year} |month={month} {year} |US={month} {day}, {year} |month={month} {year}",
)
# Regions whose week starts on Friday, Saturday or Sunday, by Unicode's CLDR.
_WEEK_STARTS = {
    4: "MV",
    5: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    6: """AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO
        MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW""",
}


def day(when: date) -> Fact:
    """`5 March 2026`. Its form `month` is `March 2026`."""
    return _DAY(day=when.day, month=_MONTHS[when.month - 1](), year=str(when.year))


def week() -> list[int]:
    """Its days in the order of the player's calendar, counting Monday as 0."""
    _, region = current_locale()
    first = next((day for day, regions in _WEEK_STARTS.items() if region in regions.split()), 0)
    return [(first + n) % 7 for n in range(7)]
