"""The explorer's counts, on SQLite and on PostgreSQL, against a plain walk through the games."""

import asyncio
from collections import Counter
from random import Random

import pytest
from sqlalchemy import func, select

from outflank.archive.v1 import explorer_pb2 as pb
from outflank.rules.v1 import records_pb2
from outflank_archive.api import ArchiveApi
from outflank_archive.explorer import counting
from outflank_archive.explorer.api import ExplorerApi
from outflank_archive.store import tables
from outflank_archive.store.database import Database
from outflank_contracts import ids, squares
from outflank_contracts.positions import message_of
from outflank_engine import Position
from outflank_engine.records import Record
from tests.support.generated import BLACK, WHITE, game_between
from tests.system.test_archive_store import forget, store

ANN, BOB, CY = (letter * 16 for letter in "abc")


@pytest.fixture
async def database(database_url):
    opened = Database(database_url)
    yield opened
    await opened.close()


def random_game(random, black, white):
    position, moves = Position.start(), []
    while position.to_move and len(moves) < 27:
        moves.append(random.choice(position.legal_moves))
        position = position.play(moves[-1]).position
    game = game_between(random, [black], [white], random.randrange(10**9))
    game.transcript = "".join(moves)
    return game


async def keep(database, *games):
    await store(ArchiveApi(database), *games)
    await counting.sweep(database, asyncio.Event())


async def explore(database, moves, **source):
    request = pb.ExploreRequest(position=message_of(Record(tuple(moves)).end), **source)
    return await ExplorerApi(database).Explore(request, None)


def shape(position):
    """By the room service's symmetries, which share no code with the explorer's."""
    return min(zip(squares.images(position.black), squares.images(position.white), strict=True))


async def assert_counts(database, games, asked, **source):
    walks = [(Record(tuple(squares.split(it.transcript))).positions(), it) for it in games]
    for moves in asked:
        here, made = Record(tuple(moves)).end, len(moves)
        expected = Counter(
            (shape(walk[made + 1]), game.result.winner)
            for walk, game in walks
            if shape(walk[made]) == shape(here)
        )
        found = Counter()
        for each in (await explore(database, moves, **source)).moves:
            results = {BLACK: each.black_wins, WHITE: each.white_wins, 0: each.draws}
            found.update(
                {(shape(here.play(each.square).position), it): results[it] for it in results}
            )
            assert each.games == sum(results.values())
        assert +found == expected


async def test_games_count_once_in_any_symmetry_and_move_order_until_they_go(database):
    random = Random(1)
    pairs = [(ANN, BOB), (BOB, ANN), (BOB, CY)] * 40
    games = [random_game(random, *pair) for pair in pairs]
    asked = [squares.split(it.transcript)[:n] for it in games[:3] for n in (0, 1, 2, 3, 4, 5, 24)]
    await store(ArchiveApi(database), *games[:70])
    await asyncio.gather(keep(database, *games), keep(database, *games))
    await assert_counts(database, games, asked)
    await assert_counts(database, games[0::3] + games[1::3], asked, player_id=ANN)
    await assert_counts(database, games[1::3], asked, player_id=ANN, colour=WHITE)
    assert (await explore(database, squares.split(games[0].transcript)[:25])).is_past_opening

    await store(ArchiveApi(database), random_game(random, ANN, BOB))  # it is yet to be counted
    for player_id in (ANN, BOB):
        await forget(ArchiveApi(database), player_id)
    await assert_counts(database, games[2::3], asked)
    await forget(ArchiveApi(database), CY)
    async with database.reading() as connection:
        for table in (tables.CONTINUATIONS, tables.TRAILS, tables.UNEXPLORED):
            assert await connection.scalar(select(func.count()).select_from(table)) == 0


async def test_the_sites_games_are_what_people_played_against_people(database):
    random = Random(1)
    solo, of_bot, given = (random_game(random, ANN, it) for it in ("computer", CY, BOB))
    solo.terms.opponent, of_bot.contestants[1].player.bot = 2, True
    given.terms.given.moves = given.transcript[:16]
    await keep(database, solo, of_bot, given)
    moves = squares.split(given.transcript)
    await assert_counts(database, [], [[], moves[:7]])
    await assert_counts(database, [given], [moves[:8]], library=0)
    await assert_counts(database, [solo, of_bot], [[]], player_id=ANN)


async def test_a_library_counts_a_game_once_gains_its_names_and_can_be_removed(database):
    explorer, game_id = ExplorerApi(database), ids.of_key("one")

    async def add(name, **facts):
        games = {game_id: records_pb2.Record(moves=["c4", "e3", "f6"], **facts)}
        return (
            await explorer.AddToLibrary(pb.AddToLibraryRequest(name=name, games=games), None)
        ).added

    assert [await add("Old"), await add("Other", black="Ann")] == [1, 0]
    (library,) = (await explorer.ListLibraries(pb.ListLibrariesRequest(), None)).libraries
    found = await explore(database, ["f5"], library=library.id)
    assert (library.name, library.games, found.moves[0].games, found.moves[0].draws) == (
        "Old",
        1,
        1,
        0,
    )
    (sample,) = found.samples
    assert (sample.record.moves, sample.record.black) == (["f5", "d6", "c3"], "Ann")
    assert not (await explore(database, ["f5"], library=0)).samples
    assert (await explorer.RemoveLibrary(pb.RemoveLibraryRequest(name="old"), None)).removed == 1
    assert not any(each.games for each in (await explore(database, ["f5"])).moves)
