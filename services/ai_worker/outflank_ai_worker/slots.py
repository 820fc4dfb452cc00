"""Search slots, shared by live moves, by what people ask for, and by reviews."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, Literal

from prometheus_client import Gauge

from outflank_ai_worker.threads import Answer, SearchThread, Work
from outflank_contracts.refusal import Refused

# After a search, the next live job has this long to arrive before a review may take its slot.
FETCH_SECONDS = 0.05
# How long any other search may keep a live move waiting. An ordinary hint needs half of it.
TURN_SECONDS = 0.5

_Kind = Literal["move", "favour"]

SLOTS = Gauge("outflank_search_slots", "Search slots in this worker.")
BUSY = Gauge("outflank_search_slots_busy", "Search slots that are searching.")


class _GaveWayError(Exception):
    pass


class Slots:
    def __init__(self, threads: Sequence[SearchThread], turn_seconds: float = TURN_SECONDS) -> None:
        self._count = len(threads)
        self._turn_seconds = turn_seconds
        self._waiting = Counter[_Kind]()
        self._line = asyncio.Lock()
        self._last_freed = 0.0
        self._borrower: SearchThread | None = None
        self._passing: set[asyncio.Task[Any]] = set()
        self._free: asyncio.Queue[SearchThread] = asyncio.Queue()
        for thread in threads:
            self._free.put_nowait(thread)
        SLOTS.set(self._count)

    async def search(self, work: Work[Answer]) -> Answer:
        """For live moves, in the next free slot. Cancelling the call stops the search."""
        async with self._next_free("move") as thread:
            return await thread.run(work)

    async def favour(self, work: Work[Answer]) -> Answer:
        """For hints, analysis and puzzles. Live moves must never queue behind a crowd of them."""
        if self._waiting.total() >= 2 * self._count:
            raise Refused.engine_busy()
        while True:
            with suppress(_GaveWayError):
                async with self._next_free("favour") as thread:
                    return await self._take_turn(thread, work, "move")

    async def when_idle(self, work: Work[Answer], most_cores: int = 1) -> Answer:
        """For reviews and deeper searches, which get only a slot that nothing else came for.

        It may use the cores of other free slots too, until anything else takes a slot.
        """
        while True:
            await self._until_idle()
            with suppress(_GaveWayError), self._holding(self._free.get_nowait()) as thread:
                if (cores := min(most_cores, 1 + self._free.qsize())) > 1:
                    self._borrower = thread
                    thread.use_cores(cores)
                return await self._take_turn(thread, work, "move", "favour")
            await asyncio.sleep(FETCH_SECONDS)

    async def in_passing(self, work: Work[Answer]) -> Answer:
        """For screening, which stops the moment that a move or a favour comes, and starts again."""
        while True:
            await self._until_idle()
            if self._waiting.total():  # a slot that was just freed is theirs
                await asyncio.sleep(FETCH_SECONDS)
                continue
            with self._holding(self._free.get_nowait()) as thread:
                self._passing.add(search := asyncio.create_task(thread.run(work)))
                try:
                    await asyncio.wait([search])
                finally:
                    self._passing.remove(search)
                    if search.cancel():
                        await asyncio.wait([search])
            if not search.cancelled():
                return search.result()
            await asyncio.sleep(FETCH_SECONDS)

    async def _until_idle(self) -> None:
        while self._free.empty() or time.monotonic() < self._last_freed + FETCH_SECONDS:  # noqa: ASYNC110
            await asyncio.sleep(FETCH_SECONDS)

    async def _take_turn(self, thread: SearchThread, work: Work[Answer], *urgent: _Kind) -> Answer:
        """A made-up position can take many seconds, so past its turn it stops for the urgent."""
        search = asyncio.create_task(thread.run(work))
        try:
            await asyncio.wait([search], timeout=self._turn_seconds)
            while not search.done():
                if any(self._waiting[kind] for kind in urgent):
                    raise _GaveWayError
                await asyncio.wait([search], timeout=FETCH_SECONDS)
            return search.result()
        finally:
            # Before the slot is free, or the order to stop might reach its next search.
            if search.cancel():
                await asyncio.wait([search])

    @asynccontextmanager
    async def _next_free(self, kind: _Kind) -> AsyncIterator[SearchThread]:
        self._waiting[kind] += 1
        for search in self._passing:
            search.cancel()
        try:
            # A slot that was just freed belongs to whoever was already waiting.
            async with self._line:
                thread = await self._free.get()
        finally:
            self._waiting[kind] -= 1
        try:
            with self._holding(thread):
                yield thread
        finally:
            self._last_freed = time.monotonic()

    @contextmanager
    def _holding(self, thread: SearchThread) -> Iterator[SearchThread]:
        self._take_cores_back()
        try:
            with BUSY.track_inprogress():
                yield thread
        finally:
            if thread is self._borrower:
                self._take_cores_back()
            self._free.put_nowait(thread)

    def _take_cores_back(self) -> None:
        if self._borrower:
            self._borrower.use_cores(1)
            self._borrower = None
