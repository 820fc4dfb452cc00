"""Applies each result to each of its players exactly once, however often it arrives."""

from outflank.profile.v1.record_pb2 import HistoryEntry
from outflank.room.v1.room_pb2 import ConfirmResultRequest, Rewarded
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.room.v1.state_pb2 import REASON_VOID, GameFinished
from outflank_contracts import enums
from outflank_profile import rewards, standing
from outflank_profile.store import Stores
from outflank_profile.upkeep import UNSETTLED_FOR, Upkeep
from outflank_runtime.nats.queues import Delivery
from outflank_runtime.redis.formats import NewerFormat


class Results:
    def __init__(self, stores: Stores, upkeep: Upkeep, rooms: RoomServiceStub) -> None:
        self._stores = stores
        self._upkeep = upkeep
        self._rooms = rooms

    async def record(self, delivery: Delivery) -> None:
        finished = GameFinished.FromString(delivery.payload)
        if not enums.are_all_known(finished):
            raise NewerFormat("a result waits in its room for a newer release")
        game = finished.game
        await self._stores.games.add(finished)
        confirmation = ConfirmResultRequest(room_id=finished.room_id, game_id=game.id)
        # A team's game is no part of the record of a teammate who never came.
        came = (each.player.id for each in game.contestants if each.out != REASON_VOID)
        for player_id in dict.fromkeys(came):
            if rewarded := await self._apply(finished, player_id):
                await self._upkeep.settle(player_id)
                confirmation.players.append(rewarded)
        if not confirmation.players:
            await self._stores.games.drop_if_orphaned(game.id)
        await self._rooms.ConfirmResult(confirmation)

    async def _apply(self, finished: GameFinished, player_id: str) -> Rewarded | None:
        """None for the computer, and for a player who has been deleted."""
        players, game = self._stores.players, finished.game
        # The marker is read after the record, so a commit in between fails the revision check.
        while (record := await players.load(player_id)) and not record.deleted:
            entry = await players.entry(player_id, game.id, game.result.at)
            if entry is None:
                reward = rewards.grant(record.progress, finished, player_id)
                entry = HistoryEntry(game_id=game.id, reward=reward)
                due = await players.now() + UNSETTLED_FOR
                if not await players.commit(record, due, (game.result.at, entry)):
                    continue
            return Rewarded(player=standing.public(record), reward=entry.reward)
        return None
