"""Serves the built site."""

import asyncio
import base64
import functools
import gzip
import hashlib
import re
from importlib import resources
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from outflank_gateway.backend import Services
from outflank_gateway.site.previews import preview_of

_PACKED_ALREADY = (".jpg", ".png", ".woff2")


class Site(StaticFiles):
    def __init__(self, backend: Services) -> None:
        index = Path(str(resources.files("outflank_site") / "index.html"))
        super().__init__(directory=index.parent)
        self._backend = backend
        self._page = index.read_text(encoding="utf-8")
        self._headers = {
            "Content-Security-Policy": _policy(self._page),
            # A room's address is its key.
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }

    async def get_response(self, path: str, scope: Scope) -> Response:
        if path.startswith("api/"):
            raise HTTPException(404)
        # An asset's name holds a hash of its content. Other files lie at the top, and any other
        # path is a page, which the site routes itself.
        is_asset = path.startswith("assets/")
        is_file = is_asset or ("/" not in path and Path(path).suffix)
        response = await (self._file if is_file else self._previewed)(path, Request(scope))
        caching = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        response.headers.update({**self._headers, "Cache-Control": caching})
        return response

    async def _previewed(self, path: str, request: Request) -> Response:
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(405)
        origin = self._backend.public_origin or str(request.base_url).rstrip("/")
        tags = (await preview_of(path, self._backend)).tags(origin)
        return HTMLResponse(self._page.replace("</head>", f"{tags}</head>"))

    async def _file(self, path: str, request: Request) -> Response:
        response = await super().get_response(path, request.scope)
        response.headers["Vary"] = "Accept-Encoding"
        takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
        if not (takes_gzip and isinstance(response, FileResponse)) or path.endswith(
            _PACKED_ALREADY
        ):
            return response
        packed = await asyncio.to_thread(_packed, str(response.path), response.headers["etag"])
        response.headers.update({"Content-Encoding": "gzip", "Content-Length": str(len(packed))})
        del response.headers["Accept-Ranges"]
        return Response(packed, headers=response.headers)


def _policy(page: str) -> str:
    """Nothing from anywhere else, and no inline script but the page's own."""
    (script,) = re.findall(r"<script>(.*?)</script>", page, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return (
        f"default-src 'self'; script-src 'self' 'sha256-{digest}'; object-src 'none';"
        " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


@functools.lru_cache(maxsize=256)
def _packed(file: str, _version: str) -> bytes:
    """Packing a script costs far more than sending it, on the loop that carries live moves."""
    return gzip.compress(Path(file).read_bytes())
