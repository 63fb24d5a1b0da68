"""What the page can read. None of it changes anything."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict

from manche.coach.book import GRADES, book_deals
from manche.engine.errors import MancheError
from manche.engine.rules import GAMES, Rules
from manche.play.explain import FAMILIES, describe_move, explain, rules_warning, tagline
from manche.play.statistics import Result, Statistics, statistics
from manche.records.limits import MOST_BYTES
from manche.records.record import write_record
from manche.web.actions import Action, in_progress
from manche.web.fields import BadRequestError, Fields, game_key
from manche.web.pictures import pictures
from manche.web.seat import Seat
from manche.web.view import Json, board_view, deal_text

PAGE_OF_RESULTS = 50


def games(seat: Seat, fields: Fields) -> Json:
    """The built-in games by family, then the house rules that have been played."""
    families = [[GAMES[name] for name in (head, *rest)] for head, rest in FAMILIES.items()]
    played = [fields.rules, *(result.rules for result in seat.table.results()), *_visited(seat)]
    house = [rules for rules in dict.fromkeys(played) if rules not in GAMES.values()]
    return {
        "families": [[_entry(seat, rules) for rules in family] for family in families],
        "house": [_entry(seat, rules) for rules in house],
    }


def rules(_: Seat, fields: Fields) -> Json:
    game = fields.rules
    return {"tagline": tagline(game), "sections": explain(game), "pictures": pictures(game)}


def results(seat: Seat, fields: Fields) -> Json:
    """A game's figures, and a page of its results, newest first, after `skip` of them."""
    found = seat.table.results(fields.rules)
    figures = next(iter(statistics(found).values()), Statistics())
    page = found[::-1][_number(fields, "skip") :][:PAGE_OF_RESULTS]
    return {"figures": asdict(figures), "results": [_result(result) for result in page]}


def record(seat: Seat, fields: Fields) -> Json:
    return {"text": write_record(seat.saved_game(fields).record()), "mostBytes": MOST_BYTES}


def frame(seat: Seat, fields: Fields) -> Json:
    """The board after `at` moves of a past game, or else of the game in progress."""
    past = fields.optional("past", str)
    played = seat.table.store.past_game(past) if past else seat.saved_game(fields).record()
    if played is None:
        raise MancheError("That game is no longer in the store")
    positions = seat.positions(played)
    at = min(_number(fields, "at"), len(played.moves))
    if at == 0:
        return {"board": board_view(played.start), "words": "The deal"}
    before, move = positions[at - 1], played.moves[at - 1]
    return {"board": board_view(before, [move]), "words": describe_move(before, move)}


def _visited(seat: Seat) -> Iterator[Rules]:
    """Games that the page has introduced. One left half played has no result to be found by."""
    for key in seat.table.settings.introduced:
        with suppress(MancheError):
            rules = Fields({"game": key}).rules
            if seat.table.saved_game(rules):
                yield rules


def _number(fields: Fields, name: str) -> int:
    text = fields.optional(name, str) or "0"
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise BadRequestError(f"{name} is not a count")
    return int(text)


def _entry(seat: Seat, game: Rules) -> Json:
    saved = seat.table.saved_game(game)
    return {
        "game": game_key(game),
        "title": game.title,
        "tagline": tagline(game),
        "warning": rules_warning(game),
        "grades": [grade for grade in GRADES if book_deals(game, grade)],
        "movesMade": saved.move_count if saved and in_progress(saved) else None,
    }


def _result(result: Result) -> Json:
    return {
        "id": result.id,
        "deal": deal_text(result.deal),
        "outcome": result.outcome,
        "helped": result.helped,
        "moves": result.moves,
        "seconds": result.seconds,
        "ended": result.ended,
    }


LOOKUPS: dict[str, Action] = {
    lookup.__name__: lookup for lookup in (games, rules, results, record, frame)
}
