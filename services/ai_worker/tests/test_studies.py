import asyncio
from types import SimpleNamespace

import pytest
from nats.aio.client import Client

from outflank_ai_worker import studies
from outflank_ai_worker.barred import Barred
from outflank_ai_worker.kept import KeptStudies
from outflank_ai_worker.slots import Slots
from outflank_ai_worker.threads import SearchThread
from outflank_contracts.positions import message_of
from outflank_contracts.refusal import Refused
from outflank_contracts.squares import split
from outflank_engine import Position, book
from outflank_engine.learning import symmetry
from outflank_engine.records import Record

UNBOOKED = Record(tuple(split("f5f6f7g7h7h8d3c3b3b2"))).end


class Taken:
    """Slots that live moves never leave."""

    async def when_idle(self, work, most_cores=1):
        await asyncio.Event().wait()

    favour = when_idle


def worker_with(slots):
    return studies.Studies(slots, SearchThread(), KeptStudies(SimpleNamespace(nats=Client())))


def scores(values):
    return {each.square: round(each.score, 1) for each in values}


async def test_a_deeper_search_serves_later_askers_and_mirror_images_have_one_line(monkeypatch):
    monkeypatch.setattr(studies, "SECONDS", (0, 0.01, 0.02))
    worker = worker_with(Slots([SearchThread()]))
    assert (await worker.study(Position.start(), 0, with_lines=False)).lines == []
    deeper = await worker.study(Position.start(), 1, with_lines=True)
    assert (deeper.deeper, [len(each) for each in deeper.lines]) == (1, [20])
    assert await worker.study(Position.start(), 0, with_lines=True) == deeper


async def test_one_search_serves_all_eight_images_of_a_position():
    worker = worker_with(Slots([SearchThread()]))
    first = await worker.study(UNBOOKED, 0, with_lines=True)
    worker._slots = None
    for image, turn in zip(symmetry.images(UNBOOKED), symmetry.MAPS, strict=True):
        study = await worker.study(image, 0, with_lines=True)
        assert scores(study.values) == {turn[it]: by for it, by in scores(first.values).items()}
        assert study.lines == ["".join(turn[it] for it in split(line)) for line in first.lines]
        assert await worker.glance(image) == list(study.values)


async def test_the_explorer_and_the_analysis_board_show_the_books_values():
    worker, position = worker_with(Slots([SearchThread()])), Record(("c4", "e3")).end
    glanced = await worker.glance(position)
    studied = await worker.study(position, 0, with_lines=False)
    assert scores(glanced) == scores(studied.values) == scores(book.values(position))


async def test_deeper_searches_past_the_limit_are_refused_while_a_glance_needs_no_slot():
    worker = worker_with(Taken())
    asking = (worker.study(UNBOOKED, 1, with_lines=True) for _ in range(studies.MOST_DEEPER))
    waiting = list(map(asyncio.create_task, asking))
    await asyncio.sleep(0)
    with pytest.raises(Refused, match="busy"):
        await worker.study(UNBOOKED, 2, with_lines=True)
    assert scores(await worker.glance(UNBOOKED)).keys() == set(UNBOOKED.legal_moves)
    for each in waiting:
        each.cancel()


def test_a_line_stops_at_a_barred_position_in_any_symmetry():
    line = list(Record(("f5", "d6", "c3", "d3")).replay())
    for image in symmetry.images(line[1].position):
        assert Barred([message_of(image)]).cut(line) == line[:2]
    assert Barred([message_of(line[3].position)]).cut(line) == Barred([]).cut(line) == line
