"""The archive service: gRPC in, gRPC out."""

from outflank.archive.v1 import archive_pb2 as pb
from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceServicer
from outflank_archive.store import departures, erasing, games, history
from outflank_archive.store.database import Database
from outflank_contracts.refusal import Refused
from outflank_contracts.stored import NEWEST_LAYOUT
from outflank_runtime.rpc.calls import Context


class ArchiveApi(ArchiveServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def Store(self, request: pb.StoreRequest, context: Context) -> pb.StoreResponse:
        if any(game.format_version > NEWEST_LAYOUT for game in request.games):
            raise Refused.unavailable()  # it is for a newer replica
        async with self._database.writing() as connection:
            kept = await games.add(connection, request.games)
            await games.keep_reviews(connection, request.reviews)
        return pb.StoreResponse(kept=kept)

    async def GetGames(self, request: pb.GetGamesRequest, context: Context) -> pb.GetGamesResponse:
        async with self._database.reading() as connection:
            found = await games.load(connection, request.game_ids)
        return pb.GetGamesResponse(games=found.values())

    async def GetReview(
        self, request: pb.GetReviewRequest, context: Context
    ) -> pb.GetReviewResponse:
        async with self._database.reading() as connection:
            return pb.GetReviewResponse(review=await games.review(connection, request.game_id))

    async def GetHistory(
        self, request: pb.GetHistoryRequest, context: Context
    ) -> pb.GetHistoryResponse:
        query = request.query
        async with self._database.reading() as connection:
            if expected := set(request.expected):
                since = request.expected_since
                here = await history.game_ids_since(connection, query.player_id, since)
                if missing := expected - here:
                    return pb.GetHistoryResponse(missing=missing)
            score = await history.score(connection, query)
            listed, has_more = await history.page(connection, query, score.games)
        return pb.GetHistoryResponse(games=listed, score=score, has_more=has_more)

    async def ListRatings(
        self, request: pb.ListRatingsRequest, context: Context
    ) -> pb.ListRatingsResponse:
        async with self._database.reading() as connection:
            ratings = await history.ratings(
                connection, request.player_id, request.pool, request.count
            )
        return pb.ListRatingsResponse(ratings=ratings)

    async def Forget(self, request: pb.ForgetRequest, context: Context) -> pb.ForgetResponse:
        async with self._database.writing() as connection:
            return pb.ForgetResponse(done=await erasing.some_of(connection, request.player_id))

    async def NoteBan(self, request: pb.NoteBanRequest, context: Context) -> pb.NoteBanResponse:
        async with self._database.writing() as connection:
            await departures.note_ban(connection, request.player_id, request.banned)
        return pb.NoteBanResponse()
