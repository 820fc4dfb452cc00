"""Who may be a moderator. A claim comes before the change of record, which has the last word."""

from typing import cast

from redis.asyncio import Redis

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_profile import standing
from outflank_profile.store.players import PlayerStore

KEY = "moderators"


class Roster:
    def __init__(self, redis: Redis, players: PlayerStore) -> None:
        self._redis = redis
        self._players = players

    async def claim(self, player_id: str) -> None:
        await self._redis.sadd(KEY, player_id)

    async def erase(self, player_id: str) -> None:
        await self._redis.srem(KEY, player_id)

    async def moderators(self) -> list[PlayerRecord]:
        claimed = cast(set[bytes], await self._redis.smembers(KEY))
        records = await self._players.load_all(each.decode() for each in claimed)
        return list(filter(standing.is_moderator, records.values()))
