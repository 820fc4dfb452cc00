"""Knows when the site was down, from the gaps between heartbeats.

Gateways and timers beat through this service, so a gap also shows when it or Redis was down.
"""

from collections.abc import Sequence
from typing import Literal

from redis.asyncio import Redis

from outflank_room.facts import SECOND
from outflank_runtime import store

KEY = "pulse"
# Heartbeats come every second.
LONGEST_GAP = 4 * SECOND


class Pulse:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._beat = store.script(redis, __package__, "beat")
        self._last_beat = self._resumed_at = 0

    async def beat(self, source: Literal["gateway", "timer"]) -> None:
        self._remember(await self._beat([KEY], [source, LONGEST_GAP]))

    async def read(self, now: int) -> tuple[int, bool]:
        """When the last outage ended, and whether one is going on."""
        # While the beats that we know of are recent, no gap can have fitted in since.
        if now - self._last_beat > LONGEST_GAP:
            self._remember(await self._redis.hmget(KEY, ["gateway", "timer", "resumed"]))
        return self._resumed_at, now - self._last_beat > LONGEST_GAP

    async def is_steady(self) -> bool:
        _, site_is_down = await self.read(await store.now(self._redis))
        return not site_is_down

    def _remember(self, fields: Sequence[bytes | str | None]) -> None:
        gateway, timer, resumed_at = (int(each or 0) for each in fields)
        self._last_beat = max(self._last_beat, min(gateway, timer))
        self._resumed_at = max(self._resumed_at, resumed_at)
