"""Applies each result to each of its players exactly once, however often it arrives."""

from redis.asyncio import Redis

from outflank.archive.v1.archive_pb2 import GetGamesRequest
from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank.player.v1.player_pb2 import Reward
from outflank.profile.v1.record_pb2 import HistoryEntry
from outflank.profile.v1.recorded_pb2 import GameRecorded
from outflank.room.v1.room_pb2 import ConfirmResultRequest, Rewarded
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.room.v1.state_pb2 import REASON_VOID, Game, GameFinished
from outflank_contracts import enums
from outflank_contracts.histories import add_reward, rewards_in
from outflank_contracts.modes import terms_of_result
from outflank_contracts.refusal import Refused
from outflank_profile import rewards, standing
from outflank_profile.history.handover import Handover
from outflank_profile.store import Stores
from outflank_profile.upkeep import UNSETTLED_FOR, Upkeep
from outflank_runtime.nats.bus import Bus
from outflank_runtime.nats.consumer import Delivery
from outflank_runtime.nats.journal import GAMES_RECORDED
from outflank_runtime.redis import restoring
from outflank_runtime.redis.formats import NewerFormat


def _is_understood(finished: GameFinished) -> bool:
    try:
        terms_of_result(finished)
    except Refused:
        return False
    return enums.are_all_known(finished)


class Results:
    def __init__(
        self,
        redis: Redis,
        stores: Stores,
        upkeep: Upkeep,
        handover: Handover,
        rooms: RoomServiceStub,
        archive: ArchiveServiceStub,
        bus: Bus,
    ) -> None:
        self._redis = redis
        self._handover = handover
        self._archive = archive
        self._stores = stores
        self._upkeep = upkeep
        self._rooms = rooms
        self._bus = bus

    async def record(self, delivery: Delivery) -> None:
        finished = GameFinished.FromString(delivery.payload)
        if not _is_understood(finished):
            raise NewerFormat("a result waits in its room for a newer release")
        if await self._redis.exists(restoring.KEY):
            return  # its players may be half there. If its room is restored, that sends it again
        game = finished.game
        kept = await self._stores.games.add(finished)
        confirmation = ConfirmResultRequest(room_id=finished.room_id, game_id=game.id)
        # A team's game is no part of the record of a teammate who never came.
        came = (each.player.id for each in game.contestants if each.out != REASON_VOID)
        for player_id in dict.fromkeys(came):
            if rewarded := await self._apply(finished, player_id):
                await self._upkeep.settle(player_id)
                confirmation.players.append(rewarded)
                add_reward(kept, player_id, rewarded.reward)
        if confirmation.players:
            await self._handover.owe(game.id)
        else:
            await self._stores.games.drop_if_orphaned(game.id)
        # Until this is stored too, the room owes the result and goes on sending it.
        recorded = GameRecorded(game=kept, room_id=finished.room_id).SerializeToString()
        await GAMES_RECORDED.append(self._bus, game.id, recorded)
        await self._rooms.ConfirmResult(confirmation)

    async def _apply(self, finished: GameFinished, player_id: str) -> Rewarded | None:
        """None for the computer, and for a player who has been deleted."""
        players, game = self._stores.players, finished.game
        # The marker is read after the record, so a commit in between fails the revision check.
        while (record := await players.load(player_id)) and not record.deleted:
            reward = await self._reward_given(player_id, game)
            if reward is None:
                reward = rewards.grant(record.progress, finished, player_id)
                entry = HistoryEntry(game_id=game.id, reward=reward)
                due = await players.now() + UNSETTLED_FOR
                pool = terms_of_result(finished).pool
                if not await players.commit(record, due, (game.result.at, entry), pool):
                    continue
            return Rewarded(player=standing.public(record), reward=reward)
        return None

    async def _reward_given(self, player_id: str, game: Game) -> Reward | None:
        """The marker is the game's place in the player's history, wherever that now is."""
        entries = await self._stores.entries.of(player_id, game.result.at)
        for entry in entries.here:
            if entry.game_id == game.id:
                return entry.reward
        if entries.archived_through < game.result.at:
            return None  # as nearly always, so rewards don't wait for the archive
        archived = await self._archive.GetGames(GetGamesRequest(game_ids=[game.id]))
        return rewards_in(archived.games[0]).get(player_id) if archived.games else None
