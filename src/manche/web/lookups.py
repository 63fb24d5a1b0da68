"""What the page can read. None of it changes anything."""

import base64
from functools import lru_cache

from manche.play import gestures, history, history_wording, wording
from manche.play.daily import DAY, month_after
from manche.play.explain import explain
from manche.play.games import games_on_offer, tagline
from manche.play.opening import past_game
from manche.play.table import Table
from manche.records.limits import MOST_BYTES
from manche.records.record import Record, write_record
from manche.store.database import SET_ASIDE
from manche.store.game import Game
from manche.store.rows import deal_text
from manche.store.statistics import Result, figures_of, results_among
from manche.web.actions import Request, saved_game
from manche.web.fields import Fields, Json, game_key
from manche.web.links import fragment
from manche.web.pictures import pictures
from manche.web.view import board_view
from manche.words import history as history_words
from manche.words import say

PAGE_OF_RESULTS = 50
# Kept for the record last asked about, which a timeline steps through.
_positions = lru_cache(maxsize=1)(Record.positions)


def games(table: Table, fields: Fields) -> Json:
    entries = [
        {
            "game": game_key(entry.rules),
            "title": entry.title,
            "family": entry.family,
            "tagline": tagline(entry.rules),
            "warning": entry.warning,
            "deals": entry.deals,
            "movesMade": entry.moves_made,
        }
        for entry in games_on_offer(table, fields.rules if fields.optional("game", str) else None)
    ]
    return {"entries": entries}


def rules(_: Table, fields: Fields) -> Json:
    game = fields.rules
    return {"tagline": tagline(game), "sections": explain(game), "pictures": pictures(game)}


def results(table: Table, fields: Fields) -> Json:
    """A game's figures, its latest results, and a page of its past games after `skip` of them."""
    past = table.past_games(fields.rules)
    found = results_among(past)
    figures = figures_of(found)
    return {
        "figures": history_wording.figures(figures),
        "details": history_wording.times(figures) | history_wording.grades(found),
        "nothing": say(history_words.NO_RESULTS()),
        "results": [*map(_past_view, found[::-1][:PAGE_OF_RESULTS])],
        "listed": len(past),
        "past": [*map(_past_view, past[fields.count("skip") :][:PAGE_OF_RESULTS])],
    }


def _past_view(past: Result) -> Json:
    shown = ("outcome", "helped", "moves", "ended", "accuracy", "unfinished")
    return {name: getattr(past, name) for name in shown} | {
        "id": str(past.number) if past.number else None,
        "deal": deal_text(past.deal),
        "heading": history_wording.outcome(past),
        "name": wording.past_deal(past),
        "length": history_wording.length(past),
    }


def calendar(table: Table, fields: Fields) -> Json:
    shown = history.calendar(table, fields.rules, fields.optional("month", str))
    first, after = shown.month, month_after(shown.month, 1)
    return {
        "name": history_wording.month_name(first),
        "earlier": str(month_after(first, -1)),
        "later": str(after) if after <= shown.today else None,
        "today": str(shown.today),
        "weekday": first.weekday(),
        "days": [
            {"date": str(day), "name": history_wording.day_name(day)}
            | {"mark": history_wording.day_mark(shown, day)}
            for day in (first + n * DAY for n in range((after - first).days))
        ],
        "marks": history_wording.day_marks(),
        "figures": history_wording.streaks(shown),
    }


def record(table: Table, fields: Fields) -> Json:
    played = (game := _game(table, fields)).record()
    about = {"fragment": fragment(played), "mostBytes": MOST_BYTES, "name": wording.file_name(game)}
    return {"text": write_record(played)} | about


def frame(table: Table, fields: Fields) -> Json:
    """The board after `at` moves, and where a rewind to there would land."""
    game = _game(table, fields)
    played, at = game.record(), min(fields.count("at"), game.move_count)
    landing = game.landing(at)
    if at == 0:
        return {"board": board_view(played.start), "words": "The deal", "landing": 0}
    before, move = _positions(played)[at - 1], played.moves[at - 1]
    words = wording.made(before, move)
    return {"board": board_view(before, [move]), "words": words, "landing": landing}


def unseen(table: Table, fields: Fields) -> Json:
    """After `at` moves."""
    played = _game(table, fields).record()
    cards = gestures.unseen(_positions(played)[min(fields.count("at"), len(played.moves))])
    return {"heading": wording.unseen_heading(len(cards)), "cards": [*map(str, cards)]}


def set_aside(table: Table, fields: Fields) -> Json:
    """The names of the damaged stores, and the bytes of the one with that `name`."""
    paths = {path.name: path for path in sorted(table.store.folder.glob(SET_ASIDE.format("*")))}
    asked = paths.get(fields.optional("name", str) or "")
    return {"names": [*paths], "data": asked and base64.b64encode(asked.read_bytes()).decode()}


def _game(table: Table, fields: Fields) -> Game:
    """A `past` game, or else the one in progress."""
    return saved_game(table, fields) if fields.past is None else past_game(table, fields.past)


_OWN = (games, rules, results, calendar, record, frame, unseen, set_aside)
LOOKUPS: dict[str, Request] = {lookup.__name__: lookup for lookup in _OWN}
LOOKUPS["switches"] = lambda _table, _fields: {"switches": wording.switches(on_page=True)}
