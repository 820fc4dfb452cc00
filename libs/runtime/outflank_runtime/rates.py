"""Rate limits that all replicas share."""

import hashlib
import math
from dataclasses import dataclass

from redis.asyncio import Redis

from outflank_runtime import store
from outflank_runtime.refusal import Grounds, Refused


@dataclass(frozen=True)
class Limit:
    name: str
    count: int
    seconds: int
    # Completes "Too many …".
    what: str


class Rates:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._spend = store.script(redis, __package__, "spend")

    async def spend(self, limit: Limit, who: str) -> None:
        """Count one for `who`, or refuse. An empty `who` is exempt."""
        if not who:
            return
        count, left = await self._spend([_key(limit, who)], [limit.seconds])
        if count > limit.count:
            wait = f"{left} seconds" if left < 120 else f"{math.ceil(left / 60)} minutes"
            reason = f"Too many {limit.what}. Try again in {wait}."
            raise Refused(Grounds.TOO_MANY, "rate_limited", reason, retry_after=max(left, 1))

    async def forgive(self, limit: Limit, who: str) -> None:
        await self._redis.delete(_key(limit, who))


def _key(limit: Limit, who: str) -> str:
    return f"rate:{limit.name}:{hashlib.blake2b(who.encode(), digest_size=12).hexdigest()}"
