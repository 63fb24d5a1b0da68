"""Who may talk to the table, in which language, and what a browser may do with its answers."""

import hmac
import ipaddress
import re

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from manche.words import page, say, speaking

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    # Not no-referrer, under which some browsers send "Origin: null" with our own writes.
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",
}
_HOST = re.compile(r"(?:\[(?P<six>[0-9a-f:]+)\]|(?P<name>[^:]+))(?::[0-9]{1,5})?")
_COOKIE_SECONDS = 30 * 24 * 3600


class Guard:
    """With a `token` the table serves the local network, and every request must carry it."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app = app
        self._token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        if scope["type"] != "http":
            return
        request = Request(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if self._token:
                    # Browsers log an error for this header on plain HTTP beyond loopback.
                    del headers["cross-origin-opener-policy"]
                if not refusal and self._is_token(request.query_params.get("token")):
                    headers["set-cookie"] = (
                        f"{_cookie_name(request)}={self._token}; Path=/; HttpOnly; SameSite=Lax; "
                        f"Max-Age={_COOKIE_SECONDS}"
                    )
            await send(message)

        # A browser lists its languages best first, as in "de-AT,de;q=0.9,en;q=0.8".
        wanted = request.headers.get("accept-language", "").split(",")
        with speaking(tag.partition(";")[0].strip() for tag in wanted):
            refusal = self._refusal(request)
            await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, request: Request) -> PlainTextResponse | None:
        host = request.headers.get("host", "").lower()
        if not self._is_ours(host):
            return PlainTextResponse(say(page.WRONG_ADDRESS()), 403)
        if self._token and not (
            self._is_token(request.query_params.get("token"))
            or self._is_token(request.cookies.get(_cookie_name(request)))
        ):
            return PlainTextResponse(say(page.NO_TOKEN()), 403)
        if request.method in ("GET", "HEAD"):
            return None
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return PlainTextResponse(say(page.FOREIGN_PAGE()), 403)
        kind = request.headers.get("content-type", "").partition(";")[0]
        if kind.strip().lower() != "application/json":
            return PlainTextResponse(say(page.NOT_JSON()), 415)
        return None

    def _is_ours(self, host: str) -> bool:
        """Names but localhost are refused: any site could point its own at this machine."""
        parts = _HOST.fullmatch(host)
        name = (parts["six"] or parts["name"]) if parts else ""
        try:
            return ipaddress.ip_address(name).is_loopback or self._token is not None
        except ValueError:
            return name == "localhost"

    def _is_token(self, offered: str | None) -> bool:
        if not (self._token and offered and offered.isascii()):
            return False
        return hmac.compare_digest(offered, self._token)


def _cookie_name(request: Request) -> str:
    """Cookies are shared between ports, and two tables may run on one machine."""
    _, port = request.scope.get("server") or ("", 0)
    return f"manche-{port}"
