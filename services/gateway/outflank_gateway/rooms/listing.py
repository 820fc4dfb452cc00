"""The public rooms. Every home page asks for them, so they are read and packed once a second."""

import asyncio
import gzip
import math
import time

from outflank.room.v1.room_pb2 import ListRoomsRequest
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_gateway.rooms import schema
from outflank_gateway.rooms.views import room_view

FRESH_SECONDS = 1


class Listing:
    def __init__(self, rooms: RoomServiceStub) -> None:
        self._rooms = rooms
        self._reading: asyncio.Task[tuple[bytes, bytes]] | None = None
        self._read_at = -math.inf

    async def read(self) -> tuple[bytes, bytes]:
        """As JSON, and the same in gzip. Whoever asks during a reading shares it."""
        is_stale = time.monotonic() - self._read_at > FRESH_SECONDS
        if self._reading is None or (is_stale and self._reading.done()):
            self._reading, self._read_at = asyncio.create_task(self._fetch()), time.monotonic()
        return await asyncio.shield(self._reading)

    async def _fetch(self) -> tuple[bytes, bytes]:
        listed = await self._rooms.ListRooms(ListRoomsRequest())
        plain = schema.Rooms(rooms=list(map(room_view, listed.rooms))).model_dump_json().encode()
        return plain, gzip.compress(plain)
