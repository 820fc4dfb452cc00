"""A player's games and ratings, from the archive, with what is still on its way there."""

import asyncio
import math
from collections.abc import Sequence

from grpc.aio import AioRpcError

from outflank.archive.v1.archive_pb2 import GetHistoryRequest, ListRatingsRequest
from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank.profile.v1 import profile_pb2 as pb
from outflank.profile.v1.record_pb2 import GameRecord, PlayerRecord
from outflank_contracts import ids
from outflank_contracts.histories import PAGE, add_reward, rewards_in
from outflank_contracts.refusal import Refused
from outflank_profile.history.finding import PATIENCE_SECONDS, Finder
from outflank_profile.history.handover import BATCH, Handover
from outflank_profile.ratings import games_in
from outflank_profile.store import Stores
from outflank_profile.store.entries import Entry
from outflank_runtime.redis import formats

RATING_POINTS = 500


class Lister:
    def __init__(
        self, stores: Stores, archive: ArchiveServiceStub, handover: Handover, finder: Finder
    ) -> None:
        self._stores = stores
        self._archive = archive
        self._handover = handover
        self._finder = finder

    async def games(self, query: pb.ListGamesRequest) -> pb.ListGamesResponse:
        entries = await self._stores.entries.of(query.player_id)
        try:
            return await self._from_archive(query, entries.here)
        except AioRpcError:
            # A part of a history would pass for the whole.
            if entries.archived_through or query.filter.ListFields():
                raise
            return await self._from_redis(query, entries.here)

    async def ratings(self, record: PlayerRecord, pool: str) -> tuple[list[pb.RatingPoint], bool]:
        """The latest, oldest first, and whether that is all of them. A refund is a point too."""
        points, are_all = await self._after_games(record, pool)
        refunds = (each for each in record.conduct.credits if each.pool == pool)
        points += (pb.RatingPoint(at=each.at, rating=each.rating) for each in refunds)
        return sorted(points, key=lambda each: each.at)[-RATING_POINTS:], are_all

    async def _after_games(
        self, record: PlayerRecord, pool: str
    ) -> tuple[list[pb.RatingPoint], bool]:
        recent = await self._stores.entries.ratings(record.id, pool, RATING_POINTS)
        if len(recent) >= games_in(record.progress.all_time, pool):
            return recent, True
        request = ListRatingsRequest(player_id=record.id, pool=pool, count=RATING_POINTS)
        try:
            archived = await self._archive.ListRatings(request, timeout=PATIENCE_SECONDS)
        except AioRpcError:
            return recent, False
        by_time = {each.at: each for each in (*archived.ratings, *recent)}
        return [by_time[at] for at in sorted(by_time)[-RATING_POINTS:]], True

    async def _from_archive(
        self, query: pb.ListGamesRequest, entries: Sequence[Entry]
    ) -> pb.ListGamesResponse:
        request = GetHistoryRequest(
            query=query,
            expected=[each.game_id for each in entries],
            expected_since=entries[0].finished_at if entries else 0,
        )
        found = await self._archive.GetHistory(request, timeout=PATIENCE_SECONDS)
        if missing := found.missing:
            for start in range(0, len(missing), BATCH):
                await self._handover.send(missing[start : start + BATCH])
            request = GetHistoryRequest(query=query)
            found = await self._archive.GetHistory(request, timeout=PATIENCE_SECONDS)
        games = list(map(formats.understood, found.games))
        page = await self._page(query, games, found.score.games, found.has_more)
        page.score.CopyFrom(found.score)
        return page

    async def _from_redis(
        self, query: pb.ListGamesRequest, entries: Sequence[Entry]
    ) -> pb.ListGamesResponse:
        size, rest = query.size or PAGE, sorted(entries, key=_place, reverse=True)
        if query.HasField("after"):
            rest = [each for each in rest if _place(each) < _place(query.after)]
        else:
            del rest[: (max(query.page, 1) - 1) * size]

        async def game_of(entry: Entry) -> GameRecord:
            if (game := await self._stores.games.load(entry.game_id)) is None:
                raise Refused.unavailable()  # it has just left
            add_reward(game, entry.player_id, entry.reward)
            return game

        games = await asyncio.gather(*map(game_of, rest[:size]))
        return await self._page(query, games, len(entries), len(rest) > size)

    async def _page(
        self, query: pb.ListGamesRequest, games: Sequence[GameRecord], total: int, has_more: bool
    ) -> pb.ListGamesResponse:
        page = pb.ListGamesResponse(
            pages=math.ceil(total / (query.size or PAGE)), has_more=has_more
        )
        for game in games:
            played = page.games.add()  # a constructor would encode the game and parse it again
            played.game.CopyFrom(game)
            played.reward.CopyFrom(rewards_in(game)[query.player_id])
        await self._finder.name_players([each.game for each in page.games])
        return page


def _place(game: Entry | pb.Bookmark) -> tuple[int, bytes]:
    """In the archive's order."""
    return game.finished_at, ids.bits_of(game.game_id)
