"""The server's routes. Those under /api are private to the page: GET reads, and POST does more."""

import asyncio
import html
import json
import mimetypes
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from manche.play.table import Table
from manche.play.windows import SILENCE_SECONDS
from manche.records.limits import MOST_BYTES
from manche.store import backup
from manche.web.fields import BadRequestError, Json, json_object
from manche.web.guard import Guard
from manche.web.lookups import LOOKUPS
from manche.web.requests import MORE, REQUESTS, Responder
from manche.words import page, say

_STATIC = Path(__file__).with_name("static")
MOST_BODY_BYTES = 16 * 1024
MOST_RECORD_BODY_BYTES = MOST_BODY_BYTES + MOST_BYTES * 4 // 3  # base 64
MOST_BACKUP_BODY_BYTES = MOST_BODY_BYTES + backup.MOST_BYTES * 4 // 3
# Windows takes these from its registry, where scripts are often plain text.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(table: Table, token: str | None = None) -> ASGIApp:
    """Every tab shares the table, which is used only on the event loop's thread."""
    silence: asyncio.TimerHandle | None = None
    # A browser repeats a request whose connection dropped. The repeat gets the reply that was lost.
    last: tuple[object, str] = (None, "")

    loop: asyncio.AbstractEventLoop

    def post(work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the server has stopped
            loop.call_soon_threadsafe(work)

    responder = Responder(table, post)

    async def api(request: Request) -> Response:
        nonlocal silence, last, loop
        loop = asyncio.get_running_loop()
        name, reading = request.url.path.rpartition("/")[2], request.method != "POST"
        if name not in (*REQUESTS, MORE) or reading != (name in LOOKUPS):
            raise HTTPException(404)
        ticket = None
        try:
            values = request.query_params if reading else json_object(await request.body())
            if (ticket := values.get("ticket")) and ticket == last[0]:
                return Response(last[1], media_type="application/json")
            replies: asyncio.Queue[Json] = asyncio.Queue()
            responder.respond(name, values, replies.put_nowait)
            reply = await replies.get()
        except ClientDisconnect:
            raise HTTPException(400) from None
        except BadRequestError as error:
            reply = {"refusal": say(error.fact), "bad": True}
        status = 400 if "bad" in reply else 200
        # The clock stops if no window is heard to be playing for a while.
        if "view" in reply and (name != "watch" or values.get("attention") == "playing"):
            if silence:
                silence.cancel()
            silence = loop.call_later(SILENCE_SECONDS, table.look_away)
        # As ASCII, which can carry any text that JSON could bring, half a surrogate pair included.
        text = json.dumps(reply)
        if ticket and status == 200:
            last = (ticket, text)
        return Response(text, status, media_type="application/json")

    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    routes = [
        Route("/api/open_record", api, methods=["POST"], max_body_size=MOST_RECORD_BODY_BYTES),
        Route("/api/restore", api, methods=["POST"], max_body_size=MOST_BACKUP_BODY_BYTES),
        Route("/api/{name}", api, methods=["GET", "POST"], max_body_size=MOST_BODY_BYTES),
        Route("/", _index),
        Mount("/", StaticFiles(directory=_STATIC)),
    ]
    return Guard(Starlette(routes=routes), token)


async def _index(_: Request) -> Response:
    notice = f"<noscript>{html.escape(say(page.NO_SCRIPTS()))}"
    return HTMLResponse((_STATIC / "index.html").read_text("utf-8").replace("<noscript>", notice))
