"""gRPC in, gRPC out."""

from redis.asyncio import Redis

from outflank.timer.v1 import timer_pb2 as pb
from outflank.timer.v1.timer_pb2_grpc import TimerServiceServicer
from outflank_runtime.redis import store
from outflank_runtime.rpc.calls import Context


class TimerApi(TimerServiceServicer):
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def GetTime(self, request: pb.GetTimeRequest, context: Context) -> pb.GetTimeResponse:
        return pb.GetTimeResponse(now=await store.now(self._redis))
