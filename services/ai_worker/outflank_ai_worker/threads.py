"""The threads that searches run on, so that neither the event loop nor a move waits for one."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from outflank_engine import Searcher, native
from outflank_runtime.process.logs import log

Answer = TypeVar("Answer")
Work = Callable[[Searcher], Answer]

# Beside a busy program, this gets about a tenth of their core.
NICENESS = 10
# A search is starved if it gets less than this share of a core for this long.
LEAST_SHARE, WATCH_SECONDS = 0.05, 2.0
# How long a machine that starved a search is taken to stay busy.
BUSY_SECONDS = 60


class SearchThread:
    def __init__(self) -> None:
        self._searcher = Searcher()
        self._executor = ThreadPoolExecutor(1, "search")

    async def run(self, work: Work[Answer]) -> Answer:
        """Cancelling the call stops the search."""
        try:
            return await asyncio.wrap_future(self._executor.submit(work, self._searcher))
        except asyncio.CancelledError:
            self._searcher.cancel()
            raise

    def use_cores(self, cores: int) -> None:
        """The threads that it adds have its own priority."""
        self._searcher.set_threads(cores)


class NiceThread(SearchThread):
    def __init__(self) -> None:
        super().__init__()
        # On Linux a priority belongs to the thread. Asking for one above its own fails harmlessly.
        self._executor.submit(os.setpriority, os.PRIO_PROCESS, 0, NICENESS)


class IdleThread(SearchThread):
    """Searches only on a core that nothing else wants, for as long as there is one.

    However nice a thread is, it finishes its time slice while a move waits for the core, and an
    idle one doesn't. But other programs can starve it, and it may not raise its priority again. So
    a starved search starts afresh on a nice thread.
    """

    def __init__(self) -> None:
        super().__init__()
        self._nice = NiceThread()
        self._busy_until = 0.0
        # Loading holds the GIL, and a starved thread would keep the loop waiting for it.
        native.shipped_weights(native.builds()[0])
        ident = self._executor.submit(threading.get_ident).result()
        self._cpu_clock = time.pthread_getcpuclockid(ident)
        native_id = self._executor.submit(threading.get_native_id).result()
        os.sched_setscheduler(native_id, os.SCHED_IDLE, os.sched_param(0))

    async def run(self, work: Work[Answer]) -> Answer:
        if time.monotonic() > self._busy_until:
            search = asyncio.create_task(super().run(work))
            try:
                if await self._is_fed(search):
                    return search.result()
            finally:
                search.cancel()
            log.info("no core is idle, so searches take a share of one")
            self._busy_until = time.monotonic() + BUSY_SECONDS
        return await self._nice.run(work)

    def use_cores(self, cores: int) -> None:
        super().use_cores(cores)
        self._nice.use_cores(cores)

    async def _is_fed(self, search: asyncio.Task[Answer]) -> bool:
        """Waits until the search ends or starves."""
        while True:
            before = time.clock_gettime(self._cpu_clock)
            await asyncio.wait([search], timeout=WATCH_SECONDS)
            used = time.clock_gettime(self._cpu_clock) - before
            if search.done() or used < LEAST_SHARE * WATCH_SECONDS:
                return search.done()


def giving_way() -> SearchThread:
    """For long searches."""
    with suppress(OSError):  # a sandbox may not have the idle policy
        if sys.platform == "linux":
            return IdleThread()
    return NiceThread()
