"""The lessons, written out for the page to play back while Python is on its way."""

from manche import GAMES
from manche.play.lessons import has_lesson
from manche.web.lessons import lesson_view


def lessons() -> dict[str, object]:
    """By file, in the current language."""
    games = filter(has_lesson, GAMES.values())
    return {f"lesson/{game.name}.json": lesson_view(game) for game in games}
