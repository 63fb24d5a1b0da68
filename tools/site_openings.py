"""What Python would answer, written out for the page to show while Python starts."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from manche import GAMES
from manche.coach.book import book_deals, grade_of
from manche.coach.dealer import daily_deal
from manche.play.analysis import AtOnce
from manche.play.daily import month_after
from manche.play.games import games_on_offer
from manche.play.next_deal import FIRST_GRADE
from manche.play.table import Table
from manche.store.store import Store
from manche.web.lookups import games_view
from manche.web.site.previews import undealt_view
from manche.web.view import deal_view
from manche.words import speaking

ON_A_SHELF = 8  # deals in one file, on average
MONTHS_EITHER_WAY = 24


def days() -> list[date]:
    today = date.today()
    first, end = (month_after(today, n) for n in (-MONTHS_EITHER_WAY, MONTHS_EITHER_WAY + 1))
    return [first + timedelta(n) for n in range((end - first).days)]


def openings(game: str, every: int = 1) -> dict[str, Any]:
    """By file, in English. A deal's shelf is its number modulo the count of shelves."""
    rules = GAMES[game]
    numbers = book_deals(rules)[::every]
    count = len(numbers) // ON_A_SHELF
    first = [number for number in numbers if grade_of(rules, number) == FIRST_GRADE]
    while count and len({number % count for number in first}) < count:
        count -= 1  # so that each has a deal for a first visit
    files: dict[str, Any] = {}
    with speaking(["en"]):
        for shelf in range(count):
            views = [undealt_view(rules, number) for number in numbers if number % count == shelf]
            files[f"deals/{game}/{shelf}.json"] = views
        for day in days() if numbers else ():
            month = files.setdefault(f"days/{game}/{day:%Y-%m}.json", {})
            month[str(day)] = deal_view(rules, daily_deal(rules, day), day)
    return files


def first_games() -> dict[str, Any]:
    """The choice of games with nothing saved, and for any day, so with no grade for its deal."""
    with TemporaryDirectory() as folder, Table(Store(Path(folder)), AtOnce()) as table:
        return games_view(replace(entry, daily_grade=None) for entry in games_on_offer(table))


def phrase_books(game: str, files: dict[str, Any], languages: list[str]) -> dict[str, Any]:
    """For each language, its words for each English text in a game's `openings`.

    The openings take 20 MB, and say the same few thousand things, so all languages share them.
    """
    rules = GAMES[game]
    books: dict[str, dict[str, str]] = {language: {} for language in languages}
    seen: set[str] = set()
    for file in files.values():
        for view in file.values() if isinstance(file, dict) else file:
            english = _texts(view)
            for language, book in () if seen.issuperset(english) else books.items():
                number, day = int(view["deal"]), view["day"] and date.fromisoformat(view["day"])
                with speaking([language]):
                    said = deal_view(rules, number, day) if day else undealt_view(rules, number)
                book |= {a: b for a, b in zip(english, _texts(said), strict=True) if a != b}
            seen.update(english)
    return books


def _texts(view: dict[str, Any]) -> list[str]:
    """As site/built.js looks them up: in a view's own fields, `#` stands for the deal's number."""
    own = {name: value for name, value in view.items() if name not in ("id", "revision")}
    return [
        text.replace(view["deal"], "#") if isinstance(value, str) else text
        for value in own.values()
        for text in _strings(value)
    ]


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
