"""Paces the export of players' data, which is as long as their history, beside live play."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from outflank_gateway.limits.tallies import Quota

EXPORTS_OF_PLAYER = Quota("exports", 3, "exports of your data")


class Turns:
    """One page at a time among all exports, and then a rest as long as it kept the process busy."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        async with self._turn:
            began = time.thread_time()
            yield
            await asyncio.sleep(time.thread_time() - began)
