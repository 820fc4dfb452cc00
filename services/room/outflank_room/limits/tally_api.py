"""The counts that gateways share. They lie in one slot, so that any number take one script."""

from redis.asyncio import Redis

from outflank.room.v1.tally_pb2 import ShareRequest, ShareResponse
from outflank.room.v1.tally_pb2_grpc import TallyServiceServicer
from outflank_runtime.redis import store
from outflank_runtime.rpc.calls import Context


class TallyApi(TallyServiceServicer):
    def __init__(self, redis: Redis) -> None:
        self._share = store.script(redis, __package__, "share")

    async def Share(self, request: ShareRequest, context: Context) -> ShareResponse:
        keys = [f"rate:{{t}}:{each.key}" for each in request.counts]
        counts = (number for each in request.counts for number in (each.count, each.life_ms))
        return ShareResponse(elsewhere=await self._share(keys, [request.gateway_id, *counts]))
