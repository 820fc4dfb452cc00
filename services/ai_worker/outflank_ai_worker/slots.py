"""Search slots: a thread and a searcher each, so that the event loop never waits on a search."""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from prometheus_client import Gauge

from outflank_engine import Cancelled, Searcher
from outflank_runtime.refusal import Grounds, Refused

Answer = TypeVar("Answer")

# After a search, the next live job has this long to arrive before a review may take its slot.
FETCH_SECONDS = 0.05
NICEST = 19

SLOTS = Gauge("outflank_search_slots", "Search slots in this worker.")
BUSY = Gauge("outflank_search_slots_busy", "Search slots that are searching.")


class Slots:
    def __init__(self, count: int, niceness: int) -> None:
        self._count = count
        self._waiting = 0
        self._last_freed = 0.0
        self._threads = ThreadPoolExecutor(count, "search", _give_way, (niceness,))
        self._free: asyncio.Queue[Searcher] = asyncio.Queue()
        for _ in range(count):
            self._free.put_nowait(Searcher())
        SLOTS.set(count)

    async def favour(self, work: Callable[[Searcher], Answer]) -> Answer:
        """For hints, analysis and puzzles. Live moves must never queue behind a crowd of them."""
        if self._waiting >= 2 * self._count:
            reason = "The computer is busy with other games. Ask again in a moment."
            raise Refused(Grounds.TOO_MANY, "engine_busy", reason)
        return await self.search(work)

    async def when_idle(self, work: Callable[[Searcher], Answer]) -> Answer:
        """For reviews, which get only a slot that no live move came for."""
        while self._free.empty() or time.monotonic() < self._last_freed + FETCH_SECONDS:  # noqa: ASYNC110
            await asyncio.sleep(FETCH_SECONDS)
        return await self._run(self._free.get_nowait(), work)

    async def search(self, work: Callable[[Searcher], Answer]) -> Answer:
        """Run `work` in the next free slot. Cancelling the call stops the search."""
        self._waiting += 1
        try:
            searcher = await self._free.get()
        finally:
            self._waiting -= 1
        try:
            return await self._run(searcher, work)
        finally:
            self._last_freed = time.monotonic()

    async def _run(self, searcher: Searcher, work: Callable[[Searcher], Answer]) -> Answer:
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


def _give_way(niceness: int) -> None:
    """On Linux a priority belongs to the thread, so the loop keeps its own."""
    os.nice(niceness)
    # However nice it is, a search would finish its time slice while a move waited for the core.
    if niceness == NICEST and sys.platform == "linux":
        with suppress(OSError):  # a sandbox may not have this policy
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
