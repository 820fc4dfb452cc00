"""The archive's calls, on SQLite and on PostgreSQL. A plain list of games says what is right."""

import asyncio
from itertools import product
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.archive.v1 import archive_pb2 as pb
from outflank.profile.v1.profile_pb2 import ListGamesRequest
from outflank_archive.api import ArchiveApi
from outflank_archive.store import erasing, tables
from outflank_archive.store.database import Database
from outflank_contracts import ids
from outflank_contracts.histories import rewards_in
from tests.support.generated import BLACK, WHITE, game_between, mixed_games

WIN, LOSS, DRAW = 1, 2, 3


@pytest.fixture
async def database(database_url):
    opened = Database(database_url)
    yield opened
    await opened.close()


@pytest.fixture
def archive(database):
    return ArchiveApi(database)


async def store(archive, *games, **reviews):
    return list((await archive.Store(pb.StoreRequest(games=games, reviews=reviews), None)).kept)


async def history(archive, player_id, **query):
    request = pb.GetHistoryRequest(query=ListGamesRequest(player_id=player_id, **query))
    return await archive.GetHistory(request, None)


async def forget(archive, player_id):
    while not (await archive.Forget(pb.ForgetRequest(player_id=player_id), None)).done:
        pass


async def row_counts(database):
    async with database.reading() as connection:
        return {
            name: count
            for name, table in tables.METADATA.tables.items()
            if (count := await connection.scalar(select(func.count()).select_from(table)))
        }


def facts(game, player_id):
    """Colour, outcome and opponents, worked out the long way."""
    colours = {each.colour for each in game.contestants if each.player.id == player_id}
    if len(colours) == 2:
        return None, None, set()
    (colour,) = colours
    outcome = {0: DRAW, colour: WIN}.get(game.result.winner, LOSS)
    return colour, outcome, {it.player.id for it in game.contestants if it.colour != colour}


def expected(games, player_id, opponent_id, outcome, colour, pool, since, until):
    def fits(game):
        its_colour, its_outcome, opponents = facts(game, player_id)
        return (
            opponent_id in (None, *opponents)
            and outcome in (None, its_outcome)
            and colour in (None, its_colour)
            and pool in (None, game.terms.pool)
            and (since or 0) <= game.result.at < (until or 10**15)
        )

    own = [game for game in games if player_id in rewards_in(game) and fits(game)]
    return sorted(own, key=lambda game: (game.result.at, ids.bits_of(game.id)), reverse=True)


async def test_the_migrations_make_the_schema_that_the_code_uses(database):
    async with database.reading() as connection:
        context = await connection.run_sync(MigrationContext.configure)
        assert await connection.run_sync(lambda _: compare_metadata(context, tables.METADATA)) == []


async def test_every_filter_gives_the_right_games_by_page_and_by_bookmark(archive):
    players = [ids.new_id() for _ in range(5)]
    games, player = list(mixed_games(Random(1), players, 300, span_ms=150)), players[0]
    await store(archive, *games[:200])
    await store(archive, *games[100:], *games[250:])  # repeats, also within one call
    names = "opponent_id", "outcome", "colour", "pool", "since", "until"
    start = min(game.result.at for game in games)
    choices = product(
        (None, players[1], "computer"),
        (None, WIN, LOSS, DRAW),
        (None, BLACK, WHITE),
        (None, "turn", ""),
        (None, start + 40),
        (None, start + 110),
    )
    alone, together = [], []
    for values in choices:
        (alone if values.count(None) >= 5 else together).append(values)
    for values in alone + Random(2).sample(together, 60):
        wanted, query = expected(games, player, *values), dict(zip(names, values, strict=True))
        assert wanted or values not in alone
        outcomes, after = [facts(game, player)[1] for game in wanted], None
        for number, at in enumerate(range(0, len(wanted) + 1, 7), 1):
            by_page = await history(archive, player, filter=query, size=7, page=number)
            assert by_page == await history(archive, player, filter=query, size=7, after=after)
            assert list(by_page.games) == wanted[at : at + 7], query
            assert by_page.has_more == (at + 7 < len(wanted))
            score = by_page.score
            assert [score.wins, score.losses, score.draws] == list(map(outcomes.count, (1, 2, 3)))
            assert score.games == len(wanted)
            for last in by_page.games[-1:]:
                after = {"finished_at": last.result.at, "game_id": last.id}


