"""Search slots: a thread and a searcher each, so that the event loop never waits on a search."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from prometheus_client import Gauge

from outflank_engine import Cancelled, Searcher

Answer = TypeVar("Answer")

SLOTS = Gauge("outflank_search_slots", "Search slots in this worker.")
BUSY = Gauge("outflank_search_slots_busy", "Search slots that are searching.")


class Slots:
    def __init__(self, count: int, niceness: int) -> None:
        self.count = count
        self.waiting = 0
        # On Linux a niceness belongs to the thread, so the loop keeps its own priority.
        self._threads = ThreadPoolExecutor(count, "search", os.nice, (niceness,))
        self._free: asyncio.Queue[Searcher] = asyncio.Queue()
        for _ in range(count):
            self._free.put_nowait(Searcher())
        SLOTS.set(count)

    async def search(self, work: Callable[[Searcher], Answer]) -> Answer:
        """Run `work` in the next free slot. Cancelling the call stops the search."""
        self.waiting += 1
        try:
            searcher = await self._free.get()
        finally:
            self.waiting -= 1
        running = asyncio.get_running_loop().run_in_executor(self._threads, work, searcher)
        running.add_done_callback(lambda _: self._free.put_nowait(searcher))
        with BUSY.track_inprogress():
            try:
                return await asyncio.shield(running)
            except asyncio.CancelledError:
                searcher.cancel()
                with suppress(Cancelled):
                    await running
                raise
