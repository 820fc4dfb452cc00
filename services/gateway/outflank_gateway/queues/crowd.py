"""How many are online, and how many wait in each pool."""

from outflank.room.v1.room_pb2 import GetCrowdRequest
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_contracts.pools import POOLS, paired_in
from outflank_contracts.terms import message_of
from outflank_gateway.queues import schema
from outflank_gateway.shared_reading import SharedReading
from outflank_gateway.wire.views import pool_word, terms_view


class Crowd(SharedReading[schema.Pools]):
    def __init__(self, rooms: RoomServiceStub) -> None:
        super().__init__()
        self._rooms = rooms

    async def _fetch(self) -> schema.Pools:
        crowd = await self._rooms.GetCrowd(GetCrowdRequest())
        pools = [
            schema.PoolCrowd(
                pool=pool_word(each.pool),
                terms=terms_view(message_of(paired_in(each.pool))),
                rated=each.rated,
                casual=each.casual,
            )
            for each in crowd.pools
            if each.pool in POOLS
        ]
        return schema.Pools(online=crowd.online, pools=pools)
