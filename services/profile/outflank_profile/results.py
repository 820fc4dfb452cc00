"""Applies each result to each of its players exactly once, however often it arrives."""

from outflank.room.v1.room_pb2 import ConfirmResultRequest
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.room.v1.state_pb2 import GameFinished
from outflank_profile import rewards
from outflank_profile.store import PlayerStore
from outflank_runtime.queues import Delivery


class Results:
    def __init__(self, players: PlayerStore, rooms: RoomServiceStub) -> None:
        self._players = players
        self._rooms = rooms

    async def record(self, delivery: Delivery) -> None:
        finished = GameFinished.FromString(delivery.payload)
        for player_id in {each.player.id for each in finished.game.contestants}:
            await self._apply(finished, player_id)
        await self._rooms.ConfirmResult(
            ConfirmResultRequest(room_id=finished.room_id, game_id=finished.game.id)
        )

    async def _apply(self, finished: GameFinished, player_id: str) -> None:
        # The marker is read after the record, so a commit in between fails the revision check.
        while record := await self._players.load(player_id):
            if await self._players.has_game(player_id, finished.game.id):
                return
            rewards.reward(record.progress, finished, player_id)
            if await self._players.commit(record, finished.game):
                return
