"""Finds a finished game and its review, wherever they have got to."""

from collections.abc import Sequence
from contextlib import suppress

import grpc
from grpc.aio import AioRpcError

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.archive.v1.archive_pb2 import GetGamesRequest, GetReviewRequest, StoreRequest
from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank.profile.v1.record_pb2 import GameRecord
from outflank.room.v1.room_pb2 import GetResultRequest
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.room.v1.state_pb2 import GameFinished
from outflank_contracts import ids
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.stored import FIRST_LAYOUT
from outflank_profile import standing
from outflank_profile.store import Stores
from outflank_runtime.redis import formats

# For the archive, and for a room. Together they are within the caller's own.
PATIENCE_SECONDS = 2
ROOM_PATIENCE_SECONDS = 1.5


class Finder:
    def __init__(self, stores: Stores, archive: ArchiveServiceStub, rooms: RoomServiceStub) -> None:
        self._stores = stores
        self._archive = archive
        self._rooms = rooms

    async def game(self, game_id: str) -> GameRecord:
        if game := await self.if_finished(game_id):
            return game
        raise Refused(Grounds.NOT_FOUND, "no_such_game", "There is no such finished game.")

    async def if_finished(self, game_id: str) -> GameRecord | None:
        game = await self._anywhere(game_id) if ids.is_id(game_id) else None
        return game if game and await self.name_players([game]) else None

    async def name_players(self, games: Sequence[GameRecord]) -> bool:
        """As they are now, and without their rewards. False if every one of them is deleted."""
        contestants = [each for game in games for each in game.contestants]
        records = await self._stores.players.load_all(each.player.id for each in contestants)
        for each in contestants:
            each.ClearField("reward")
            if not each.player.name and (record := records.get(each.player.id)):
                each.player.CopyFrom(standing.public(record))
        return bool(records)

    async def review(self, game_id: str) -> Review | None:
        game, review = await self._stores.games.with_review(game_id)
        if game:
            return review
        request = GetReviewRequest(game_id=game_id)
        found = await self._archive.GetReview(request, timeout=PATIENCE_SECONDS)
        return formats.understood(found.review) if found.HasField("review") else None

    async def keep_review(self, game_id: str, review: Review) -> None:
        review.format_version = FIRST_LAYOUT
        request = StoreRequest(reviews={game_id: review})
        if not await self._stores.games.keep_review(game_id, review):
            await self._archive.Store(request, timeout=PATIENCE_SECONDS)
        elif review.complete:
            # Drills and insights are made there, and shouldn't wait for Redis to hand it over.
            with suppress(AioRpcError):
                await self._archive.Store(request, timeout=PATIENCE_SECONDS)

    async def _anywhere(self, game_id: str) -> GameRecord | None:
        """A game goes from its room to Redis to the archive, and is in one of them at any time."""
        games, result, outage = self._stores.games, None, None
        if game := await games.load(game_id):
            return game
        # Only a search in that order can't be overtaken by it.
        try:
            result = await self._in_room(game_id)
        except AioRpcError as error:
            outage = error
        try:
            if game := await games.load(game_id) or await self._archived(game_id):
                return game
        except AioRpcError as error:
            outage = error
        if result:
            # Stored at once, so that a review has somewhere to go.
            return await games.add(result)
        if outage:
            raise outage
        return None

    async def _archived(self, game_id: str) -> GameRecord | None:
        request = GetGamesRequest(game_ids=[game_id])
        found = await self._archive.GetGames(request, timeout=PATIENCE_SECONDS)
        return next(map(formats.understood, found.games), None)

    async def _in_room(self, game_id: str) -> GameFinished | None:
        request = GetResultRequest(game_id=game_id)
        try:
            found = await self._rooms.GetResult(request, timeout=ROOM_PATIENCE_SECONDS)
        except AioRpcError as error:
            if error.code() is grpc.StatusCode.UNIMPLEMENTED:
                return None  # during an upgrade
            raise
        return found.result if found.HasField("result") else None
