"""The routes. Those under /api are private to the page: GET reads, and POST acts or asks."""

import json
from contextlib import suppress
from dataclasses import asdict

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from manche.engine.errors import MancheError
from manche.play.store import StaleGameError
from manche.play.table import Table
from manche.records.limits import MOST_BYTES
from manche.web.actions import ACTIONS, open_record
from manche.web.advice import QUESTIONS
from manche.web.fields import BadRequestError, Fields, json_object
from manche.web.files import page_file
from manche.web.guard import Guard
from manche.web.lookups import LOOKUPS
from manche.web.seat import OvertakenError, Seat
from manche.web.view import Json, game_view

MOST_BODY_BYTES = 16 * 1024
MOST_RECORD_BODY_BYTES = MOST_BODY_BYTES + MOST_BYTES * 4 // 3  # base 64


def create_app(table: Table, token: str | None = None) -> ASGIApp:
    seat = Seat(table)

    async def api(request: Request) -> Response:
        try:
            reply, status = await _reply(seat, request), 200
        except BadRequestError as error:
            reply, status = {"refusal": str(error)}, 400
        # As ASCII, which can carry any text that JSON could bring, half a surrogate pair included.
        return Response(json.dumps(reply), status, media_type="application/json")

    routes = [
        Route("/api/{name}", api, methods=["GET", "POST"]),
        Route("/{path:path}", page_file),
    ]
    return Guard(Starlette(routes=routes), token)


async def _reply(seat: Seat, request: Request) -> Json:
    """A refused move is part of play, so it is an answer with a `refusal` and not an HTTP error."""
    name = request.path_params["name"]
    reading = request.method != "POST"
    if name not in (LOOKUPS if reading else ACTIONS | QUESTIONS):
        raise HTTPException(404)
    most = MOST_RECORD_BODY_BYTES if name == open_record.__name__ else MOST_BODY_BYTES
    fields = Fields(request.query_params if reading else json_object(await _body(request, most)))
    reply: Json
    try:
        if name in QUESTIONS:
            reply = await QUESTIONS[name](seat, fields)
        else:
            reply = (LOOKUPS | ACTIONS)[name](seat, fields)
    except BadRequestError:
        raise
    except OvertakenError:
        reply = {"overtaken": True}
    except StaleGameError as error:
        reply = {"refusal": str(error), "stale": True}
        with suppress(MancheError):
            reply["view"] = game_view(seat.saved_game(fields))
    except MancheError as error:
        reply = {"refusal": str(error)}
    return reply | {"news": _news(seat.table)} if name in ACTIONS else reply


def _news(table: Table) -> Json:
    return {
        "settings": asdict(table.settings),
        "notices": [notice for notice in table.take_notices() if notice != table.save_failure],
        "saveFailure": table.save_failure,
        "compiling": table.adviser.compiling,
    }


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise HTTPException(413, f"A request may hold at most {most:,} bytes.")
    except ClientDisconnect:
        raise HTTPException(400) from None
    return bytes(body)
