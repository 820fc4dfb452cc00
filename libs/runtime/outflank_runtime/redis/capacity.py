"""How full Redis is. New things are turned away early, so that what has begun has room to end."""

import math
import time
from typing import Any

from redis.asyncio import Redis

from outflank_contracts.refusal import Refused
from outflank_runtime.redis import store

# Shares of `maxmemory`. Guests get in for longer, since a friend may be on their way to a room.
FOR_ROOMS = 0.90
FOR_GUESTS = 0.95
# From here on, a write succeeds or fails by chance.
FOR_CLOCKS = 0.99
FRESH_SECONDS = 1


def fullness(node: dict[str, Any]) -> float:
    """From a node's INFO, as Redis itself reckons it. 0 if it has no limit."""
    counted = node["used_memory"] - node.get("mem_not_counted_for_evict", 0)
    return float(counted / (node.get("maxmemory") or math.inf))


def turned_away(what: str) -> Refused:
    return Refused.site_full(f"it takes no new {what} for now. Try again later.")


class Capacity:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._fullness = 0.0
        self._read_at = -math.inf

    async def is_below(self, share: float) -> bool:
        if time.monotonic() - self._read_at > FRESH_SECONDS:
            self._read_at = time.monotonic()
            self._fullness = max(map(fullness, await store.memory(self._redis)))
        return self._fullness < share

    async def require_below(self, share: float, what: str) -> None:
        if not await self.is_below(share):
            raise turned_away(what)
