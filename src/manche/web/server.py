"""Running the browser table until Ctrl-C."""

import os
import secrets
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from manche.desktop import open_table
from manche.engine.errors import MancheError
from manche.web.app import create_app
from manche.words import page, say

DEFAULT_PORT = 8733
_LOOPBACK = "127.0.0.1"


def serve(port: int | None, open_browser: bool, lan: bool) -> None:
    """`port` None is the usual one, or a free one if that is busy; 0 is any free one."""
    token = secrets.token_urlsafe(16) if lan else None
    with listen(port, lan) as listener, open_table() as table:

        def url(host: str) -> str:
            query = f"?token={token}" if token else ""
            return f"http://{host}:{listener.getsockname()[1]}/{query}"

        def ready() -> None:
            lines = [say(page.SERVING(url=url(_LOOPBACK)))]
            if lan:
                from manche.web.lan import addresses, invitation

                lines.append(invitation([url(address) for address in addresses()]))
            print(*lines, say(page.HOW_TO_STOP()), sep="\n", flush=True)
            if open_browser:
                threading.Thread(target=browse, args=(url(_LOOPBACK),), daemon=True).start()

        config = uvicorn.Config(
            create_app(table, token),
            lifespan="off",
            ws="none",
            log_config=None,
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )

        class Server(uvicorn.Server):
            async def startup(self, sockets: list[socket.socket] | None = None) -> None:
                await super().startup(sockets)
                ready()

            async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
                table.close()  # first, so that no request is left waiting for the solver
                await super().shutdown(sockets)

        with suppress(KeyboardInterrupt):
            Server(config).run([listener])


def listen(port: int | None, lan: bool) -> socket.socket:
    host = "" if lan else _LOOPBACK
    try:
        listener = socket.create_server((host, DEFAULT_PORT if port is None else port))
    except (OSError, OverflowError) as error:
        if port is None:
            return listen(0, lan)
        cause = os.strerror(error.errno) if isinstance(error, OSError) and error.errno else error
        raise MancheError(page.BAD_PORT(port=port, cause=str(cause))) from None
    # Otherwise each answer's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def browse(url: str) -> None:
    """Without a screen Python would start a text browser, over the address that we printed."""
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, screens)):
        with suppress(webbrowser.Error, OSError):
            webbrowser.open(url)
