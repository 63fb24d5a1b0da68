"""What the page can do to a game. Each action says what to send besides the game's view."""

import base64
from collections.abc import Callable

from manche.engine.deals import read_deal_number
from manche.engine.errors import MancheError
from manche.engine.moves import Move
from manche.engine.rules import Rules
from manche.play.game import Game
from manche.records.entries import has_keys
from manche.records.reading import read_record
from manche.records.solvitaire import json_start
from manche.records.text import plain_text
from manche.web.fields import BadRequestError, Fields, game_key
from manche.web.gestures import lifted, obvious_move
from manche.web.seat import Seat
from manche.web.view import Json, deal_text, game_view, trail, turn_words

Action = Callable[[Seat, Fields], Json]


def sit(seat: Seat, fields: Fields) -> Json:
    """Resumes the named game, or the one last played. Without a view, it has yet to be dealt."""
    table = seat.table
    rules = fields.rules if fields.optional("game", str) else table.last_rules()
    if not table.resume(rules):
        return {"undealt": game_key(rules)}
    return _shown(seat)


def watch(seat: Seat, fields: Fields) -> Json:
    """A tab's regular report. The clock runs only while some tab says that it is `playing`."""
    game = seat.table.saved_game(fields.rules)
    if game is None:  # the server has started again, on another store
        return {"undealt": game_key(fields.rules)}
    playing = fields.optional("playing", bool)
    if playing and not (seat.table.has_game and seat.table.game.clock.running) and game.at_stake:
        seat.table.resume(game.rules)
    if seat.is_at(game):
        if playing:
            seat.table.unpause()
            seat.expect_word()
        elif playing is not None:
            seat.table.pause()
    return {"view": game_view(game)}


def start(seat: Seat, fields: Fields) -> Json:
    """Deals a number. Asking again for the deal in progress resumes it."""
    rules, number = fields.rules, read_deal_number(fields.required("deal", str))
    saved = seat.table.saved_game(rules)
    if saved and saved.deal == number and not saved.settled:
        seat.table.resume(rules)
    elif question := _question(seat, rules, fields):
        return question
    else:
        seat.table.start(rules, number)
    return _shown(seat)


def restart(seat: Seat, fields: Fields) -> Json:
    if question := _question(seat, seat.take(fields).rules, fields):
        return question
    seat.table.restart()
    return _shown(seat)


def open_record(seat: Seat, fields: Fields) -> Json:
    """`data` is the file's own bytes in base 64, since the page cannot know their encoding."""
    try:
        data = base64.b64decode(fields.required("data", str), validate=True)
    except ValueError:
        raise BadRequestError("data is not base 64") from None
    try:
        record = read_record(data)
    except MancheError:
        # Solvitaire's deals do not name their game, so they open as the one on the table.
        text = plain_text(data)
        if has_keys(text) or json_start(text) is None:
            raise
        record = read_record(data, fields.rules)
    saved = seat.table.saved_game(record.rules)
    if saved and saved.record() != record and (question := _question(seat, record.rules, fields)):
        return question
    seat.table.open_record(record)
    return _shown(seat)


def move(seat: Seat, fields: Fields) -> Json:
    """A move in notation, or a card and its target, or a card alone for its obvious move."""
    before = seat.take(fields).position
    meant: Move | str | None = fields.optional("move", str)
    if meant is None:
        card = (fields.required("source", str), fields.required("index", int))
        target = fields.optional("target", str)
        meant = obvious_move(before, *card) if target is None else lifted(before, *card, target)
    turn = seat.table.play(meant, by_solver=bool(fields.optional("shown", bool)))
    return _shown(seat, trail=trail(before, turn.moves), said=turn_words(before, turn.moves))


def undo(seat: Seat, fields: Fields) -> Json:
    game = seat.take(fields)
    moves = seat.table.undo().moves
    said = f"Undone: {turn_words(game.position, moves)}"
    return _shown(seat, trail=trail(game.position, moves)[::-1], said=said)


def redo(seat: Seat, fields: Fields) -> Json:
    before = seat.take(fields).position
    moves = seat.table.redo().moves
    return _shown(seat, trail=trail(before, moves), said=f"Redone: {turn_words(before, moves)}")


def rewind(seat: Seat, fields: Fields) -> Json:
    seat.take(fields)
    seat.table.rewind(fields.required("moves", int))
    return _shown(seat)


def settings(seat: Seat, fields: Fields) -> Json:
    changes = fields.required("changes", dict)
    seat.table.settings.changed(changes)  # refuses a bad name before it becomes a keyword
    seat.table.change_settings(**changes)
    return {}


def _shown(seat: Seat, **more: object) -> Json:
    seat.expect_word()
    return {"view": game_view(seat.table.game), **more}


def _question(seat: Seat, rules: Rules, fields: Fields) -> Json | None:
    """What would be given up, unless `giveUp` names that very revision."""
    game = seat.table.saved_game(rules)
    if game is None or not in_progress(game) or fields.optional("giveUp", str) == game.revision:
        return None
    return {
        "question": {
            "revision": game.revision,
            "title": game.rules.title,
            "deal": deal_text(game.deal),
            "moves": game.move_count,
            "loss": game.at_stake,
        }
    }


def in_progress(game: Game) -> bool:
    """Whether there is play to lose, the player's own or an opened record's."""
    return game.at_stake or (game.move_count > 0 and not game.settled)


ACTIONS: dict[str, Action] = {
    action.__name__: action
    for action in (sit, watch, start, restart, open_record, move, undo, redo, rewind, settings)
}
