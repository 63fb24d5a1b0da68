"""What the page can do to a game, and ask the coach. Each is one intent of `play`."""

from collections.abc import Callable
from typing import cast, get_args

from manche.coach.book import GRADES
from manche.coach.kinds import Kind
from manche.engine.errors import MancheError
from manche.engine.position import Position
from manche.engine.rules import Rules
from manche.play import (
    backups,
    coaching,
    daily,
    gestures,
    history,
    lessons,
    opening,
    playing,
    practising,
    reviewing,
    showing,
    windows,
    wording,
)
from manche.play.games import Deal
from manche.play.steps import Flow
from manche.play.table import Table
from manche.records.reading import OtherGameError, read_record, read_text
from manche.records.text import plain_text
from manche.store.backup import read_backup
from manche.store.game import Game
from manche.store.store import StaleGameError
from manche.web import links
from manche.web.fields import Fields, Json, game_key
from manche.web.view import game_view
from manche.words import page, say
from manche.words.saves import LEFT_OUT

Request = Callable[[Table, Fields], Flow | Json]


def open_game(table: Table, fields: Fields) -> Flow:
    """Resumes the named game, or the last played. A won game is replaced, unless `reloaded`."""
    rules = fields.rules if fields.optional("game", str) else table.last_rules()
    return opening.open_game(table, rules, even_won=fields.switch("reloaded"))


def follow_link(table: Table, fields: Fields) -> Flow:
    return opening.follow_link(
        table, fields.rules, daily.read_deal(fields.required("deal", str), table.today)
    )


def new_game(table: Table, fields: Fields) -> Flow:
    """A `deal` as it is typed, or one that was on `offer`."""
    if (typed := fields.optional("deal", str)) is not None:
        return opening.new_game(table, fields.rules, daily.read_deal(typed, table.today))
    offers = ("new", "continue", "any", "daily", *GRADES)
    return opening.take_offer(table, fields.rules, cast(Deal, fields.choice("offer", offers)))


def open_record(table: Table, fields: Fields) -> Flow | Json:
    """A record, a board or a link. One that names no game is of the game on the table."""
    data = fields.file("data")
    on_table = fields.rules if fields.optional("game", str) else table.last_rules()
    try:
        record = read_text(data, on_table=on_table)
    except OtherGameError as error:
        offer = {"game": game_key(error.game), "label": say(page.OPEN_AS(title=error.game.title))}
        return {"refusal": say(error.fact), "offer": offer}
    except MancheError:
        text = plain_text(data)
        if "record" in (link := links.link_fields(text)):
            return opening.open_record(table, read_record(links.unpacked(link["record"])))
        if link:
            return (follow_link if "deal" in link else open_game)(table, Fields(link))
        raise
    return opening.open_record(table, record)


def watch(table: Table, fields: Fields) -> Json:
    """Each window sends this every two seconds, for the clock and to catch up with others."""
    if (game := table.saved_game(fields.rules)) is None:
        return {"undealt": game_key(fields.rules)}  # the server has started again, on another store
    if fields.optional("revision", str) not in (None, game.revision):
        _seen(table, fields)
    if window := fields.optional("window", str):
        attention = fields.choice("attention", get_args(windows.Attention))
        windows.report(table, window, game, cast(windows.Attention, attention))
    return {"view": game_view(game)}


def attempt(table: Table, fields: Fields) -> Flow:
    """A move in the puzzle of a review's mistake."""
    number = fields.required("number", int)
    return practising.attempt(
        _seen(table, fields), number, fields.past, lambda at: move_meant(at, fields)
    )


def move(table: Table, fields: Fields) -> Flow:
    # Saving the move finds any change by another table, so the store need not be asked first.
    if not (table.has_game and table.game.revision == fields.required("revision", str)):
        _seen(table, fields)
    return playing.move(table, move_meant(table.game.position, fields))


