"""What Python would answer, written out for the page to show while Python starts."""

from datetime import date, timedelta

from manche import GAMES
from manche.coach.book import book_deals
from manche.coach.dealer import daily_deal
from manche.play.daily import month_after
from manche.web.lookups import rules_view
from manche.web.site.previews import undealt_view
from manche.web.view import deal_view

ON_A_SHELF = 8  # deals in one file, on average
MONTHS_EITHER_WAY = 24


def days() -> list[date]:
    today = date.today()
    first, end = (month_after(today, n) for n in (-MONTHS_EITHER_WAY, MONTHS_EITHER_WAY + 1))
    return [first + timedelta(n) for n in range((end - first).days)]


def openings(game: str, every: int = 1) -> dict[str, object]:
    """By file. A deal's shelf is its number modulo the count of shelves, and none is empty."""
    rules = GAMES[game]
    files: dict[str, object] = {f"rules/{game}.json": rules_view(rules)}
    numbers = book_deals(rules)[::every]
    count = len(numbers) // ON_A_SHELF
    while count and len({number % count for number in numbers}) < count:
        count -= 1
    for shelf in range(count):
        views = [undealt_view(rules, number) for number in numbers if number % count == shelf]
        files[f"deals/{game}/{shelf}.json"] = views
    months: dict[str, dict[str, object]] = {}
    for day in days() if numbers else ():
        month = months.setdefault(f"days/{game}/{day:%Y-%m}.json", {})
        month[str(day)] = deal_view(rules, daily_deal(rules, day), day)
    return files | months
