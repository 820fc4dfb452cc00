"""The public API, used as a browser uses it."""

import asyncio
import random
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import aiohttp
import httpx
from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

Json = dict[str, Any]

# As the page does: often for a player in a live game against people, and seldom otherwise.
EAGER_PING_SECONDS, CALM_PING_SECONDS = (1.75, 1.9), (3.5, 4.5)
TOO_MANY = 4429
# The refusals by which a site protects its running games.
OVERLOAD_CODES = ("level_full", "site_busy", "engine_busy")


class Trouble(Exception):
    """The site refused something or went away. The message says which."""

    @classmethod
    def limited(cls) -> "Trouble":
        return cls("a limit was met: put this address in the site's OUTFLANK_EXEMPT_NETWORKS")


class TurnedAway(Exception):
    """The site has no place for this now. That is no failure."""

    def __init__(self, code: str, retry_after: int) -> None:
        super().__init__(code)
        self.code = code
        self.retry_after = retry_after


class Site:
    def __init__(self, url: str) -> None:
        self.api = f"{url}/api/v1"
        self.tls = httpx.create_ssl_context()
        self._http = aiohttp.ClientSession(
            # An idle connection is given up before the site would close it under a request.
            connector=aiohttp.TCPConnector(ssl=self.tls, limit=0, keepalive_timeout=2),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(30),
        )
        self._offset = 0.0

    async def aclose(self) -> None:
        await self._http.close()

    async def call(self, method: str, path: str, token: str = "", **body: object) -> Json:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        try:
            response = await self._http.request(method, self.api + path, json=body, headers=headers)
            answer: Json = from_json(await response.read())
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Trouble(f"no answer: {str(error) or type(error).__name__}") from None
        except ValueError:
            raise Trouble(f"an answer of {response.status} that is not Outflank's") from None
        if not response.ok and answer.get("code") in OVERLOAD_CODES:
            raise TurnedAway(answer["code"], int(response.headers["Retry-After"]))
        if response.status == HTTPStatus.TOO_MANY_REQUESTS:
            raise Trouble.limited()
        if not response.ok:
            raise Trouble(str(answer.get("detail", response.reason)))
        return answer

    async def learn_time(self) -> None:
        trips = []
        for _ in range(5):
            asked = time.monotonic()
            now = (await self.call("GET", "/time"))["now"] / 1000
            trips.append((time.monotonic() - asked, now - (asked + time.monotonic()) / 2))
        self._offset = min(trips)[1]

    def when(self, instant: int) -> float:
        """One of the server's times, on our monotonic clock."""
        return instant / 1000 - self._offset


class Socket:
    """Keeps the newest version of a room, and when it came."""

    def __init__(self, connection: ClientConnection) -> None:
        self.room: Json = {"version": 0, "game": None}
        self.arrived = 0.0
        self._connection = connection
        self._changed = asyncio.Event()

    @classmethod
    async def open(cls, site: Site, room_id: str, token: str) -> "Socket":
        try:
            connection = await connect(
                f"{site.api.replace('http', 'ws', 1)}/rooms/{room_id}/live",
                additional_headers={"Authorization": f"Bearer {token}"} if token else None,
                ssl=site.tls if site.api.startswith("https") else None,
                compression=None,
                proxy=None,
                ping_interval=None,
                open_timeout=30,
                close_timeout=1,
            )
        except (OSError, WebSocketException) as error:
            raise Trouble(f"no socket: {error}") from None
        return cls(connection)

    async def send(self, kind: str, **fields: object) -> None:
        with suppress(ConnectionClosed):  # `read` reports it
            await self._connection.send(to_json({"type": kind, **fields}), text=True)

    async def until(self, condition: Callable[[Json], object]) -> Json:
        while not condition(self.room):
            self._changed.clear()
            await self._changed.wait()
        return self.room

    async def close(self) -> None:
        await self._connection.close()

    async def read(self, on_room: Callable[["Socket"], None]) -> None:
        try:
            while True:
                frame = from_json(await self._connection.recv(decode=False))
                if frame["type"] == "room":
                    self.room, self.arrived = frame, time.monotonic()
                    self._changed.set()
                    on_room(self)
                elif frame["type"] == "refusal":
                    if (code := frame["problem"]["code"]) in OVERLOAD_CODES:
                        raise TurnedAway(code, frame["retry_after"])
                    raise Trouble(frame["problem"]["detail"])
        except ConnectionClosed as error:
            if error.rcvd and error.rcvd.code == TOO_MANY:
                limit = f"{error.rcvd.reason.partition('.')[0]}: see OUTFLANK_EXEMPT_NETWORKS"
                raise Trouble(f"a socket closed: {limit} and OUTFLANK_MAX_SOCKETS") from None
            reason = (error.rcvd and error.rcvd.reason) or "no reason was given"
            raise Trouble(f"a socket closed: {reason}") from None

    async def ping(self, is_seated: bool) -> None:
        await asyncio.sleep(random.uniform(0, min(CALM_PING_SECONDS)))
        while True:
            await self.send("ping")
            game = self.room["game"]
            is_live = is_seated and game and not game["result"] and self.room["mode"] == "online"
            pace = EAGER_PING_SECONDS if is_live else CALM_PING_SECONDS
            await asyncio.sleep(random.uniform(*pace))
