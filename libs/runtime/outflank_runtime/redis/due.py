"""Sorted sets, one for each shard, of ids by when each needs attention. Any replica may claim."""

import asyncio
from collections.abc import Callable

from redis.asyncio import Redis

from outflank_runtime.redis import store


def rooms_key(shard: int) -> str:
    """Room schedules these, and timer claims them."""
    return f"due:{{r{shard}}}"


class DueSets:
    def __init__(
        self,
        redis: Redis,
        key: Callable[[int], str],
        batch: int,
        retry_ms: int,
        shards: int = store.SHARDS,
    ) -> None:
        self._claim = store.script(redis, __package__, "claim_due")
        self._keys = [key(shard) for shard in range(shards)]
        self._limits = [batch, retry_ms]
        # How long after the last claim something more falls due, up to `retry_ms`.
        self.next_in_ms = 0

    async def claim(self) -> dict[str, int]:
        """Up to a batch from each shard, with how many milliseconds late each is."""
        shards = await asyncio.gather(*(self._claim([key], self._limits) for key in self._keys))
        self.next_in_ms = min(soonest for _, soonest in shards)
        return {
            name.decode(): late
            for shard, _ in shards
            for name, late in zip(shard[::2], shard[1::2], strict=True)
        }
