"""Writes out a whole history, which may be of any length, without holding up live play."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TypeVar

from grpc.aio import AioRpcError

from outflank.profile.v1.profile_pb2 import Bookmark, ListGamesRequest, PlayedGame
from outflank_contracts.refusal import Refused
from outflank_gateway.backend import Services
from outflank_gateway.games import queries

Page = TypeVar("Page")

GAMES_AT_ONCE = 40
# The rests before a page is tried again, since a download can't be refused half-way.
RETRY_SECONDS = (1, 2, 4, 8)


class Turns:
    """One page at a time among all exports, and then a rest as long as it kept the process busy."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        async with self._turn:
            began = time.process_time()
            yield
            await asyncio.sleep(time.process_time() - began)


TURNS = Turns()


async def patiently(page: Callable[[], Awaitable[Page]]) -> Page:
    for seconds in RETRY_SECONDS:
        try:
            return await page()
        except (AioRpcError, Refused):
            await asyncio.sleep(seconds)
    return await page()


async def written(
    backend: Services,
    query: ListGamesRequest,
    write: Callable[[Sequence[PlayedGame]], Awaitable[str]],
    separator: str = "",
) -> AsyncIterator[str]:
    """The newest first. The first page is made at once, while an outage can still be a refusal.

    A longer outage later on breaks the connection, so that a part never passes for the whole.
    """
    query.size = GAMES_AT_ONCE

    async def page() -> tuple[str, Bookmark | None]:
        async with TURNS.take():
            listed = await queries.ask(backend, query)
            return await write(listed.games), queries.bookmark_after(listed)

    async def pages(text: str, bookmark: Bookmark | None) -> AsyncIterator[str]:
        yield text
        while bookmark:
            query.after.CopyFrom(bookmark)
            text, bookmark = await patiently(page)
            yield text and separator + text

    return pages(*await page())
