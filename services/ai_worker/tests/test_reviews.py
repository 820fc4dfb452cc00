import asyncio
from types import SimpleNamespace

import pytest
from nats.aio.client import Client

from outflank_ai_worker.kept import KeptReviews
from outflank_ai_worker.reviews import MOST_LINES, LineReviews
from outflank_contracts.refusal import Refused
from outflank_engine import Searcher
from outflank_engine.records import Record

# White's last move lets Black take every disc.
WIPEOUT = Record(("e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"))


class Gaps:
    """Slots that are idle for so many searches, until they are given more."""

    def __init__(self, left):
        self._left, self._searcher = asyncio.Semaphore(left), Searcher()
        self.begun = 0

    def give(self, more):
        for _ in range(more):
            self._left.release()

    async def when_idle(self, work):
        self.begun += 1
        await self._left.acquire()
        return work(self._searcher)


async def ask_until_whole(lines):
    while True:
        await asyncio.sleep(0)
        review = await lines.review(WIPEOUT, only_if_begun=True)
        if review.complete:
            return review


def worker(gaps, seconds):
    """One that can't reach NATS, and so has only what it keeps itself."""
    return LineReviews(gaps, KeptReviews(SimpleNamespace(nats=Client())), seconds)


async def test_a_line_carries_on_from_where_a_busy_worker_left_it():
    gaps = Gaps(4)
    lines = worker(gaps, seconds=0)
    assert await lines.review(WIPEOUT, only_if_begun=True) is None
    begun = await lines.review(WIPEOUT)
    assert (len(begun.moves), begun.complete) == (4, False)
    gaps.give(5)
    done = await ask_until_whole(lines)
    assert (len(done.moves), done.deciding_move) == (9, 8)


async def test_a_move_that_takes_longer_than_a_call_is_finished_and_kept():
    gaps = Gaps(0)
    lines = worker(gaps, seconds=0)
    for judged in range(1, len(WIPEOUT.moves) + 1):
        with pytest.raises(Refused, match="busy"):
            await lines.review(WIPEOUT)
        gaps.give(1)
        await asyncio.sleep(0)
        assert gaps.begun == judged
    assert (await lines.review(WIPEOUT)).complete


async def test_a_line_that_is_in_hand_is_shown_so_far_and_outlasts_its_caller():
    gaps = Gaps(4)
    lines = worker(gaps, seconds=3600)
    first = asyncio.create_task(lines.review(WIPEOUT))
    while gaps.begun < 5:  # noqa: ASYNC110
        await asyncio.sleep(0)
    assert len((await lines.review(WIPEOUT, only_if_begun=True)).moves) == 4
    first.cancel()
    await asyncio.wait([first])
    gaps.give(5)
    assert await ask_until_whole(lines)


async def test_a_line_past_the_limit_is_refused_at_once_but_counts_as_begun():
    gaps = Gaps(0)
    lines = worker(gaps, seconds=3600)
    others = [Record(WIPEOUT.moves[: n + 1]) for n in range(MOST_LINES)]
    waiting = [asyncio.create_task(lines.review(each)) for each in others]
    await asyncio.sleep(0)
    with pytest.raises(Refused, match="busy"):
        await lines.review(WIPEOUT)
    for task in waiting:
        task.cancel()
    await asyncio.wait(waiting)
    gaps.give(MOST_LINES + 9)
    assert await ask_until_whole(lines)
