"""Who a browser is, and who it was before.

A token that the site doesn't know may belong to data that is only missing for now. So it is never
thrown away: when another takes its place, it is set aside in a second cookie.
"""

import asyncio
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response

from outflank.player.v1.player_pb2 import Player
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.backend import Backend, Services
from outflank_gateway.callers import COOKIE

EARLIER_COOKIE = "outflank-earlier"
MOST_EARLIER = 8
_TOKEN = re.compile(r"[\w.-]{1,100}", re.ASCII)
_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


class Cookies:
    def __init__(self, request: Request, response: Response, backend: Services) -> None:
        self._response = response
        self._identities = backend.identities
        self._secure = "https" in (request.url.scheme, urlsplit(backend.public_origin or "").scheme)
        self.token = request.cookies.get(COOKIE, "")
        # The oldest first.
        self._earlier = _bounded(unpack(request.cookies.get(EARLIER_COOKIE, "")))
        self._is_worth_keeping = False
        # Set by `player`, if the token is that of someone who is banned.
        self.ban: Refused | None = None

    async def player(self) -> Player | None:
        """None for a token that the site doesn't know, which `keep` will then set aside."""
        player = await self._owner(self.token)
        self._is_worth_keeping = player is None
        return player

    async def earlier(self) -> list[tuple[str, Player]]:
        """The tokens that were set aside and work again, with their players. The oldest first."""
        owners = await asyncio.gather(*map(self._owner, self._earlier))
        return [(token, it) for token, it in zip(self._earlier, owners, strict=True) if it]

    def keep(self, token: str) -> None:
        earlier = [*self._earlier, self.token] if self._is_worth_keeping else self._earlier
        # Another token of the same player would outlive their signing out.
        earlier = _bounded([each for each in earlier if _owner_id(each) != _owner_id(token)])
        if earlier or self._earlier:
            self._set(EARLIER_COOKIE, pack(earlier))
        self._set(COOKIE, token)
        self.token, self._earlier, self._is_worth_keeping = token, earlier, False

    def swap_for(self, token: str) -> None:
        """Go back to an earlier token, and leave the way open to return."""
        self._is_worth_keeping = True
        self.keep(token)

    def forget(self) -> None:
        self._set(COOKIE, "")

    async def _owner(self, token: str) -> Player | None:
        try:
            return await self._identities.player(token) if token else None
        except Refused as refusal:
            if refusal.grounds is not Grounds.UNKNOWN_PLAYER:
                raise
            if token == self.token and "ban" in refusal.facts:
                self.ban = refusal
        return None

    def _set(self, name: str, value: str) -> None:
        seconds = _SECONDS if value else 0
        self._response.set_cookie(
            name, value, seconds, secure=self._secure, httponly=True, samesite="lax"
        )


def pack(tokens: list[str]) -> str:
    return urlsafe_b64encode(" ".join(tokens).encode()).decode().rstrip("=")


def unpack(cookie: str) -> list[str]:
    try:
        return urlsafe_b64decode(f"{cookie}==").decode().split()[: 2 * MOST_EARLIER]
    except ValueError:
        return []


def _owner_id(token: str) -> str:
    return token.partition(".")[0]


def _bounded(tokens: list[str]) -> list[str]:
    """The first are who the browser was before any trouble began, and the last who it just was."""
    kept = list(dict.fromkeys(filter(_TOKEN.fullmatch, tokens)))
    del kept[MOST_EARLIER // 2 : -MOST_EARLIER // 2]
    return kept


async def _cookies(request: Request, response: Response, backend: Backend) -> Cookies:
    return Cookies(request, response, backend)


async def _checked(cookies: Annotated[Cookies, Depends(_cookies)]) -> Cookies:
    await cookies.player()
    return cookies


Jar = Annotated[Cookies, Depends(_cookies)]
# For a route that gives a new token. It asks about the old one first, while failing costs nothing.
CheckedJar = Annotated[Cookies, Depends(_checked)]
