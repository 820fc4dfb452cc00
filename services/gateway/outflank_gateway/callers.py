"""Who is calling: a bearer token for programs, a cookie for browsers."""

from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from outflank.profile.v1.player_pb2 import Player
from outflank_gateway.backend import Backend, Services
from outflank_runtime.refusal import Grounds, Refused

COOKIE = "outflank"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow

# Only puts the scheme in the OpenAPI document. Sockets need `token_of` anyway.
_documented = Depends(HTTPBearer(auto_error=False))


def token_of(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else connection.cookies.get(COOKIE)


def require_own_origin(connection: HTTPConnection, backend: Services) -> None:
    """A browser sends our cookie on behalf of any page, but also says which page that is."""
    origin = connection.headers.get("origin")
    if origin is None or origin == backend.public_origin:
        return
    if origin.partition("://")[2] != connection.headers.get("host"):
        reason = "This request came from another site's page."
        raise Refused(Grounds.FORBIDDEN, "foreign_origin", reason)


async def guard_changes(request: Request, backend: Backend) -> None:
    if request.method not in ("GET", "HEAD"):
        require_own_origin(request, backend)


def remember(request: Request, response: Response, backend: Services, token: str) -> None:
    secure = "https" in (request.url.scheme, urlsplit(backend.public_origin or "").scheme)
    response.set_cookie(
        COOKIE, token, _COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax"
    )


async def _anyone(
    request: Request, backend: Backend, _: Annotated[object, _documented]
) -> Player | None:
    token = token_of(request)
    return None if token is None else await backend.identities.player(token)


Anyone = Annotated[Player | None, Depends(_anyone)]


def require_player(player: Player | None) -> Player:
    if player is None:
        reason = "Say who you are: POST /api/v1/guests gives a token to send as a Bearer."
        raise Refused(Grounds.UNKNOWN_PLAYER, "no_token", reason)
    return player


async def _caller(player: Anyone) -> Player:
    return require_player(player)


Caller = Annotated[Player, Depends(_caller)]
