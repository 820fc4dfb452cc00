"""The profile service: gRPC in, gRPC out."""

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_EXPERT
from outflank.ai_worker.v1.review_pb2 import Review, ReviewJob
from outflank.profile.v1 import profile_pb2 as pb
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceServicer
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts.pools import POOLS, TURN
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import equipment, experience, ratings, standing, strength
from outflank_profile.history.finding import Finder
from outflank_profile.history.listing import Lister
from outflank_profile.records import Records
from outflank_profile.store import Stores
from outflank_runtime.nats import queues
from outflank_runtime.nats.bus import Bus
from outflank_runtime.rpc.calls import Context

LEVELS_LISTED = 20


class ProfileApi(ProfileServiceServicer):
    def __init__(
        self, stores: Stores, records: Records, finder: Finder, lister: Lister, bus: Bus
    ) -> None:
        self._finder = finder
        self._lister = lister
        self._bus = bus
        self._stores = stores
        self._records = records

    async def GetProfile(
        self, request: pb.GetProfileRequest, context: Context
    ) -> pb.GetProfileResponse:
        record = await self._shown(request.player_id, request.even_banned)
        progress = record.progress
        pool = request.pool or TURN
        points, are_all = (
            await self._lister.ratings(record, pool) if request.with_ratings else ([], True)
        )
        return pb.GetProfileResponse(
            player=standing.public(record),
            progress=progress,
            created_at=record.created_at,
            account=experience.standing(progress.account_experience),
            reversi=experience.standing(progress.all_time.experience),
            equipped=equipment.equipped(record),
            unlocked=equipment.unlocked(progress),
            ratings=points,
            lacks_ratings=not are_all,
            pools=[_standing_in(each, record) for each in POOLS],
            moderator=standing.is_moderator(record),
            letters=record.conduct.letters,
        )

    async def GetPlayers(
        self, request: pb.GetPlayersRequest, context: Context
    ) -> pb.GetPlayersResponse:
        records = (await self._stores.players.load_all(request.player_ids)).values()
        shown = (each for each in records if not standing.is_expelled(each))
        pool = request.pool or TURN
        return pb.GetPlayersResponse(players=[standing.public(each, pool) for each in shown])

    async def FindPlayers(
        self, request: pb.FindPlayersRequest, context: Context
    ) -> pb.FindPlayersResponse:
        found = await self._stores.index.find(request.name)
        return pb.FindPlayersResponse(players=map(standing.public, found))

    async def Equip(self, request: pb.EquipRequest, context: Context) -> pb.EquipResponse:
        wanted = request.equipped
        await self._records.change(request.player_id, lambda it, _: equipment.equip(it, wanted))
        return pb.EquipResponse()

    async def GetProgression(
        self, request: pb.GetProgressionRequest, context: Context
    ) -> pb.GetProgressionResponse:
        return pb.GetProgressionResponse(
            earnings=(
                it for it in experience.TABLE if request.all_levels or it.level <= LEVEL_EXPERT
            ),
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
        await self._shown(request.player_id, request.even_banned)
        return await self._lister.games(request)

    async def GetGame(self, request: pb.GetGameRequest, context: Context) -> pb.GetGameResponse:
        return pb.GetGameResponse(game=await self._finder.game(request.game_id))

    async def GetReview(
        self, request: pb.GetReviewRequest, context: Context
    ) -> pb.GetReviewResponse:
        game = await self._finder.game(request.game_id)
        if game.terms.given.start and not request.reads_opening:
            raise Refused.unavailable()  # during an upgrade
        return pb.GetReviewResponse(
            transcript=game.transcript,
            review=await self._finder.review(game.id),
            result=game.result,
            opening=game.terms.given,
        )

    async def RequestReview(
        self, request: pb.RequestReviewRequest, context: Context
    ) -> pb.RequestReviewResponse:
        await self._finder.keep_review(request.game_id, Review())
        job = ReviewJob(game_id=request.game_id).SerializeToString()
        await queues.offer(self._bus, queues.REVIEWS, request.game_id, job)
        return pb.RequestReviewResponse()

    async def StoreReview(
        self, request: pb.StoreReviewRequest, context: Context
    ) -> pb.StoreReviewResponse:
        await self._finder.keep_review(request.game_id, request.review)
        return pb.StoreReviewResponse()

    async def _shown(self, player_id: str, even_banned: bool) -> PlayerRecord:
        record = await self._records.get(player_id)
        if standing.is_banned(record) and not even_banned:
            raise Refused(Grounds.NOT_FOUND, "banned", "This account has been banned.")
        return record


def _standing_in(pool: str, record: PlayerRecord) -> pb.PoolStanding:
    return pb.PoolStanding(
        pool=pool,
        rating=standing.rating_in(record, pool),
        games=ratings.games_in(record.progress.all_time, pool),
        match=strength.matching_level(record.progress, pool),
    )
