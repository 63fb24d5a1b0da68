"""Answering the page. A host carries the requests here, and waits where it is told to."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple

from manche.engine.errors import MancheError
from manche.play.daily import read_day
from manche.play.gestures import WhichCardError
from manche.play.steps import Question, Step, Wait
from manche.play.table import Table
from manche.play.wording import notices, sentence, words
from manche.store.store import StaleGameError
from manche.web.actions import ACTIONS, QUESTIONS, saved_game
from manche.web.fields import BadRequestError, Fields, Json
from manche.web.lookups import LOOKUPS
from manche.web.replies import reply_to
from manche.web.view import game_view

REQUESTS = ACTIONS | QUESTIONS | LOOKUPS


class Later(NamedTuple):
    """The reply is to be had from `then`, once `future` is done."""

    future: Future[Any]
    then: Callable[[], "Json | Later"]


def respond(table: Table, name: str, values: Mapping[str, object]) -> Json | Later:
    """Raises only `BadRequestError`: a refused move is part of play, and has a reply."""
    fields = Fields(values)

    def follow(act: Callable[[], Step | Json]) -> Json | Later:
        try:
            step = act()
            # The page says yes by asking again, with the subject of the question.
            if isinstance(step, Question) and step.subject == fields.optional("giveUp", str):
                step = step.agree()
            if isinstance(step, Wait):
                return Later(step.future, lambda: follow(step.then))
            reply = step if isinstance(step, dict) else reply_to(table, step)
        except BadRequestError:
            raise
        except WhichCardError as question:
            reply = {"undecided": sentence(question), "among": question.among}
        except MancheError as error:
            reply = {"refusal": str(error)}
            if isinstance(error, StaleGameError):
                reply["stale"] = True
                with suppress(MancheError):
                    reply["view"] = game_view(saved_game(table, fields))
        return reply | {"status": _status(table)} if name in ACTIONS else reply

    def begin() -> Step | Json:
        # The player may be in another time zone than a server.
        if today := fields.optional("today", str):
            table.players_date = read_day(today)
        return REQUESTS[name](table, fields)

    return follow(begin)


def _status(table: Table) -> Json:
    return {
        "settings": asdict(table.settings),
        "notices": notices(table, on_page=True),
        "saveFailure": table.saves.failure and words(table.saves.failure),
    }
