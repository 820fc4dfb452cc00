"""Finding rooms: the listed ones, and a player's own."""

import asyncio
import heapq
from collections.abc import Iterable
from itertools import chain

from redis.asyncio import Redis

from outflank.room.v1.state_pb2 import Room
from outflank_room import owed, roster
from outflank_room.store import RoomStore, listed_key
from outflank_runtime import store

LISTED = 20
# Every room that shows a player's name is remembered, so that the name can be changed or erased.
REMEMBERED = 2000
SEARCHED = 50  # of those, for games to go back to


def _own_key(player_id: str) -> str:
    return f"rooms:{{{player_id}}}"


class Directory:
    def __init__(self, redis: Redis, rooms: RoomStore) -> None:
        self._redis = redis
        self._rooms = rooms
        self._claim = store.script(redis, __package__, "claim")

    async def claim(self, room: Room) -> None:
        """Comes before the commit: a claim without a seat is harmless, the reverse is not."""
        for member in room.members:
            key = _own_key(member.player.id)
            await self._claim([key], [room.id, REMEMBERED, owed.UNFINISHED_SOLO_LIFE])

    async def forget(self, room: Room) -> None:
        for player_id in {*room.receipts, *(member.player.id for member in room.members)}:
            await self._redis.zrem(_own_key(player_id), room.id)

    async def all_of(self, player_id: str) -> list[str]:
        remembered = await store.highest(self._redis, _own_key(player_id), REMEMBERED)
        return [room_id for room_id, _ in remembered]

    async def own(self, player_id: str) -> list[Room]:
        """Running games and lobbies in which the player has a seat, the newest first."""
        key = _own_key(player_id)
        rooms = await self._load(await store.highest(self._redis, key, SEARCHED))
        own = [
            room
            for room in rooms
            if roster.member(room, player_id) and not room.game.HasField("result")
        ]
        if own:
            await self._redis.pexpire(key, owed.UNFINISHED_SOLO_LIFE)
        return own

    async def listed(self) -> list[Room]:
        keys = map(listed_key, range(store.SHARDS))
        shards = await asyncio.gather(*(store.highest(self._redis, key, LISTED) for key in keys))
        return await self._load(heapq.nlargest(LISTED, chain(*shards), key=lambda each: each[1]))

    async def _load(self, entries: Iterable[tuple[str, float]]) -> list[Room]:
        loaded = await asyncio.gather(*(self._rooms.load(room_id) for room_id, _ in entries))
        return [each.room for each in loaded if each.room.version]
