"""What gateways and timers send every second: a sign of life, and the rooms in their care."""

import asyncio
from contextlib import suppress

from redis.exceptions import ResponseError

from outflank.room.v1.room_pb2 import RenewRequest, RenewResponse, TickRequest
from outflank_room.store.online import Online
from outflank_room.store.records import RoomStore
from outflank_room.store.rooms import Rooms
from outflank_room.uptime.pulse import Pulse
from outflank_runtime.process.logs import log
from outflank_runtime.redis.capacity import FOR_CLOCKS, Capacity
from outflank_runtime.rpc.calls import OUTAGES


class Heartbeats:
    def __init__(
        self, rooms: Rooms, store: RoomStore, pulse: Pulse, capacity: Capacity, online: Online
    ) -> None:
        self._online = online
        self._rooms = rooms
        self._store = store
        self._pulse = pulse
        self._capacity = capacity

    async def from_gateway(self, request: RenewRequest) -> RenewResponse:
        players = {each.room_id: each.player_ids for each in request.rooms}
        versions = await self._store.renew(request.gateway_id, players)
        # Nobody can move while the rules service is down, so that counts as an outage too.
        paused = True
        with suppress(*OUTAGES):
            await asyncio.wait_for(self._rooms.check_rules(), 1)
            # So does a full Redis, where a heartbeat may fit although a move doesn't.
            if await self._capacity.is_below(FOR_CLOCKS):
                await self._pulse.beat("gateway", request.gateway_id, request.players_locked_out)
                paused = not await self._pulse.is_steady()
                await self._online.note(request.people_online, request.bots_online)
        return RenewResponse(versions=versions, paused=paused)

    async def from_timer(self, request: TickRequest) -> None:
        with suppress(ResponseError):  # on a full Redis, rooms must go on expiring
            await self._pulse.beat("timer")
        await asyncio.gather(*(self._tick(room_id, request) for room_id in request.room_ids))

    async def _tick(self, room_id: str, request: TickRequest) -> None:
        """One room's trouble doesn't hold up the others. The timer will bring it again."""
        try:
            await self._rooms.notify(room_id, request)
        except OUTAGES:
            pass
        except Exception:
            log.exception("a tick failed", room=room_id)
