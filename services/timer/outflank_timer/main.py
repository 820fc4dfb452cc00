"""Wires the timer service together."""

from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.timer.v1.timer_pb2_grpc import add_TimerServiceServicer_to_server
from outflank_runtime.process.lifecycle import Process
from outflank_runtime.process.settings import Settings
from outflank_timer.api import TimerApi
from outflank_timer.ticker import SHORTEST_REST_SECONDS, Ticker


async def start(process: Process, settings: Settings) -> None:
    redis = process.redis()
    rooms = RoomServiceStub(process.channel("room"))
    process.every(SHORTEST_REST_SECONDS, Ticker(redis, rooms).tick)
    process.serve(add_TimerServiceServicer_to_server, TimerApi(redis))
