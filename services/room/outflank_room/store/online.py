"""Who is on the site: anyone with a socket to it, or with a place in a queue."""

from collections.abc import Sequence
from typing import cast

from redis.asyncio import Redis

from outflank_room.game.facts import SECOND
from outflank_runtime.redis import store

# Players' ids, by when each was last named.
KEYS = ("online:{o}:people", "online:{o}:bots")
# A gateway names each of its players twice in this time.
LAPSES_IN = 7 * SECOND


class Online:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._note = store.script(redis, __package__, "note_online")
        self._among = store.script(redis, __package__, "online_among")

    async def note(self, people: Sequence[str], bots: Sequence[str]) -> None:
        for key, player_ids in zip(KEYS, (people, bots), strict=True):
            if player_ids:
                await self._note([key], [LAPSES_IN, *player_ids])

    async def among(self, player_ids: Sequence[str]) -> set[str]:
        found = await self._among(KEYS, [LAPSES_IN, *player_ids]) if player_ids else ()
        return {each.decode() for each in found}

    async def people(self, now: int) -> int:
        return await self._redis.zcount(KEYS[0], now - LAPSES_IN, "+inf")

    async def bots(self) -> list[str]:
        since = await store.now(self._redis) - LAPSES_IN
        found = await self._redis.zrangebyscore(KEYS[1], since, "+inf")
        return [each.decode() for each in cast(list[bytes], found)]
