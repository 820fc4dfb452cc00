"""Pointers to tournaments: each player's own, and the one that a request has already made."""

from typing import cast

from redis.asyncio import Redis

from outflank_contracts import ids
from outflank_runtime.redis import rates, store
from outflank_tournament.event.facts import DAY

REMEMBERED = 200
# From the last time that it was added to or read.
LIFE = 120 * DAY


def _own_key(player_id: str) -> str:
    return f"tournaments:{{{player_id}}}"


class Directory:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def claim(self, player_id: str, tournament_id: str) -> None:
        """Comes before the commit: a claim without an entry is harmless, the reverse is not."""
        key, now = _own_key(player_id), await store.now(self._redis)
        pipeline = self._redis.pipeline(transaction=False)
        pipeline.zadd(key, {tournament_id: now})
        pipeline.zremrangebyrank(key, 0, -REMEMBERED - 1)
        pipeline.pexpire(key, LIFE)
        await pipeline.execute()

    async def of(self, player_id: str) -> list[str]:
        """The latest first."""
        found = await store.highest(self._redis, _own_key(player_id), REMEMBERED)
        if found:
            await self._redis.pexpire(_own_key(player_id), LIFE)
        return [tournament_id for tournament_id, _ in found]

    async def id_for(self, player_id: str, key: str) -> str:
        """It is drawn, and doesn't follow from the key, so that its link can't be guessed."""
        name = f"tournament-made:{rates.digest(f'{player_id} {key}')}"
        await self._redis.set(name, ids.new_id(), nx=True, px=DAY)
        return cast(bytes, await self._redis.get(name)).decode()
