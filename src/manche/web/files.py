"""The page's own files, held in memory: a first visit asks for some sixty at once."""

import zlib
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

_STATIC = Path(__file__).with_name("static")
# Not left to `mimetypes`: on Windows it asks the registry, where scripts are often plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    return {
        path.relative_to(_STATIC).as_posix(): (path.read_bytes(), _MEDIA_TYPES[path.suffix])
        for path in _STATIC.rglob("*")
        if path.suffix in _MEDIA_TYPES
    }


async def page_file(request: Request) -> Response:
    found = _files().get(request.path_params["path"] or "index.html")
    if found is None:
        raise HTTPException(404)
    content, media_type = found
    headers = {"etag": f'"{zlib.crc32(content):x}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=media_type)
