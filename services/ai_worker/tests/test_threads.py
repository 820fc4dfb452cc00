import asyncio
import os
import sys
import threading
import time

import pytest

from outflank_ai_worker import threads

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only it has the idle policy")


def policy(searcher=None):
    return os.sched_getscheduler(0)


async def test_a_cancelled_search_stops_and_the_next_one_runs():
    thread, began = threads.SearchThread(), threading.Event()

    def endless(searcher):
        stopped = threading.Event()
        searcher.cancel = stopped.set
        began.set()
        stopped.wait()

    search = asyncio.create_task(thread.run(endless))
    await asyncio.to_thread(began.wait)
    search.cancel()
    assert await thread.run(lambda _: "move") == "move"


@on_linux
async def test_a_long_search_that_is_fed_stays_on_idle_cores_and_the_loop_does_not(monkeypatch):
    monkeypatch.setattr(threads, "LEAST_SHARE", 0)
    monkeypatch.setattr(threads, "WATCH_SECONDS", 0.01)
    before = policy()
    searched_as = await threads.giving_way().run(lambda _: time.sleep(0.1) or policy())
    assert (searched_as, policy()) == (os.SCHED_IDLE, before)


@on_linux
async def test_a_starved_search_and_the_next_get_a_share_of_a_core_until_later(monkeypatch):
    monkeypatch.setattr(threads, "WATCH_SECONDS", 0.01)
    thread, core_is_free = threads.giving_way(), threading.Event()

    def starving(searcher):
        if policy() == os.SCHED_IDLE:
            core_is_free.wait()
        return policy()

    try:
        assert await thread.run(starving) == os.SCHED_OTHER
    finally:
        core_is_free.set()
    monkeypatch.setattr(threads, "LEAST_SHARE", 0)
    assert await thread.run(policy) == os.SCHED_OTHER
    monotonic = time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: monotonic() + threads.BUSY_SECONDS)
    assert await thread.run(policy) == os.SCHED_IDLE