def move_meant(position: Position, fields: Fields) -> gestures.Meant:
    """A move in notation, or a card and its target. A card alone asks for its obvious move."""
    if (typed := fields.optional("move", str)) is not None:
        return typed
    if (target := fields.optional("target", str)) is None:
        return gestures.Sent(fields.required("source", str), fields.required("index", int))
    source, index = fields.required("source", str), fields.optional("index", int)
    return gestures.move_onto(position, source, index, target)


def next_puzzle(table: Table, fields: Fields) -> Flow:
    return practising.next_puzzle(
        _seen(table, fields), max(fields.required("done", int), 0), fields.past
    )


def see_answer(table: Table, fields: Fields) -> Json:
    practising.see_answer(table, fields.required("number", int), fields.past)
    return {}


def better_line(table: Table, fields: Fields) -> Flow:
    number, step = fields.required("number", int), fields.required("step", int)
    return reviewing.better_line(_seen(table, fields), number, step, fields.past)


def backup(table: Table, _: Fields) -> Json:
    text, damaged = backups.back_up(table)
    return {"text": text, "said": say(LEFT_OUT(count=damaged)) if damaged else ""}


def restore(table: Table, fields: Fields) -> Json:
    said = wording.words(backups.restore(table, read_backup(fields.file("data"))))
    game = table.saved_game(fields.rules)
    return {"said": said} | ({"view": game_view(game)} if game else {})


def measure(table: Table, fields: Fields) -> Flow:
    return history.measure(_seen(table, fields), _listed(fields))


def practise(table: Table, fields: Fields) -> Flow:
    kind = cast(Kind, fields.choice("kind", get_args(Kind)))
    return practising.practise(_seen(table, fields), _listed(fields), kind)


def reset(table: Table, fields: Fields) -> Flow:
    return history.reset(_seen(table, fields), _listed(fields))


def _listed(fields: Fields) -> Rules:
    """The game whose statistics are on show, which need not be the one on the table."""
    return Fields({"game": fields.required("of", str)}).rules


def saved_game(table: Table, fields: Fields) -> Game:
    if game := table.saved_game(fields.rules):
        return game
    raise MancheError(page.NOT_IN_PROGRESS(title=fields.rules.title))


def _seen(table: Table, fields: Fields) -> Table:
    """Tabs share one table. This puts the request's game on it, which must be as the tab saw it."""
    game = saved_game(table, fields)
    if not table.shows(game):
        table.resume(game.rules)
    if fields.required("revision", str) != game.revision:
        raise StaleGameError
    return table


def named(*requests: Request) -> dict[str, Request]:
    return {request.__name__: request for request in requests}


def _at_table(*flows: Callable[[Table], Flow]) -> dict[str, Request]:
    def request(flow: Callable[[Table], Flow]) -> Request:
        return lambda table, fields: flow(_seen(table, fields))

    return {flow.__name__: request(flow) for flow in flows}


ACTIONS: dict[str, Request] = {
    "rewind": lambda table, f: reviewing.rewind(_seen(table, f), f.required("moves", int)),
    "take_up": lambda table, f: opening.take_up(table, f.count("past"), f.optional("moves", int)),
    "play_again": lambda table, f: history.play_again(table, f.count("past")),
    "play_on": lambda table, f: lessons.play_on(table, f.rules),
    "settings": lambda table, f: playing.change_settings(table, f.required("changes", dict)),
    **named(open_game, follow_link, new_game, open_record, backup, restore, reset, watch, move),
    **_at_table(opening.restart, playing.undo, playing.redo),
    **_at_table(showing.show_next, showing.show_back, showing.show_rest),
}
# These change no game, so the page plays on while it waits for their answers.
QUESTIONS: dict[str, Request] = {
    "review": lambda table, f: reviewing.review(_seen(table, f), f.past),
    **named(better_line, attempt, see_answer, next_puzzle, measure, practise),
    **_at_table(coaching.hint, coaching.outlook, showing.show_me, history.result_to_share),
}
