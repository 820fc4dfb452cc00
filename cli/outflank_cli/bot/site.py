"""The public API, for a client that outlasts restarts, silences and limits."""

import asyncio
import json
import logging
import random
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import suppress
from http import HTTPStatus

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from outflank_cli.bot.wishes import Json

log = logging.getLogger(__name__)

ANSWER_SECONDS = 8
PING_SECONDS, PONG_SECONDS = 2, 3
# Short, since after an outage a turn may have only eight seconds.
LONGEST_PAUSE_SECONDS = 4
LIMITED_SECONDS = 10
BAD_TOKEN, NO_SUCH_ROOM, TOO_MANY = 4401, 4404, 4429


class CannotGoOn(Exception):
    """Trying again would not help. The message says why."""


class Refusal(Exception):
    def __init__(self, problem: Json) -> None:
        super().__init__(f"{problem['detail']} ({problem['code']})")


class Site:
    def __init__(self, url: str, token: str) -> None:
        self.url = url
        self.me = token.partition(".")[0]  # a token begins with its player's id
        self._api = f"{url}/api/v1"
        self._headers = {"Authorization": f"Bearer {token}"}
        self._http = httpx.AsyncClient(headers=self._headers, timeout=ANSWER_SECONDS)
        self._has_answered = False
        self._is_troubled = False
        self._offset = 0.0

    async def aclose(self) -> None:
        await self._http.aclose()

    async def get(self, path: str) -> Json:
        return await self._call("GET", path, None)

    async def post(self, path: str) -> Json:
        """It may be sent more than once."""
        return await self._call("POST", path, {})

    async def learn_time(self) -> None:
        self._offset = (await self.get("/time"))["now"] - time.monotonic() * 1000

    def now(self) -> float:
        """In the site's milliseconds."""
        return time.monotonic() * 1000 + self._offset

    async def _call(self, method: str, path: str, body: Json | None) -> Json:
        """Asks until there is an answer or a refusal."""
        pauses = _pauses()
        while True:
            try:
                response = await self._http.request(method, self._api + path, json=body)
            except httpx.HTTPError as error:
                self._note_trouble(str(error) or type(error).__name__)
                await asyncio.sleep(next(pauses))
                continue
            if (answer := self._answer_in(response)) is not None:
                return answer
            wait = response.headers.get("Retry-After", "")
            await asyncio.sleep(int(wait) if wait.isdecimal() else next(pauses))

    def _answer_in(self, response: httpx.Response) -> Json | None:
        answer, status = None, response.status_code
        with suppress(ValueError):
            answer = response.json()
        if not isinstance(answer, dict) or not (response.is_success or "code" in answer):
            # Later on, this is what a proxy may say while the site behind it restarts.
            if not self._has_answered and not response.is_server_error:
                raise CannotGoOn(f"{self.url} is not an Outflank site: it answered {status}.")
            self._note_trouble(f"it answered {status}")
            return None
        self._has_answered = True
        if status == HTTPStatus.UNAUTHORIZED:
            raise _bad_token(answer["detail"])
        if is_passing(status):
            self._note_trouble(answer["detail"])
            return None
        self._note_success()
        if response.is_error:
            raise Refusal(answer)
        return answer

    async def listen(self, path: str) -> AsyncGenerator[tuple["Socket", Json], None]:
        """Each frame, over as many connections as it takes. Ends if its room is gone."""
        pauses = _pauses()
        while True:
            try:
                async with connect(
                    self._api.replace("http", "ws", 1) + path,
                    additional_headers=self._headers,
                    open_timeout=ANSWER_SECONDS,
                    ping_interval=PING_SECONDS,
                    ping_timeout=PONG_SECONDS,
                    close_timeout=1,
                ) as connection:
                    socket = Socket(connection)
                    while True:
                        frame = json.loads(await connection.recv())
                        pauses = _pauses()
                        self._note_success()
                        yield socket, frame
            except ConnectionClosed as closed:
                code, reason = (closed.rcvd.code, closed.rcvd.reason) if closed.rcvd else (0, "")
                if code == BAD_TOKEN:
                    raise _bad_token(reason) from None
                if code == NO_SUCH_ROOM:
                    return
                self._note_trouble(reason or "a connection was lost")
                await asyncio.sleep(LIMITED_SECONDS if code == TOO_MANY else next(pauses))
            except (OSError, EOFError, WebSocketException) as error:
                self._note_trouble(str(error) or type(error).__name__)
                await asyncio.sleep(next(pauses))

    def _note_trouble(self, what: str) -> None:
        if not self._is_troubled:
            log.warning("Trouble reaching %s: %s. Trying again.", self.url, what.rstrip("."))
        self._is_troubled = True

    def _note_success(self) -> None:
        if self._is_troubled:
            log.info("Reached %s.", self.url)
        self._is_troubled = False


class Socket:
    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection

    async def send(self, frame: Json) -> None:
        with suppress(ConnectionClosed):  # whoever listens connects again
            await self._connection.send(json.dumps(frame))


def is_passing(status: int) -> bool:
    """Whether the same request may yet succeed."""
    too_slow_or_fast = HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS
    return status in too_slow_or_fast or status >= HTTPStatus.INTERNAL_SERVER_ERROR


def _pauses() -> Iterator[float]:
    """Uneven, so that the bots of a site that restarts don't all come back at once."""
    pause = 0.25
    while True:
        yield pause * random.uniform(0.5, 1)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


def _bad_token(reason: str) -> CannotGoOn:
    return CannotGoOn(f"The site refused the token: {reason}")
