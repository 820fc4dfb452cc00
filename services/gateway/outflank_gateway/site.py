"""Serves the built site."""

import asyncio
import functools
import gzip
from importlib import resources
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self';"
        " frame-ancestors 'none'; object-src 'none'"
    ),
    # A room's address is its key.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Site(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if path.startswith("api/"):
            raise HTTPException(404)
        # An asset's name holds a hash of its content. Other files lie at the top, and any other
        # path is a page, which the site routes itself.
        is_asset = path.startswith("assets/")
        is_file = is_asset or ("/" not in path and Path(path).suffix)
        response = await super().get_response(path if is_file else "index.html", scope)
        caching = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        response.headers.update({**_HEADERS, "Cache-Control": caching})
        response.headers["Vary"] = "Accept-Encoding"
        takes_gzip = "gzip" in Headers(scope=scope).get("accept-encoding", "")
        if not (takes_gzip and isinstance(response, FileResponse)):
            return response
        packed = await asyncio.to_thread(_packed, str(response.path), response.headers["etag"])
        response.headers.update({"Content-Encoding": "gzip", "Content-Length": str(len(packed))})
        del response.headers["Accept-Ranges"]
        return Response(packed, headers=response.headers)


@functools.lru_cache(maxsize=256)
def _packed(file: str, _version: str) -> bytes:
    """Packing a script costs far more than sending it, on the loop that carries live moves."""
    return gzip.compress(Path(file).read_bytes())


def site() -> ASGIApp:
    index = resources.files("outflank_site") / "index.html"
    return Site(directory=Path(str(index)).parent)
