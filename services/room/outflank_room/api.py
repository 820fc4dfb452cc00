"""gRPC in, gRPC out."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from redis.exceptions import ResponseError

from outflank.room.v1 import room_pb2 as pb
from outflank.room.v1.room_pb2_grpc import RoomServiceServicer
from outflank_room import machine
from outflank_room.admission import Admission
from outflank_room.directory import Directory
from outflank_room.fair_play import FairPlay
from outflank_room.pulse import Pulse
from outflank_room.ranked import RankedQueue
from outflank_room.rooms import Rooms
from outflank_room.store import RoomStore
from outflank_runtime import ids, streams
from outflank_runtime.capacity import turned_away
from outflank_runtime.logs import log
from outflank_runtime.refusal import Grounds, Refused
from outflank_runtime.rpc import OUTAGES, Context


class RoomApi(RoomServiceServicer):
    def __init__(
        self,
        rooms: Rooms,
        store: RoomStore,
        directory: Directory,
        pulse: Pulse,
        queue: RankedQueue,
        fair_play: FairPlay,
        admission: Admission,
    ) -> None:
        self._admission = admission
        self._fair_play = fair_play
        self._queue = queue
        self._rooms = rooms
        self._store = store
        self._directory = directory
        self._pulse = pulse

    async def CreateRoom(
        self, request: pb.CreateRoomRequest, context: Context
    ) -> pb.CreateRoomResponse:
        await self._admission.admit(request)
        return pb.CreateRoomResponse(room=await self._rooms.apply(ids.new_id(), request))

    async def GetRoom(self, request: pb.GetRoomRequest, context: Context) -> pb.GetRoomResponse:
        try:
            room = await self._rooms.apply(request.room_id, request)
        except ResponseError as error:
            if not Refused.from_outage(error).is_for_space:
                raise
            # The visit can't be noted, but the room can still be shown.
            room = (await self._store.load(request.room_id)).room
        return pb.GetRoomResponse(room=room)

    async def Act(self, request: pb.ActRequest, context: Context) -> pb.ActResponse:
        response = pb.ActResponse()  # its constructor would encode the room and parse it again
        response.room.CopyFrom(await self._rooms.apply(request.room_id, request))
        return response

    async def ActMany(
        self, requests: AsyncIterator[pb.ActManyRequest], context: Context
    ) -> AsyncIterator[pb.ActManyResponse]:
        async for response in streams.serve(requests, context, self.Act, pb.ActManyResponse):
            yield response

    async def ListRooms(
        self, request: pb.ListRoomsRequest, context: Context
    ) -> pb.ListRoomsResponse:
        return pb.ListRoomsResponse(rooms=await self._directory.listed())

    async def ListPlayerRooms(
        self, request: pb.ListPlayerRoomsRequest, context: Context
    ) -> pb.ListPlayerRoomsResponse:
        return pb.ListPlayerRoomsResponse(rooms=await self._directory.own(request.player_id))

    async def Seek(self, request: pb.SeekRequest, context: Context) -> pb.SeekResponse:
        if not request.cancel and await self._admission.has_space():
            return await self._queue.seek(request.player)
        status = await self._queue.leave(request.player)
        if request.cancel or status.HasField("room"):
            return status
        raise turned_away("games")

    async def UseEngine(
        self, request: pb.UseEngineRequest, context: Context
    ) -> pb.UseEngineResponse:
        await self._fair_play.allow(request)
        return pb.UseEngineResponse()

    async def Renew(self, request: pb.RenewRequest, context: Context) -> pb.RenewResponse:
        players = {each.room_id: each.player_ids for each in request.rooms}
        versions = await self._store.renew(request.gateway_id, players)
        # Nobody can move while the rules service is down, so that counts as an outage too.
        paused = True
        with suppress(*OUTAGES):
            await asyncio.wait_for(self._rooms.check_rules(), 1)
            # So does a full Redis, where a heartbeat may fit although a move doesn't.
            if await self._admission.can_store_moves():
                await self._pulse.beat("gateway", request.gateway_id, request.players_locked_out)
                paused = not await self._pulse.is_steady()
        return pb.RenewResponse(versions=versions, paused=paused)

    async def Release(self, request: pb.ReleaseRequest, context: Context) -> pb.ReleaseResponse:
        await self._notify(request.room_id, request)
        return pb.ReleaseResponse()

    async def Tick(self, request: pb.TickRequest, context: Context) -> pb.TickResponse:
        with suppress(ResponseError):  # on a full Redis, rooms must go on expiring
            await self._pulse.beat("timer")
        await asyncio.gather(*(self._tick(room_id, request) for room_id in request.room_ids))
        return pb.TickResponse()

    async def AnswerJob(
        self, request: pb.AnswerJobRequest, context: Context
    ) -> pb.AnswerJobResponse:
        await self._notify(request.room_id, request)
        return pb.AnswerJobResponse()

    async def ConfirmResult(
        self, request: pb.ConfirmResultRequest, context: Context
    ) -> pb.ConfirmResultResponse:
        await self._notify(request.room_id, request)
        return pb.ConfirmResultResponse()

    async def UpdatePlayer(
        self, request: pb.UpdatePlayerRequest, context: Context
    ) -> pb.UpdatePlayerResponse:
        await self._queue.leave(request.player)  # if they are still seeking, they soon ask again
        room_ids = await self._directory.all_of(request.player.id)
        await asyncio.gather(*(self._notify(room_id, request) for room_id in room_ids))
        return pb.UpdatePlayerResponse()

    async def _notify(self, room_id: str, event: machine.Event) -> None:
        """News for a room that may have expired meanwhile."""
        try:
            await self._rooms.apply(room_id, event)
        except Refused as refusal:
            if refusal.grounds is not Grounds.NOT_FOUND:
                raise

    async def _tick(self, room_id: str, request: pb.TickRequest) -> None:
        """One room's trouble doesn't hold up the others. The timer will bring it again."""
        try:
            await self._notify(room_id, request)
        except OUTAGES:
            pass
        except Exception:
            log.exception("a tick failed", room=room_id)
