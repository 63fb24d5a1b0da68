"""What the page can do to a game, and ask the coach. Each is one call of `play`."""

from collections.abc import Callable

from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.engine.position import Position
from manche.play import (
    backups,
    coaching,
    daily,
    gestures,
    history,
    opening,
    reviewing,
    sending,
    showing,
    wording,
)
from manche.play.steps import Puzzle, Step
from manche.play.table import Table
from manche.records.reading import OtherGameError, read_record, read_text
from manche.records.text import plain_text
from manche.store.backup import read_backup
from manche.store.game import Game
from manche.store.store import StaleGameError
from manche.web import links
from manche.web.fields import Fields, Json, game_key
from manche.web.view import game_view

Request = Callable[[Table, Fields], Step | Json]


def open_game(table: Table, fields: Fields) -> Step:
    """Resumes the named game, or the one last played. A tab that is `reloaded` keeps its win."""
    rules = fields.rules if fields.optional("game", str) else table.last_rules()
    return opening.open_game(table, rules, even_won=fields.switch("reloaded"))


def follow_link(table: Table, fields: Fields) -> Step:
    return opening.follow_link(
        table, fields.rules, daily.read_deal(fields.required("deal", str), table.today)
    )


def new_game(table: Table, fields: Fields) -> Step:
    """A `deal` as it is typed, or a `wish` from a button. Either may be a day."""
    asked = [text for name in ("deal", "wish") if (text := fields.optional(name, str)) is not None]
    which = daily.read_deal(asked[0], table.today) if asked else None
    return opening.new_game(table, fields.rules, which)


def open_record(table: Table, fields: Fields) -> Step | Json:
    """A record, a board or a link. One that names no game is of the game on the table."""
    data = fields.file("data")
    on_table = fields.rules if fields.optional("game", str) else table.last_rules()
    try:
        record = read_text(data, on_table=on_table)
    except OtherGameError as error:
        offer = {"game": game_key(error.game), "title": error.game.title}
        return {"refusal": str(error), "offer": offer}
    except MancheError:
        text = plain_text(data)
        if "record" in (link := links.link_fields(text)):
            return opening.open_record(table, read_record(links.unpacked(link["record"])))
        if link:
            return (follow_link if "deal" in link else open_game)(table, Fields(link))
        raise
    return opening.open_record(table, record)


def watch(table: Table, fields: Fields) -> Json:
    """A tab's regular report. The clock runs while some tab is `playing`, and none has `paused`."""
    game = table.saved_game(fields.rules)
    if game is None:  # the server has started again, on another store
        return {"undealt": game_key(fields.rules)}
    playing, paused = fields.optional("playing", bool), fields.optional("paused", bool)
    seen = fields.optional("revision", str) in (None, game.revision)
    if paused is not None and seen:
        table.pause(game) if paused else table.unpause(game)
    if playing and game.is_timed and not (table.has_game and table.game.clock.running):
        table.resume(game.rules)
    if table.shows(game) and playing is not None:
        table.look_back() if playing else table.look_away()
    return {"view": game_view(game), "said": None if seen else wording.sentence(StaleGameError())}


def move(table: Table, fields: Fields) -> Step | Json:
    position = _seen(table, fields).game.position
    if named := _named_move(position, fields):
        return table.play(named)
    return sending.send(table, *_card(fields)) or {"undecided": _undecided(position, fields)}


def attempt(table: Table, fields: Fields) -> Step:
    """As `move`, in the puzzle of a review's mistake."""

    def go(asked: Puzzle) -> Step:
        position = asked.lesson.position
        if meant := _named_move(position, fields) or gestures.obvious_move(
            position, *_card(fields)
        ):
            return reviewing.attempt(table, asked, meant)
        raise MancheError(_undecided(position, fields))

    number, past = fields.required("number", int), fields.past
    return reviewing.puzzle(_seen(table, fields), number, past, go)


def _named_move(position: Position, fields: Fields) -> Move | str | None:
    """A move in notation, or a card and its target. A card alone asks for its obvious move."""
    if (target := fields.optional("target", str)) is not None:
        source, index = fields.required("source", str), fields.optional("index", int)
        return gestures.move_onto(position, source, index, target)
    return fields.optional("move", str)


def _card(fields: Fields) -> tuple[str, int]:
    return fields.required("source", str), fields.required("index", int)


def _undecided(position: Position, fields: Fields) -> str:
    return wording.undecided(position, gestures.lifted(position, *_card(fields)))


def review(table: Table, fields: Fields) -> Step:
    return reviewing.review(_seen(table, fields), fields.past)


def take_up(table: Table, fields: Fields) -> Step:
    return opening.take_up(table, fields.count("past"), fields.optional("moves", int))


def play_again(table: Table, fields: Fields) -> Step:
    return history.play_again(table, fields.count("past"))


def backup(table: Table, _: Fields) -> Json:
    text, damaged = backups.back_up(table)
    return {"text": text, "said": wording.left_out(damaged)}


def restore(table: Table, fields: Fields) -> Json:
    said = wording.words(backups.restore(table, read_backup(fields.file("data"))))
    game = table.saved_game(fields.rules)
    return {"said": said} | ({"view": game_view(game)} if game else {})


def measure(table: Table, fields: Fields) -> Step:
    """`of` names the game whose past is measured, which need not be the one on the table."""
    return history.measure(_seen(table, fields), Fields({"game": fields.required("of", str)}).rules)


def reset(table: Table, fields: Fields) -> Step:
    return history.reset(table, fields.rules)


def rewind(table: Table, fields: Fields) -> Step:
    return reviewing.rewind(_seen(table, fields), fields.required("moves", int))


def settings(table: Table, fields: Fields) -> Json:
    table.change_settings(fields.required("changes", dict))
    return {}


def saved_game(table: Table, fields: Fields) -> Game:
    if game := table.saved_game(fields.rules):
        return game
    raise MancheError(f"No game of {fields.rules.title} is in progress")


def _seen(table: Table, fields: Fields) -> Table:
    """Tabs share one table. This puts the request's game on it, if the tab saw it as it stands."""
    game = saved_game(table, fields)
    if fields.required("revision", str) != game.revision:
        raise StaleGameError
    if not table.shows(game):
        table.resume(game.rules)
    return table


def _at_table(*flows: Callable[[Table], Step]) -> dict[str, Request]:
    def request(flow: Callable[[Table], Step]) -> Request:
        return lambda table, fields: flow(_seen(table, fields))

    return {flow.__name__: request(flow) for flow in flows}


_OWN = (
    open_game,
    follow_link,
    new_game,
    open_record,
    take_up,
    play_again,
    backup,
    restore,
    reset,
    watch,
    move,
    rewind,
    settings,
)
ACTIONS: dict[str, Request] = {action.__name__: action for action in _OWN}
ACTIONS |= _at_table(opening.restart, Table.undo, Table.redo)
ACTIONS |= _at_table(showing.show_next, showing.show_back, showing.show_rest)
# Moves do not wait for these.
QUESTIONS = _at_table(coaching.hint, coaching.outlook, showing.show_me, opening.warning)
QUESTIONS |= _at_table(coaching.standing_outlook, coaching.meter, coaching.loss, history.boast)
QUESTIONS |= {"review": review, "attempt": attempt, "measure": measure}