async def test_a_game_that_reaches_its_players_one_by_one_is_in_each_history_once(archive):
    ann, bob = ids.new_id(), ids.new_id()
    whole, half = (game_between(Random(3), [ann], [bob], 5, rated=True) for _ in "ab")
    half.contestants[1].ClearField("reward")
    await store(archive, half)
    assert (await history(archive, bob)).score.games == 0
    asked = pb.GetHistoryRequest(query={"player_id": bob}, expected=[whole.id], expected_since=5)
    assert (await archive.GetHistory(asked, None)).missing == [whole.id]
    await store(archive, whole)
    await store(archive, half)
    assert list((await archive.GetHistory(asked, None)).games) == [whole]
    assert (await history(archive, ann)).score.games == 1
    in_pool = pb.ListRatingsRequest(player_id=bob, pool="turn", count=9)
    rated = await archive.ListRatings(in_pool, None)
    assert [(it.at, it.rating) for it in rated.ratings] == [
        (5, rewards_in(whole)[bob].rating.after)
    ]


async def test_a_review_only_ever_gets_further_and_needs_its_game(archive):
    game = game_between(Random(4), [ids.new_id()], ["computer"], 5)

    async def moves_after(count, *games, empties=0):
        review = Review(format_version=1, moves=[{"empties": empties}] * count)
        await store(archive, *games, **{game.id: review})
        found = await archive.GetReview(pb.GetReviewRequest(game_id=game.id), None)
        return len(found.review.moves) if found.HasField("review") else None

    assert await moves_after(9) is None
    assert [await moves_after(1, game), await moves_after(6), await moves_after(2)] == [1, 6, 6]
    # Those were outdated, and any other takes their place.
    assert [await moves_after(0), await moves_after(3, empties=9), await moves_after(7)] == [
        0,
        3,
        3,
    ]


async def test_a_game_goes_with_its_last_player_and_none_comes_back(archive, database, monkeypatch):
    monkeypatch.setattr(erasing, "GAMES_AT_ONCE", 7)
    leaver, *others = players = [ids.new_id() for _ in range(4)]
    games = list(mixed_games(Random(5), players, 120, span_ms=60))
    await store(archive, *games, **{game.id: Review() for game in games})
    before = [(await history(archive, each)).score for each in others]
    await forget(archive, leaver)
    shared = {game.id for game in games if rewards_in(game).keys() != {leaver}}
    assert shared < {game.id for game in games}
    assert set(await store(archive, *games)) == shared
    assert (await history(archive, leaver)).score.games == 0
    assert [(await history(archive, each)).score for each in others] == before
    for each in others:
        await forget(archive, each)
    assert await row_counts(database) == {"departures": 4}


async def test_replicas_that_store_and_forget_at_once_leave_nothing_over(database):
    replicas = [Database(database.url) for _ in range(3)]
    archives, players = list(map(ArchiveApi, replicas)), [ids.new_id() for _ in range(12)]
    games = list(mixed_games(Random(6), players, 240, span_ms=500))

    async def work(archive, own):
        for round_, player_id in enumerate(own):
            await store(archive, *games[round_ * 60 :][:60])
            await forget(archive, player_id)

    await database.open()
    await asyncio.gather(*(work(each, players[at::3]) for at, each in enumerate(archives)))
    await asyncio.gather(*(each.close() for each in replicas))
    assert await row_counts(database) == {"departures": 12}
