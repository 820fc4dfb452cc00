import asyncio

import pytest

from outflank_ai_worker import studies
from outflank_ai_worker.barred import Barred
from outflank_ai_worker.slots import Slots
from outflank_ai_worker.threads import SearchThread
from outflank_contracts.positions import message_of
from outflank_contracts.refusal import Refused
from outflank_engine import Position
from outflank_engine.learning import symmetry
from outflank_engine.records import Record


class Taken:
    """Slots that live moves never leave."""

    async def when_idle(self, work, most_cores=1):
        await asyncio.Event().wait()

    favour = when_idle


async def test_a_deeper_search_serves_later_askers_and_mirror_images_have_one_line(monkeypatch):
    monkeypatch.setattr(studies, "SECONDS", (0, 0.01, 0.02))
    worker = studies.Studies(Slots([SearchThread()]), SearchThread())
    assert (await worker.study(Position.start(), 0, with_lines=False)).lines == []
    deeper = await worker.study(Position.start(), 1, with_lines=True)
    assert (deeper.deeper, [len(each) for each in deeper.lines]) == (1, [10])
    assert await worker.study(Position.start(), 0, with_lines=True) is deeper


async def test_deeper_searches_past_the_limit_are_refused_while_a_glance_needs_no_slot():
    worker, position = studies.Studies(Taken(), SearchThread()), Record(("f5",)).end
    asking = (worker.study(position, 1, with_lines=True) for _ in range(studies.MOST_DEEPER))
    waiting = list(map(asyncio.create_task, asking))
    await asyncio.sleep(0)
    with pytest.raises(Refused, match="busy"):
        await worker.study(position, 2, with_lines=True)
    here, turned = await worker.glance(position), await worker.glance(Record(("c4",)).end)
    assert [here[it].score for it in ("d6", "f6", "f4")] == [
        turned[it].score for it in ("e3", "c3", "c5")
    ]
    assert min(here, key=lambda it: here[it].score) == "f4"
    for each in waiting:
        each.cancel()


def test_a_line_stops_at_a_barred_position_in_any_symmetry():
    line = list(Record(("f5", "d6", "c3", "d3")).replay())
    for image in symmetry.images(line[1].position):
        assert Barred([message_of(image)]).cut(line) == line[:2]
    assert Barred([message_of(line[3].position)]).cut(line) == Barred([]).cut(line) == line
