"""The public rooms, as JSON and the same in gzip."""

import gzip

from outflank.room.v1.room_pb2 import ListRoomsRequest
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_gateway.clock import Clock
from outflank_gateway.rooms import schema
from outflank_gateway.rooms.views import room_view
from outflank_gateway.shared_reading import SharedReading


class Listing(SharedReading[tuple[bytes, bytes]]):
    def __init__(self, rooms: RoomServiceStub, clock: Clock) -> None:
        super().__init__()
        self._rooms = rooms
        self._clock = clock

    async def _fetch(self) -> tuple[bytes, bytes]:
        listed = await self._rooms.ListRooms(ListRoomsRequest())
        shown = [room_view(each, self._clock.now()) for each in listed.rooms]
        plain = schema.Rooms(rooms=shown).model_dump_json().encode()
        return plain, gzip.compress(plain)
