"""From a game's soundings to a report, on SQLite and on PostgreSQL."""

from random import Random

import pytest
from sqlalchemy import func, select

from outflank.archive.v1 import screening_pb2 as pb
from outflank.moderation.v1.state_pb2 import MEASURE_DISMISS, Act
from outflank_archive.docket import entering
from outflank_archive.fair_play import api
from outflank_archive.store import erasing, games, reports, screenings
from outflank_archive.store.database import Database
from outflank_archive.store.tables import SHOWINGS, UNSCREENED
from outflank_contracts import ids, squares
from outflank_contracts.moderation import DAY
from outflank_engine import Position
from outflank_engine.records import Record
from tests.support.generated import game_between

CHEAT, VICTIM = "c" * 16, "v" * 16


class Archive:
    def __init__(self, database):
        self.database, self.api = database, api.ScreeningApi(database)
        self.now, self._random = api.now(), Random(1)

    async def write(self, change, *args):
        async with self.database.writing() as connection:
            return await change(connection, *args)

    async def add(self, ago=0):
        self.now += 1000
        game = game_between(self._random, [CHEAT], [VICTIM], self.now - ago, rated=True)
        position, game.transcript = Position.start(), ""
        while position.to_move:
            move = position.play(self._random.choice(position.legal_moves))
            position = move.position
            game.transcript += move.square
        await self.write(games.add, [game])
        return game.id

    async def take(self):
        return await self.api.TakeGame(pb.TakeGameRequest(), None)

    async def bring_back(self, game):
        """Black never errs, and White always does."""
        before = Record(tuple(squares.split(game.transcript))).positions()
        losses = {at: 2 * (before[at - 1].to_move == "white") for at in game.numbers}
        soundings = {at: pb.Sounding(loss=loss, risk=2) for at, loss in losses.items()}
        request = pb.ReturnGameRequest(game_id=game.game_id, soundings=soundings)
        await self.api.ReturnGame(request, None)

    async def screen(self, count):
        played = []
        for _ in range(count):
            played.append(await self.add())
            await self.bring_back(await self.take())
        return played

    async def rows(self, table):
        return await self.write(lambda it: it.scalar(select(func.count()).select_from(table)))


@pytest.fixture
async def archive(database_url, monkeypatch):
    made = Archive(Database(database_url))
    monkeypatch.setattr(api, "now", lambda: made.now)
    yield made
    await made.database.close()


async def test_one_report_is_open_and_after_a_dismissal_only_new_games_count(archive):
    first = await archive.screen(10)
    (report,) = await archive.write(reports.about, CHEAT)
    assert (report.game_ids[0], report.reporter_id) == (first[-1], "")
    assert await archive.write(reports.about, VICTIM) == []

    late = await archive.add()
    act = Act(id=ids.new_id(), at=archive.now, measure=MEASURE_DISMISS, report_id=report.id)
    await archive.write(entering.enter, act, [])
    await archive.bring_back(await archive.take())
    await archive.screen(6)
    assert [each.id for each in await archive.write(reports.about, CHEAT)] == [report.id]
    await archive.screen(4)
    (again,) = (each for each in await archive.write(reports.about, CHEAT) if not each.closed_by)
    assert not {late, *first} & {*again.game_ids}


async def test_a_game_is_lent_to_one_worker_at_a_time_and_for_a_week_at_most(archive):
    await archive.add(ago=8 * DAY)
    game_id = await archive.add()
    assert [(await archive.take()).game_id for _ in range(2)] == [game_id, ""]
    archive.now += screenings.LENT_FOR
    again = await archive.take()
    for _ in range(2):
        await archive.bring_back(again)
    assert (await archive.rows(SHOWINGS), await archive.rows(UNSCREENED)) == (2, 0)
    await archive.add()
    archive.now += screenings.OWED_FOR
    assert ((await archive.take()).game_id, await archive.rows(UNSCREENED)) == ("", 0)


async def test_only_the_latest_games_are_kept_and_none_of_someone_erased(archive, monkeypatch):
    monkeypatch.setattr(screenings, "MOST_KEPT", 2)
    played = await archive.screen(3)
    kept = await archive.write(screenings.since, CHEAT, 0)
    assert [each.game_id for each in kept] == played[:0:-1]
    await archive.add()
    in_hand = await archive.take()
    await archive.write(erasing.some_of, CHEAT)
    await archive.bring_back(in_hand)
    assert list(await archive.write(screenings.since, CHEAT, 0)) == []
    await archive.add()
    in_hand = await archive.take()
    await archive.write(erasing.some_of, VICTIM)
    await archive.bring_back(in_hand)
    assert (await archive.rows(SHOWINGS), await archive.rows(UNSCREENED)) == (0, 0)
