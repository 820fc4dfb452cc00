"""The part of each player's history that is still in Redis. `PlayerStore.commit` adds to it."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from redis.asyncio import Redis

from outflank.player.v1.player_pb2 import Reward
from outflank.profile.v1.profile_pb2 import RatingPoint
from outflank.profile.v1.record_pb2 import HistoryEntry
from outflank_contracts.pools import TURN
from outflank_profile.store.players import keys
from outflank_runtime.redis import store


class Entry(NamedTuple):
    player_id: str
    finished_at: int
    game_id: str
    reward: Reward
    # Another release may have encoded it in other bytes than this one would.
    stored: bytes


class Entries(NamedTuple):
    # The oldest first.
    here: list[Entry]
    # Any game that has left for the archive had ended by then. 0 if none has.
    archived_through: int


class EntryStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._load = store.script(redis, __package__, "load_entries")
        self._drop = store.script(redis, __package__, "drop_entry")

    async def of(self, player_id: str, finished_at: int | None = None) -> Entries:
        ends = ("-inf", "+inf") if finished_at is None else (finished_at, finished_at)
        through, flat = await self._load(keys(player_id)[:2], ends)
        pairs = zip(flat[::2], flat[1::2], strict=True)
        return Entries([_entry(player_id, stored, at) for stored, at in pairs], through)

    async def has_played(self, player_id: str) -> bool:
        its = keys(player_id)
        # In the order in which a game moves.
        is_here = await self._redis.exists(its.games)
        return bool(is_here or await self._redis.hexists(its.player, "archived_through"))

    async def oldest(self, player_id: str, count: int) -> list[Entry]:
        found = await self._redis.zrange(keys(player_id).games, 0, count - 1, withscores=True)
        return [_entry(player_id, *each) for each in cast(list[tuple[bytes, float]], found)]

    async def ratings(self, player_id: str, pool: str, count: int) -> list[RatingPoint]:
        """The latest, oldest first."""
        found = await self._redis.zrange(keys(player_id).ratings, 0, -1)
        points = map(RatingPoint.FromString, cast(list[bytes], found))
        return [each for each in points if (each.pool or TURN) == pool][-count:]

    async def let_go(self, entry: Entry) -> None:
        is_rated = int(entry.reward.HasField("rating"))
        await self._drop(keys(entry.player_id)[:3], [entry.finished_at, entry.stored, is_rated])

    async def erase(self, player_id: str, entries: Iterable[Entry]) -> None:
        await self._redis.zrem(keys(player_id).games, *(each.stored for each in entries))


def _entry(player_id: str, stored: bytes, finished_at: bytes | float) -> Entry:
    parsed = HistoryEntry.FromString(stored)
    return Entry(player_id, int(float(finished_at)), parsed.game_id, parsed.reward, stored)
