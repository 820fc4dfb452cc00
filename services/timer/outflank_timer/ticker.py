"""Finds the rooms that are due and tells the room service. What is owed is the room's business."""

import asyncio
import time

from prometheus_client import Histogram
from redis.asyncio import Redis

from outflank.room.v1.room_pb2 import TickRequest
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_runtime.redis import due

POLL_SECONDS = 0.1
# Rooms that fall due this close together share a tick.
SHORTEST_REST_SECONDS = 0.015
HEARTBEAT_SECONDS = 1
BATCH = 16  # for each shard

LATENESS = Histogram(
    "outflank_timer_lateness_seconds",
    "From when a room was due until its tick was done.",
    buckets=(0.025, 0.05, 0.1, 0.15, 0.2, 0.25, 0.5, 1, 2.5, 10),
)


class Ticker:
    def __init__(self, redis: Redis, rooms: RoomServiceStub) -> None:
        self._due = due.DueSets(redis, due.rooms_key, BATCH, retry_ms=2000)
        self._rooms = rooms
        self._last_call = float("-inf")

    async def tick(self) -> None:
        """Returns one rest before whatever is due next, so that a flag falls when it should."""
        started = time.monotonic()
        while await self._tick_batch() >= BATCH:
            started = time.monotonic()
        next_at = started + min(POLL_SECONDS, self._due.next_in_ms / 1000)
        await asyncio.sleep(next_at - SHORTEST_REST_SECONDS + 0.001 - time.monotonic())

    async def _tick_batch(self) -> int:
        started = time.monotonic()
        claimed = await self._due.claim()
        if claimed or started - self._last_call >= HEARTBEAT_SECONDS:
            await self._rooms.Tick(TickRequest(room_ids=claimed))
            self._last_call = started
        for late_ms in claimed.values():
            LATENESS.observe(late_ms / 1000 + time.monotonic() - started)
        return len(claimed)
