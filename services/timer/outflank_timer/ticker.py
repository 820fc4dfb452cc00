"""Finds the rooms that are due and tells the room service. What is owed is the room's business."""

import asyncio
import time

from prometheus_client import Histogram
from redis.asyncio import Redis

from outflank.room.v1.room_pb2 import TickRequest
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_runtime import store

POLL_SECONDS = 0.1
HEARTBEAT_SECONDS = 1
BATCH = 16  # for each shard
RETRY_MS = 2000

LATENESS = Histogram(
    "outflank_timer_lateness_seconds",
    "From when a room was due until its tick was done.",
    buckets=(0.025, 0.05, 0.1, 0.15, 0.2, 0.25, 0.5, 1, 2.5, 10),
)


class Ticker:
    def __init__(self, redis: Redis, rooms: RoomServiceStub) -> None:
        self._claim = store.script(redis, __package__, "claim")
        self._rooms = rooms
        self._last_call = float("-inf")

    async def tick(self) -> None:
        while await self._tick_batch():
            pass

    async def _tick_batch(self) -> bool:
        """True if more may be due."""
        started = time.monotonic()
        shards = await asyncio.gather(
            *(
                self._claim([store.due_key(shard)], [BATCH, RETRY_MS])
                for shard in range(store.SHARDS)
            )
        )
        claimed = [each for shard in shards for each in zip(shard[::2], shard[1::2], strict=True)]
        if claimed or started - self._last_call >= HEARTBEAT_SECONDS:
            await self._rooms.Tick(TickRequest(room_ids=[each.decode() for each, _ in claimed]))
            self._last_call = started
        for _, late_ms in claimed:
            LATENESS.observe(late_ms / 1000 + time.monotonic() - started)
        return any(len(shard) == 2 * BATCH for shard in shards)
