"""Serves the built site."""

import base64
import hashlib
import re
from importlib import resources
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from outflank_gateway.backend import Services
from outflank_gateway.site.previews import ANY_PAGE, is_a_visit, preview_of

# The build packs the files, the smaller way first. Browsers take Brotli only over HTTPS.
_PACKINGS = {"br": ".br", "gzip": ".gz"}
_CATALOGUE = re.compile(r"assets/([a-z]{2})-.+\.js")


class Site(StaticFiles):
    def __init__(self, backend: Services) -> None:
        index = Path(str(resources.files("outflank_site") / "index.html"))
        super().__init__(directory=index.parent)
        self._backend = backend
        self._page = index.read_text(encoding="utf-8")
        self._files = {
            each.relative_to(index.parent).as_posix() for each in index.parent.rglob("*")
        }
        assets = map(_CATALOGUE.fullmatch, self._files)
        self._catalogues = {found[1]: found[0] for found in assets if found}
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
        preview = ANY_PAGE if is_a_visit(request) else await preview_of(path, self._backend)
        tags = self._operators_pages() + preview.tags(origin)
        page = self._page.replace("</head>", f"{self._words_for(request)}{tags}</head>")
        return HTMLResponse(page, headers={"Vary": "Accept-Language"})

    def _operators_pages(self) -> str:
        names = " ".join(self._backend.pages.names)
        return f'<meta name="pages" content="{names}" />' if names else ""

    def _words_for(self, request: Request) -> str:
        """The page chooses its language itself. A right guess saves it a round trip."""
        wanted = (
            each.strip()[:2] for each in request.headers.get("accept-language", "").split(",")
        )
        name = next(filter(None, map(self._catalogues.get, [*wanted, "en"])), None)
        return f'<link rel="modulepreload" href="/{name}" />' if name else ""

    async def _file(self, path: str, request: Request) -> Response:
        accepted, headers = request.headers.get("accept-encoding", ""), {"Vary": "Accept-Encoding"}
        for encoding, suffix in _PACKINGS.items():
            if encoding in accepted and path + suffix in self._files:
                path, headers["Content-Encoding"] = path + suffix, encoding
                break
        response = await super().get_response(path, request.scope)
        response.headers.update(headers)
        return response


def _policy(page: str) -> str:
    """Nothing from anywhere else, and no inline script but the page's own."""
    (script,) = re.findall(r"<script>(.*?)</script>", page, re.DOTALL)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return (
        f"default-src 'self'; script-src 'self' 'sha256-{digest}'; object-src 'none';"
        " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
