"""Reports and the moderators' log in the archive, on SQLite and on PostgreSQL."""

import asyncio
from random import Random

import pytest

from outflank.archive.v1 import docket_pb2 as pb
from outflank.moderation.v1 import state_pb2 as state
from outflank_archive.docket import keeping
from outflank_archive.docket.api import DocketApi
from outflank_archive.store import erasing, games
from outflank_archive.store.database import Database
from outflank_contracts import ids
from outflank_contracts.moderation import DAY
from outflank_contracts.refusal import Refused
from tests.support.generated import BLACK, game_between

ANN, BOB, CHEAT, MOD = (letter * 16 for letter in "abcd")


class Docket:
    def __init__(self, database):
        self.database, self.api = database, DocketApi(database)

    async def file(self, **fields):
        report = {"id": ids.new_id(), "player_id": CHEAT, "reporter_id": ANN} | fields
        return (await self.api.FileReport(pb.FileReportRequest(report=report), None)).id

    async def reports(self, **query):
        return list((await self.api.ListReports(pb.ListReportsRequest(**query), None)).reports)

    async def log(self, measure, games=(), **fields):
        act = {"id": ids.new_id(), "at": keeping.now(), "player_id": CHEAT, "moderator_id": MOD}
        act |= {"measure": f"MEASURE_{measure}", **fields}
        return (await self.api.LogAct(pb.LogActRequest(act=act, game_ids=games), None)).act

    async def undo(self, act):
        measure = state.Measure.Name(act.measure).removeprefix("MEASURE_")
        return await self.log(measure, is_undo=True, undoes=act.id, report_id=act.report_id)

    async def acts(self, **query):
        return list((await self.api.ListActs(pb.ListActsRequest(**query), None)).acts)

    async def write(self, change, *args):
        async with self.database.writing() as connection:
            return await change(connection, *args)

    async def lose(self, victim, points, days_ago=0):
        at = keeping.now() - days_ago * DAY
        game = game_between(Random(), [CHEAT], [victim], at, rated=True)
        game.result.winner, change = BLACK, game.contestants[1].reward.rating
        change.after = change.before - points
        await self.write(games.add, [game])
        return game.id


@pytest.fixture
async def docket(database_url):
    database = Database(database_url)
    yield Docket(database)
    await database.close()


async def code_of(call):
    with pytest.raises(Refused) as refused:
        await call
    return refused.value.code


async def test_a_repeat_makes_one_report_and_an_hour_holds_ten(docket):
    first = await docket.file(reason="100% Rude")
    assert await docket.file(reason="100% Rude") == first
    for number in range(9):
        await docket.file(reason=f"100{number}")
    assert await code_of(docket.file(reason="one more")) == "rate_limited"
    assert await docket.file(reason="100% Rude") == first
    await docket.file(reporter_id=BOB, reason="one more")
    assert [it.id for it in await docket.reports(text="rude 0%")] == [first]
    page = await docket.api.ListReports(pb.ListReportsRequest(skip=8, count=8), None)
    assert (len(page.reports), page.total) == (3, 11)
    assert await docket.reports(hidden_from=CHEAT) == []


async def test_the_sites_report_is_brought_up_to_date_until_it_is_closed(docket):
    own = {"id": ids.of_key("engine"), "reporter_id": "", "topic": state.TOPIC_ENGINE}
    for value in (1, 2):
        await docket.file(**own, game_ids=[f"{value}"], figures=[{"name": "loss", "value": value}])
    closing = await docket.log("DISMISS", report_id=own["id"])
    await docket.file(**own, game_ids=["3"])
    (kept,) = await docket.reports(open=False)
    assert (kept.game_ids, [it.value for it in kept.figures]) == (["2"], [2])
    assert await code_of(docket.log("CLOSE", report_id=kept.id)) == "report_closed"
    assert await docket.acts(hidden_from=CHEAT) == []
    await docket.undo(closing)
    assert len(await docket.reports(open=True)) == 1
    assert await code_of(docket.undo(closing)) == "cannot_undo"


async def test_each_game_is_in_one_refund_however_they_race(docket):
    first, _ = await docket.lose(ANN, 7), await docket.lose(BOB, 30)
    await docket.lose(BOB, 100, days_ago=91)
    await docket.lose(MOD, 100)
    one = await docket.log("REFUND", games=[first])
    assert await docket.log("REFUND", id=one.id) == one
    both = await asyncio.gather(*(docket.log("REFUND") for _ in range(2)), return_exceptions=True)
    assert [(it.player_id, it.points) for it in both[0].losses] == [(BOB, 30)]
    assert both[1].code == "nothing_to_refund"
    await docket.undo(one)
    assert [(it.player_id, it.points) for it in (await docket.log("REFUND")).losses] == [(ANN, 7)]


async def test_erasure_takes_names_and_leaves_what_is_still_to_be_judged(docket):
    await docket.lose(BOB, 30)
    still_open, closed = await docket.file(reason="engine"), await docket.file(reason="rude")
    await docket.log("CLOSE", report_id=closed)
    await docket.log("RENAME", name="Polite", former_name="Rude")
    for player_id in (ANN, CHEAT):
        while not await docket.write(erasing.some_of, player_id):
            pass
    assert [(it.id, it.reporter_id) for it in await docket.reports()] == [(still_open, "")]
    assert {it.name + it.former_name for it in await docket.acts()} == {""}
    assert await docket.acts(text="rude") == []
    assert [it.points for it in (await docket.log("REFUND")).losses] == [30]
    assert await docket.file(reporter_id="") == ""


async def test_what_is_old_is_erased_unless_it_is_still_in_force(docket):
    await docket.file()
    await docket.undo(await docket.log("BAN"))
    await docket.log("MUTE", until=keeping.now() + DAY)
    for_good = await docket.log("BAN")
    for days, left in ((179, (1, 4)), (181, (0, 4)), (729, (0, 4)), (731, (0, 1))):
        await docket.write(keeping.erase_old, keeping.now() + days * DAY)
        assert (len(await docket.reports()), len(await docket.acts())) == left
    assert await docket.acts() == [for_good]
