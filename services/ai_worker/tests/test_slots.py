import asyncio
import threading

import pytest

from outflank_ai_worker.slots import Slots
from outflank_ai_worker.threads import SearchThread
from outflank_contracts.refusal import Refused


@pytest.fixture
async def busy():
    """One slot with a search in it, which ends when the event is set."""
    slots, finish = Slots([SearchThread()]), threading.Event()
    search = asyncio.create_task(slots.search(lambda _: finish.wait()))
    await asyncio.sleep(0)
    yield slots, finish
    finish.set()
    await search


async def test_a_review_waits_for_a_live_move_that_came_after_it(busy):
    (slots, finish), order = busy, []
    review = asyncio.create_task(slots.when_idle(lambda _: order.append("review")))
    live = asyncio.create_task(slots.search(lambda _: order.append("live")))
    await asyncio.sleep(0)
    finish.set()
    await asyncio.gather(review, live)
    assert order == ["live", "review"]


async def test_a_crowd_of_hints_is_turned_away_but_a_live_move_is_not(busy):
    slots, finish = busy
    hints = [asyncio.create_task(slots.favour(lambda _: "hint")) for _ in range(2)]
    await asyncio.sleep(0)
    with pytest.raises(Refused, match="busy"):
        await slots.favour(lambda _: "hint")
    live = asyncio.create_task(slots.search(lambda _: "move"))
    finish.set()
    assert await asyncio.gather(*hints, live) == ["hint", "hint", "move"]


@pytest.mark.parametrize("ask", [Slots.favour, Slots.when_idle])
async def test_a_long_search_stops_for_a_live_move_and_then_starts_again(ask):
    slots, began, order = Slots([SearchThread()], turn_seconds=0), threading.Event(), []

    def long(searcher):
        if not order:
            stopped = threading.Event()
            searcher.cancel = stopped.set
            began.set()
            stopped.wait(30)
        order.append("long")
        return len(order)

    asked = asyncio.create_task(ask(slots, long))
    await asyncio.to_thread(began.wait)
    await slots.search(lambda _: order.append("live"))
    assert (await asked, order) == (3, ["long", "live", "long"])


async def test_a_search_that_fails_gives_its_slot_back():
    slots = Slots([SearchThread()])
    with pytest.raises(ZeroDivisionError):
        await slots.search(lambda _: 1 / 0)
    assert await slots.search(lambda _: "move") == "move"


@pytest.mark.parametrize("ask", [Slots.search, Slots.favour])
async def test_a_search_in_passing_has_no_turn_to_finish(ask):
    slots, began, order = Slots([SearchThread()], turn_seconds=3600), threading.Event(), []

    def long(searcher):
        if not order:
            stopped = threading.Event()
            searcher.cancel = stopped.set
            began.set()
            order.append("stopped" if stopped.wait(30) else "ran on")
        return len(order)

    passing = asyncio.create_task(slots.in_passing(long))
    await asyncio.to_thread(began.wait)
    await ask(slots, lambda _: order.append("asked"))
    assert (await passing, order) == (2, ["stopped", "asked"])


class Counting(SearchThread):
    cores = 1

    def use_cores(self, cores):
        self.cores = cores


async def test_a_deeper_search_has_the_free_cores_until_anything_else_takes_a_slot():
    threads, finish = [Counting() for _ in range(3)], threading.Event()
    slots, loop, begun = Slots(threads), asyncio.get_running_loop(), asyncio.Event()

    def cores(_):
        return max(each.cores for each in threads)

    def long_search(_):
        loop.call_soon_threadsafe(begun.set)
        finish.wait()

    assert [await slots.when_idle(cores, most) for most in (8, 2, 1)] == [3, 2, 1]
    deeper = asyncio.create_task(slots.when_idle(long_search, 8))
    await begun.wait()
    seen = cores(None), await slots.search(cores)
    finish.set()
    await deeper
    assert seen == (3, 1)
