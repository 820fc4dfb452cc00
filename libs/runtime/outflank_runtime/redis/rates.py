"""Rate limits that all replicas share."""

import hashlib
import secrets
from dataclasses import dataclass

from redis.asyncio import Redis

from outflank_contracts.refusal import Refused
from outflank_runtime.redis import store

# Longer than the client takes to give up on an answer and ask again.
RECEIPT_SECONDS = 30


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
        counter = _key(limit, who)
        keys = [counter, f"rate:{{{counter}}}:{secrets.token_hex(8)}"]  # in one slot of a cluster
        count, left = await self._spend(keys, [limit.seconds, limit.count, RECEIPT_SECONDS])
        if count > limit.count:
            raise Refused.too_many(limit.what, left)

    async def forgive(self, limit: Limit, who: str) -> None:
        await self._redis.delete(_key(limit, who))


def digest(who: str) -> str:
    """Keys hold no name or token. An address is here only by the alias that a gateway gave it."""
    return hashlib.blake2b(who.encode(), digest_size=12).hexdigest()


def _key(limit: Limit, who: str) -> str:
    return f"rate:{limit.name}:{digest(who)}"
