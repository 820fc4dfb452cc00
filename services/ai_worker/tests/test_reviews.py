import asyncio

import pytest

from outflank_ai_worker.reviews import MOST_LINES, LineReviews
from outflank_engine import Searcher
from outflank_engine.records import Record
from outflank_runtime.refusal import Refused

# White's last move lets Black take every disc.
WIPEOUT = Record(("e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"))


class Gaps:
    """Slots that are idle for so many searches."""

    def __init__(self, left):
        self.left, self.searcher = left, Searcher()

    async def when_idle(self, work):
        if not self.left:
            await asyncio.Event().wait()
        self.left -= 1
        return work(self.searcher)


async def test_a_line_carries_on_from_where_a_busy_worker_left_it():
    gaps = Gaps(4)
    lines = LineReviews(gaps, seconds=0)
    begun = await lines.review(WIPEOUT)
    assert (len(begun.moves), begun.complete) == (4, False)
    with pytest.raises(Refused, match="busy"):
        await lines.review(WIPEOUT)
    gaps.left = 5
    done = await lines.review(WIPEOUT)
    assert (len(done.moves), done.complete, done.deciding_move) == (9, True, 8)


async def test_lines_past_the_limit_are_refused_at_once():
    lines = LineReviews(Gaps(0), seconds=3600)
    waiting = [asyncio.create_task(lines.review(WIPEOUT)) for _ in range(MOST_LINES)]
    await asyncio.sleep(0)
    with pytest.raises(Refused, match="busy"):
        await lines.review(WIPEOUT)
    for task in waiting:
        task.cancel()
