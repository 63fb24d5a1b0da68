"""What the page can read. None of it changes anything."""

from functools import lru_cache

from manche.play import gestures, history, history_wording, wording
from manche.play.catalogue import catalogue, tagline
from manche.play.daily import DAY, month_after
from manche.play.explain import explain
from manche.play.reviewing import record_of
from manche.play.steps import Step
from manche.play.table import Table
from manche.records.limits import MOST_BYTES
from manche.records.record import Record, write_record
from manche.store.rows import deal_text
from manche.store.statistics import figures_of
from manche.web.actions import Request, saved_game
from manche.web.fields import Fields, Json, game_key
from manche.web.links import fragment
from manche.web.pictures import pictures
from manche.web.view import board_view

PAGE_OF_RESULTS = 50
# Kept for the record last asked about, which a timeline steps through.
_positions = lru_cache(maxsize=1)(Record.positions)


def games(table: Table, _: Fields) -> Json:
    entries = [
        {
            "game": game_key(entry.rules),
            "title": entry.title,
            "family": entry.family,
            "tagline": tagline(entry.rules),
            "warning": entry.warning,
            "grades": entry.grades,
            "movesMade": entry.moves_made,
        }
        for entry in catalogue(table)
    ]
    return {"entries": entries}


def rules(_: Table, fields: Fields) -> Json:
    game = fields.rules
    return {"tagline": tagline(game), "sections": explain(game), "pictures": pictures(game)}


def results(table: Table, fields: Fields) -> Json:
    """A game's figures, and a page of its results, newest first, after `skip` of them."""
    found = table.results(fields.rules)
    figures, shown = figures_of(found), ("id", "outcome", "helped", "moves", "ended", "accuracy")
    return {
        "figures": history_wording.figures(figures),
        "details": history_wording.times(figures) | history_wording.grades(found),
        "played": len(found),
        "nothing": history_wording.NO_RESULTS,
        "results": [
            {name: getattr(result, name) for name in shown}
            | {"deal": deal_text(result.deal), "daily": result.day is not None}
            | {"length": history_wording.length(result)}
            for result in found[::-1][fields.count("skip") :][:PAGE_OF_RESULTS]
        ],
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
        "marks": history_wording.DAY_MARKS,
        "figures": history_wording.streaks(shown),
    }


def ending(table: Table, fields: Fields) -> Step:
    return table.ending(saved_game(table, fields))


def record(table: Table, fields: Fields) -> Json:
    played = _played(table, fields)
    return {"text": write_record(played), "fragment": fragment(played), "mostBytes": MOST_BYTES}


def frame(table: Table, fields: Fields) -> Json:
    """The board after `at` moves, and where a rewind to there would land."""
    played = _played(table, fields)
    at = min(fields.count("at"), len(played.moves))
    landing = at if fields.optional("past", str) else saved_game(table, fields).landing(at)
    if at == 0:
        return {"board": board_view(played.start), "words": "The deal", "landing": 0}
    before, move = _positions(played)[at - 1], played.moves[at - 1]
    words = wording.made(before, move)
    return {"board": board_view(before, [move]), "words": words, "landing": landing}


def unseen(table: Table, fields: Fields) -> Json:
    """After `at` moves."""
    played = _played(table, fields)
    cards = gestures.unseen(_positions(played)[min(fields.count("at"), len(played.moves))])
    return {"heading": wording.unseen_heading(len(cards)), "cards": [*map(str, cards)]}


def _played(table: Table, fields: Fields) -> Record:
    """A `past` game, or else the one in progress."""
    past = fields.optional("past", str)
    return record_of(table, past) if past else saved_game(table, fields).record()


_OWN = (games, rules, results, calendar, ending, record, frame, unseen)
LOOKUPS: dict[str, Request] = {lookup.__name__: lookup for lookup in _OWN}
LOOKUPS["switches"] = lambda _table, _fields: {"switches": wording.SWITCHES | wording.PAGE_SWITCHES}
