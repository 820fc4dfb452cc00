"""Who may make a room: nobody all the time, and nobody once Redis or their level is full."""

from outflank.room.v1.room_pb2 import CreateRoomRequest
from outflank_room.limits.heavy.pool import HeavyPool
from outflank_runtime.redis.capacity import FOR_ROOMS, Capacity
from outflank_runtime.redis.rates import Limit, Rates

BY_PLAYER = Limit("rooms", 100, 3600, "new rooms")
FROM_ADDRESS = Limit("rooms-address", 1200, 3600, "new rooms from your network")


class Admission:
    def __init__(self, rates: Rates, capacity: Capacity, heavy: HeavyPool) -> None:
        self._heavy = heavy
        self._rates = rates
        self._capacity = capacity

    async def admit(self, request: CreateRoomRequest) -> None:
        await self._capacity.require_below(FOR_ROOMS, "games")
        # Before the limits, so that waiting for a place uses none of them up.
        await self._heavy.admit_room(request)
        if request.address:
            # The player first, so that one who is refused uses up nothing of their network's.
            await self._rates.spend(BY_PLAYER, request.host.id)
            await self._rates.spend(FROM_ADDRESS, request.address)
