"""What the page can read. None of it changes anything."""

import base64
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from manche.engine.rules import Rules
from manche.play import history, history_wording, lessons, wording
from manche.play.daily import DAY, Calendar, month_after
from manche.play.explain import explain
from manche.play.games import Deal, GameOnOffer, duration, games_on_offer, tagline, title
from manche.play.opening import past_game
from manche.play.table import Table
from manche.records.limits import MOST_BYTES
from manche.records.record import Record, write_record
from manche.store.database import SET_ASIDE
from manche.store.game import Game
from manche.store.statistics import figures_of, results_among
from manche.web.actions import named, saved_game
from manche.web.fields import Fields, Json, game_key
from manche.web.labels import page_labels
from manche.web.lessons import lesson_view
from manche.web.links import fragment
from manche.web.pictures import pictures
from manche.web.view import board_view, graded, past_view, wastes_view
from manche.words import dates, page, reviews, say, series

PAGE_OF_RESULTS = 50
# Kept for the record last asked about, which a timeline steps through.
_positions = lru_cache(maxsize=1)(Record.positions)


def games(table: Table, fields: Fields) -> Json:
    shown = fields.rules if fields.optional("game", str) else None
    return games_view(games_on_offer(table, shown))


def games_view(on_offer: Iterable[GameOnOffer]) -> Json:
    entries = [
        {
            "game": game_key(entry.rules),
            "title": entry.title,
            "family": entry.family,
            "tagline": tagline(entry.rules),
            "duration": duration(entry.rules),
            "warning": entry.warning,
            "hasLesson": lessons.has_lesson(entry.rules),
            "deals": {deal: _offer(entry, deal) for deal in entry.deals},
        }
        for entry in on_offer
    ]
    return {"entries": entries}


def _offer(entry: GameOnOffer, deal: Deal) -> str:
    if deal == "continue":
        return say(page.CONTINUE(count=entry.moves_made))
    if deal == "daily":
        return say(graded(page.OFFERS[deal](), entry.daily_grade) or "")
    return say(page.DEAL_GAME(title=entry.title) if deal == "new" else page.OFFERS[deal]())


def rules(table: Table, fields: Fields) -> Json:
    return rules_view(fields.rules, lessons.is_newcomer(table, fields.rules))


def lesson(_: Table, fields: Fields) -> Json:
    return lesson_view(fields.rules)


def rules_view(game: Rules, newcomer: bool = True) -> Json:
    sections = explain(game)
    about = {
        "game": game_key(game),
        "title": title(game),
        "tagline": tagline(game),
        "hasLesson": lessons.has_lesson(game),
        "newcomer": newcomer,
        "goal": next(iter(sections.values()))[0],
    }
    return about | {"sections": sections, "pictures": pictures(game)}


def results(table: Table, fields: Fields) -> Json:
    """A game's figures, its latest results, and a page of its past games after `skip` of them."""
    past = table.past_games(fields.rules)
    found = results_among(past)
    figures, recent = figures_of(found), found[::-1][:PAGE_OF_RESULTS]
    wins = sum(result.outcome == "won" for result in recent)
    measured = [round(each.accuracy) for each in recent[::-1] if each.accuracy is not None]
    accuracy = page.ACCURACY_CHART(figures=series(measured)) if measured else page.NO_ACCURACY()
    return {
        "figures": history_wording.figures(figures),
        "details": history_wording.times(figures) | history_wording.grades(found),
        "results": [*map(past_view, recent)],
        "movesLabel": say(page.MOVES_CHART(count=len(recent), won=wins)),
        "accuracyLabel": say(accuracy),
        "listed": len(past),
        "past": [*map(past_view, past[fields.count("skip") :][:PAGE_OF_RESULTS])],
    }


def calendar(table: Table, fields: Fields) -> Json:
    shown = history.calendar(table, fields.rules, fields.optional("month", str))
    first, after = shown.month, month_after(shown.month, 1)
    return {
        "name": history_wording.month_name(first),
        "earlier": str(month_after(first, -1)),
        "later": str(after) if after <= shown.today else None,
        "today": str(shown.today),
        "week": dates.week(),
        "weekday": first.weekday(),
        "days": [_day_view(shown, first + n * DAY) for n in range((after - first).days)],
        "marks": history_wording.day_marks(),
        "figures": history_wording.streaks(shown),
    }


def _day_view(shown: Calendar, day: date) -> Json:
    mark = history_wording.day_mark(shown, day)
    won = history_wording.day_won(shown, day) or page.NOT_WON()
    label = page.CALENDAR_DAY(day=history_wording.day_name(day), mark=won)
    return {"date": str(day), "label": say(label), "mark": mark, "atPar": day in shown.at_par}


def record(table: Table, fields: Fields) -> Json:
    played = (game := _game(table, fields)).record()
    about = {"fragment": fragment(played), "mostBytes": MOST_BYTES, "name": wording.file_name(game)}
    return about | {"text": write_record(played), "tooLarge": say(page.TOO_LARGE(count=MOST_BYTES))}


def frame(table: Table, fields: Fields) -> Json:
    """The board after `at` moves, and where a rewind to there would land."""
    game = _game(table, fields)
    played, at = game.record(), min(fields.count("at"), game.move_count)
    landing = game.landing(at)
    if at == 0:
        return {"board": board_view(played.start), "said": say(reviews.THE_DEAL()), "landing": 0}
    before, move = _positions(played)[at - 1], played.moves[at - 1]
    said = page.MOMENT(number=at, total=game.move_count, move=wording.made(before, move))
    return {"board": board_view(before, [move]), "said": say(said), "landing": landing}


def wastes(table: Table, fields: Fields) -> Json:
    """After `at` moves."""
    played = _game(table, fields).record()
    return wastes_view(_positions(played)[min(fields.count("at"), len(played.moves))])


def set_aside(table: Table, fields: Fields) -> Json:
    """The damaged stores and the backups from before resets, and the bytes of one `name`."""
    kinds = (SET_ASIDE.format("*"), history.BEFORE_RESET.format("*"))
    paths = {path.name: path for kind in kinds for path in sorted(table.store.folder.glob(kind))}
    asked = paths.get(fields.optional("name", str) or "")
    return {"names": [*paths], "data": asked and base64.b64encode(asked.read_bytes()).decode()}


def _game(table: Table, fields: Fields) -> Game:
    """A `past` game, or else the one in progress."""
    return saved_game(table, fields) if fields.past is None else past_game(table, fields.past)


LOOKUPS = named(games, rules, lesson, results, calendar, record, frame, wastes, set_aside)
LOOKUPS["labels"] = lambda _table, _fields: page_labels()
