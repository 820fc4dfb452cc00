"""gRPC in, gRPC out."""

from collections.abc import AsyncIterator

from outflank.room.v1 import room_pb2 as pb
from outflank.room.v1.room_pb2_grpc import RoomServiceServicer
from outflank_contracts import ids, pools
from outflank_contracts.refusal import Refused
from outflank_room.limits.admission import Admission
from outflank_room.limits.fair_play import FairPlay
from outflank_room.pairing.claims import Claims
from outflank_room.pairing.keys import QUEUES, Queue
from outflank_room.pairing.seeking import Seeking
from outflank_room.store.directory import Directory
from outflank_room.store.rooms import Rooms
from outflank_room.updates import Updates
from outflank_room.uptime.heartbeats import Heartbeats
from outflank_runtime.rpc import streams
from outflank_runtime.rpc.calls import Context


class RoomApi(RoomServiceServicer):
    def __init__(
        self,
        rooms: Rooms,
        directory: Directory,
        heartbeats: Heartbeats,
        seeking: Seeking,
        claims: Claims,
        updates: Updates,
        fair_play: FairPlay,
        admission: Admission,
    ) -> None:
        self._rooms = rooms
        self._directory = directory
        self._heartbeats = heartbeats
        self._seeking = seeking
        self._claims = claims
        self._updates = updates
        self._fair_play = fair_play
        self._admission = admission

    async def CreateRoom(
        self, request: pb.CreateRoomRequest, context: Context
    ) -> pb.CreateRoomResponse:
        await self._admission.admit(request)
        return pb.CreateRoomResponse(room=await self._rooms.apply(ids.new_id(), request))

    async def CreateMatch(
        self, request: pb.CreateMatchRequest, context: Context
    ) -> pb.CreateMatchResponse:
        room = await self._claims.match(request)
        return pb.CreateMatchResponse(room=room, game_id=room.match_game)

    async def CallOffMatch(
        self, request: pb.CallOffMatchRequest, context: Context
    ) -> pb.CallOffMatchResponse:
        await self._rooms.notify(ids.of_key(request.key), request)
        return pb.CallOffMatchResponse()

    async def FindPlaying(
        self, request: pb.FindPlayingRequest, context: Context
    ) -> pb.FindPlayingResponse:
        return pb.FindPlayingResponse(player_ids=await self._directory.playing(request.player_ids))

    async def FindRunning(
        self, request: pb.FindRunningRequest, context: Context
    ) -> pb.FindRunningResponse:
        return pb.FindRunningResponse(room_ids=await self._directory.running(request.room_ids))

    async def GetRoom(self, request: pb.GetRoomRequest, context: Context) -> pb.GetRoomResponse:
        return pb.GetRoomResponse(room=await self._rooms.visit(request))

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
        if not request.cancel:
            return await self._seeking.seek(
                request.player, Queue(pools.TURN, rated=True), request.renews
            )
        if request.everywhere:
            await self._seeking.leave(request.player.id, is_live=False)
        return await self._seeking.leave(request.player.id, is_live=True)

    async def SeekInPool(
        self, request: pb.SeekInPoolRequest, context: Context
    ) -> pb.SeekInPoolResponse:
        player, queue = request.seek.player, Queue(request.pool, not request.casual)
        if queue not in QUEUES:
            raise Refused.unavailable()  # only a newer release has that pool
        if request.only_look:
            status = await self._seeking.look(player.id, queue.is_live)
        elif request.seek.cancel:
            status = await self._seeking.leave(player.id, queue.is_live)
        else:
            status = await self._seeking.seek(player, queue, request.seek.renews)
        return pb.SeekInPoolResponse(status=status)

    async def GetCrowd(self, request: pb.GetCrowdRequest, context: Context) -> pb.GetCrowdResponse:
        return await self._seeking.crowd()

    async def UseEngine(
        self, request: pb.UseEngineRequest, context: Context
    ) -> pb.UseEngineResponse:
        return pb.UseEngineResponse(barred=await self._fair_play.allow(request))

    async def Renew(self, request: pb.RenewRequest, context: Context) -> pb.RenewResponse:
        return await self._heartbeats.from_gateway(request)

    async def Release(self, request: pb.ReleaseRequest, context: Context) -> pb.ReleaseResponse:
        await self._rooms.notify(request.room_id, request)
        return pb.ReleaseResponse()

    async def Tick(self, request: pb.TickRequest, context: Context) -> pb.TickResponse:
        await self._heartbeats.from_timer(request)
        return pb.TickResponse()

    async def AnswerJob(
        self, request: pb.AnswerJobRequest, context: Context
    ) -> pb.AnswerJobResponse:
        await self._rooms.notify(request.room_id, request)
        return pb.AnswerJobResponse()

    async def GetResult(
        self, request: pb.GetResultRequest, context: Context
    ) -> pb.GetResultResponse:
        return pb.GetResultResponse(result=await self._directory.result(request.game_id))

    async def ConfirmResult(
        self, request: pb.ConfirmResultRequest, context: Context
    ) -> pb.ConfirmResultResponse:
        await self._rooms.notify(request.room_id, request)
        return pb.ConfirmResultResponse()

    async def UpdatePlayer(
        self, request: pb.UpdatePlayerRequest, context: Context
    ) -> pb.UpdatePlayerResponse:
        await self._updates.spread(request)
        return pb.UpdatePlayerResponse()
