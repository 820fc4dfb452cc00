"""Search slots, shared by live moves, by what people ask for, and by reviews."""

import asyncio
import time
from collections.abc import Sequence

from prometheus_client import Gauge

from outflank_ai_worker.threads import Answer, SearchThread, Work
from outflank_runtime.refusal import Grounds, Refused

# After a search, the next live job has this long to arrive before a review may take its slot.
FETCH_SECONDS = 0.05

SLOTS = Gauge("outflank_search_slots", "Search slots in this worker.")
BUSY = Gauge("outflank_search_slots_busy", "Search slots that are searching.")


class Slots:
    def __init__(self, threads: Sequence[SearchThread]) -> None:
        self._count = len(threads)
        self._waiting = 0
        self._last_freed = 0.0
        self._free: asyncio.Queue[SearchThread] = asyncio.Queue()
        for thread in threads:
            self._free.put_nowait(thread)
        SLOTS.set(self._count)

    async def favour(self, work: Work[Answer]) -> Answer:
        """For hints, analysis and puzzles. Live moves must never queue behind a crowd of them."""
        if self._waiting >= 2 * self._count:
            raise busy()
        return await self.search(work)

    async def when_idle(self, work: Work[Answer]) -> Answer:
        """For reviews, which get only a slot that no live move came for."""
        while self._free.empty() or time.monotonic() < self._last_freed + FETCH_SECONDS:  # noqa: ASYNC110
            await asyncio.sleep(FETCH_SECONDS)
        return await self._run(self._free.get_nowait(), work)

    async def search(self, work: Work[Answer]) -> Answer:
        """Run `work` in the next free slot. Cancelling the call stops the search."""
        self._waiting += 1
        try:
            thread = await self._free.get()
        finally:
            self._waiting -= 1
        try:
            return await self._run(thread, work)
        finally:
            self._last_freed = time.monotonic()

    async def _run(self, thread: SearchThread, work: Work[Answer]) -> Answer:
        try:
            with BUSY.track_inprogress():
                return await thread.run(work)
        finally:
            self._free.put_nowait(thread)


def busy() -> Refused:
    reason = "The computer is busy with other games. Ask again in a moment."
    return Refused(Grounds.TOO_MANY, "engine_busy", reason)
