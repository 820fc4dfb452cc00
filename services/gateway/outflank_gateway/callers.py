"""Who is calling: a bearer token for programs, a cookie for browsers."""

from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from outflank.player.v1.player_pb2 import Player
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.backend import Backend, Services

Identity = TypeVar("Identity")

COOKIE = "outflank"

# Only puts the scheme in the OpenAPI document. Sockets need `token_of` anyway.
_documented = Depends(HTTPBearer(auto_error=False))
# For the `openapi_extra` of a route that takes `Anyone`.
TOKEN_IS_OPTIONAL: dict[str, Any] = {"security": [{}, {"HTTPBearer": []}]}


def token_of(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else connection.cookies.get(COOKIE)


def require_own_origin(connection: HTTPConnection, backend: Services) -> None:
    """A browser sends our cookie on behalf of any page, but also says which page that is."""
    origin = connection.headers.get("origin")
    if origin is None or origin == backend.public_origin:
        return
    if origin.partition("://")[2] != connection.headers.get("host"):
        raise _foreign()


def _foreign() -> Refused:
    reason = "This request came from another site's page."
    return Refused(Grounds.FORBIDDEN, "foreign_origin", reason)


async def guard_link(request: Request) -> None:
    """For a GET that changes something. A link that is followed has our cookie, but no origin."""
    if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
        raise _foreign()


async def guard_changes(request: Request, backend: Backend) -> None:
    if request.method not in ("GET", "HEAD"):
        require_own_origin(request, backend)


def require(identity: Identity | None) -> Identity:
    if identity is None:
        reason = "Say who you are: POST /api/v1/guests gives a token to send as a Bearer."
        raise Refused(Grounds.UNKNOWN_PLAYER, "no_token", reason)
    return identity


# FastAPI runs a dependency in a thread unless it is async.


async def _token(request: Request, _: Annotated[object, _documented]) -> str:
    return require(token_of(request))


async def _anyone(request: Request, backend: Backend) -> Player | None:
    token = token_of(request)
    return None if token is None else await backend.identities.player(token)


async def _caller(token: Annotated[str, Depends(_token)], backend: Backend) -> Player:
    return await backend.identities.player(token)


async def address_of(connection: HTTPConnection) -> str:
    """The alias by which the caller counts for limits. Empty for an exempt network."""
    address: str = connection.scope["address"]
    return address


Address = Annotated[str, Depends(address_of)]
Anyone = Annotated[Player | None, Depends(_anyone)]
Caller = Annotated[Player, Depends(_caller)]
Token = Annotated[str, Depends(_token)]
