"""The profile service: gRPC in, gRPC out."""

import math

from outflank.ai_worker.v1.review_pb2 import Review, ReviewJob
from outflank.profile.v1 import profile_pb2 as pb
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceServicer
from outflank.profile.v1.record_pb2 import GameRecord, PlayerRecord
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import equipment, experience, standing
from outflank_profile.records import Records
from outflank_profile.store import Stores
from outflank_runtime.nats import queues
from outflank_runtime.nats.bus import Bus
from outflank_runtime.rpc.calls import Context

GAMES_PAGE = 20
RATING_POINTS = 500
LEVELS_LISTED = 20


class ProfileApi(ProfileServiceServicer):
    def __init__(self, stores: Stores, records: Records, bus: Bus) -> None:
        self._bus = bus
        self._stores = stores
        self._records = records

    async def GetProfile(
        self, request: pb.GetProfileRequest, context: Context
    ) -> pb.GetProfileResponse:
        record = await self._shown(request.player_id)
        progress, players = record.progress, self._stores.players
        return pb.GetProfileResponse(
            player=standing.public(record),
            progress=progress,
            created_at=record.created_at,
            account=experience.standing(progress.account_experience),
            reversi=experience.standing(progress.all_time.experience),
            equipped=equipment.equipped(record),
            unlocked=equipment.unlocked(progress),
            ratings=await players.ratings(record.id, RATING_POINTS) if request.with_ratings else (),
        )

    async def Equip(self, request: pb.EquipRequest, context: Context) -> pb.EquipResponse:
        wanted = request.equipped
        await self._records.change(request.player_id, lambda it, _: equipment.equip(it, wanted))
        return pb.EquipResponse()

    async def GetProgression(
        self, request: pb.GetProgressionRequest, context: Context
    ) -> pb.GetProgressionResponse:
        return pb.GetProgressionResponse(
            earnings=experience.TABLE,
            achievement_experience=experience.PER_ACHIEVEMENT,
            levels=map(experience.needed_for, range(1, LEVELS_LISTED + 1)),
            equipment=equipment.CATALOGUE,
        )

    async def GetLeaderboard(
        self, request: pb.GetLeaderboardRequest, context: Context
    ) -> pb.GetLeaderboardResponse:
        return await self._stores.boards.page(request)

    async def ListGames(
        self, request: pb.ListGamesRequest, context: Context
    ) -> pb.ListGamesResponse:
        player_id, players = (await self._shown(request.player_id)).id, self._stores.players
        skip = (max(request.page, 1) - 1) * GAMES_PAGE
        entries = await players.history(player_id, GAMES_PAGE, skip)
        games = await self._stores.games.named(entry.game_id for entry in entries)
        return pb.ListGamesResponse(
            games=[pb.PlayedGame(game=games[each.game_id], reward=each.reward) for each in entries],
            pages=math.ceil(await players.history_length(player_id) / GAMES_PAGE),
        )

    async def GetGame(self, request: pb.GetGameRequest, context: Context) -> pb.GetGameResponse:
        games = await self._stores.games.named([request.game_id])
        return pb.GetGameResponse(game=_found(games.get(request.game_id)))

    async def GetReview(
        self, request: pb.GetReviewRequest, context: Context
    ) -> pb.GetReviewResponse:
        game = _found(await self._stores.games.load(request.game_id))
        review = await self._stores.games.review(game.id)
        return pb.GetReviewResponse(transcript=game.transcript, review=review, result=game.result)

    async def RequestReview(
        self, request: pb.RequestReviewRequest, context: Context
    ) -> pb.RequestReviewResponse:
        game = _found(await self._stores.games.load(request.game_id))
        await self._stores.games.keep_review(game.id, Review())
        job = ReviewJob(game_id=game.id).SerializeToString()
        await queues.offer(self._bus, queues.REVIEWS, game.id, job)
        return pb.RequestReviewResponse()

    async def StoreReview(
        self, request: pb.StoreReviewRequest, context: Context
    ) -> pb.StoreReviewResponse:
        await self._stores.games.keep_review(request.game_id, request.review)
        return pb.StoreReviewResponse()

    async def _shown(self, player_id: str) -> PlayerRecord:
        record = await self._records.get(player_id)
        if record.account.banned:
            raise Refused(Grounds.NOT_FOUND, "banned", "This account has been banned.")
        return record


def _found(game: GameRecord | None) -> GameRecord:
    if game is None:
        raise Refused(Grounds.NOT_FOUND, "no_such_game", "There is no such finished game.")
    return game
