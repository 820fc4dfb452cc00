"""Applies each result to each of its players exactly once, however often it arrives."""

from outflank.profile.v1.record_pb2 import GameRecord, HistoryEntry
from outflank.profile.v1.recorded_pb2 import GameRecorded
from outflank.room.v1.room_pb2 import ConfirmResultRequest, Rewarded
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.room.v1.state_pb2 import REASON_VOID, GameFinished
from outflank_contracts import enums
from outflank_contracts.modes import terms_of_result
from outflank_contracts.refusal import Refused
from outflank_contracts.terms import message_of
from outflank_profile import rewards, standing
from outflank_profile.store import Stores
from outflank_profile.upkeep import UNSETTLED_FOR, Upkeep
from outflank_runtime.nats.bus import Bus
from outflank_runtime.nats.consumer import Delivery
from outflank_runtime.nats.journal import GAMES_RECORDED
from outflank_runtime.redis.formats import NewerFormat


def _recorded(finished: GameFinished, kept: GameRecord) -> GameRecorded:
    plies = finished.game.plies
    is_timed = all(ply.HasField("took_ms") for ply in plies)
    return GameRecorded(
        game=kept,
        terms=message_of(terms_of_result(finished)),
        move_ms=[ply.took_ms for ply in plies] if is_timed else (),
        room_id=finished.room_id,
    )


def _is_understood(finished: GameFinished) -> bool:
    try:
        terms_of_result(finished)
    except Refused:
        return False
    return enums.are_all_known(finished)


class Results:
    def __init__(self, stores: Stores, upkeep: Upkeep, rooms: RoomServiceStub, bus: Bus) -> None:
        self._stores = stores
        self._upkeep = upkeep
        self._rooms = rooms
        self._bus = bus

    async def record(self, delivery: Delivery) -> None:
        finished = GameFinished.FromString(delivery.payload)
        if not _is_understood(finished):
            raise NewerFormat("a result waits in its room for a newer release")
        game = finished.game
        kept = await self._stores.games.add(finished)
        confirmation = ConfirmResultRequest(room_id=finished.room_id, game_id=game.id)
        # A team's game is no part of the record of a teammate who never came.
        came = (each.player.id for each in game.contestants if each.out != REASON_VOID)
        for player_id in dict.fromkeys(came):
            if rewarded := await self._apply(finished, player_id):
                await self._upkeep.settle(player_id)
                confirmation.players.append(rewarded)
        if not confirmation.players:
            await self._stores.games.drop_if_orphaned(game.id)
        # Until this is stored too, the room owes the result and goes on sending it.
        recorded = _recorded(finished, kept).SerializeToString()
        await GAMES_RECORDED.append(self._bus, game.id, recorded)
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
