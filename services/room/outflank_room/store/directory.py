"""Finding rooms: the listed ones, a player's own, and the one that holds a game's result.

A player's rooms are one sorted set. A claim scores a room with the time, which puts it on top,
unsorted. Whoever reads it later moves it down to its shelf, so no number of newer rooms can hide a
running game, and none is read again once it is done.
"""

import asyncio
import heapq
from collections.abc import Iterable, Sequence
from itertools import chain, compress
from typing import NamedTuple, cast

from redis.asyncio import Redis

from outflank.room.v1.state_pb2 import GameFinished, Room
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import owed, roster
from outflank_room.game.facts import DAY, SECOND
from outflank_room.game.shelves import Shelf, newly_pressing, shelf_for
from outflank_room.store.records import RoomStore, by_shard, listed_key, running_key
from outflank_runtime.redis import store

LISTED = 20
# Every room that shows a player's name is remembered, so that the name can be changed or erased.
REMEMBERED = 2000
SHOWN = 100  # of those, to go back to
MOST_CORRESPONDENCE = 50
# Moves get to Redis, and to the loop, between two lots.
LOT = 20
# More than any time in milliseconds. Part of the stored format.
SHELF_HEIGHT = 10**13
# Until then, the commit that a claim came before may be still to come.
CLAIM_SETTLES_IN = 10 * SECOND
# For a pointer to a result, if confirming it doesn't remove the pointer.
POINTER_LIFE = 7 * DAY


class _Found(NamedTuple):
    shelf: Shelf
    claimed_at: int
    room: Room


def _own_key(player_id: str) -> str:
    return f"rooms:{{{player_id}}}"


def _ended_key(game_id: str) -> str:
    return f"ended:{game_id}"


def _results_only_in(room: Room, other: Room) -> set[str]:
    return {each.game.id for each in room.unconfirmed} - {it.game.id for it in other.unconfirmed}


def _shelf_at(score: int) -> int:
    return -(score // SHELF_HEIGHT)


class Directory:
    def __init__(self, redis: Redis, rooms: RoomStore) -> None:
        self._redis = redis
        self._rooms = rooms
        self._claim = store.script(redis, __package__, "claim")
        self._shelve = store.script(redis, __package__, "shelve")

    async def claim(self, before: Room, room: Room) -> None:
        """Comes before the commit: a claim without a seat is harmless, the reverse is not."""
        for player_id in newly_pressing(before, room):
            args: list[str | int] = [room.id, REMEMBERED, owed.LONG_LIFE]
            await self._claim([_own_key(player_id)], args)
        for game_id in _results_only_in(room, before) if room.unconfirmed else ():
            await self._redis.set(_ended_key(game_id), room.id, px=POINTER_LIFE)

    async def drop_confirmed(self, before: Room, room: Room) -> None:
        for game_id in _results_only_in(before, room):
            await self._redis.delete(_ended_key(game_id))

    async def result(self, game_id: str) -> GameFinished | None:
        room_id = await self._redis.get(_ended_key(game_id))
        if not isinstance(room_id, bytes):
            return None
        room = (await self._rooms.load(room_id.decode())).room
        return next((each for each in room.unconfirmed if each.game.id == game_id), None)

    async def forget(self, room: Room) -> None:
        for player_id in {*room.receipts, *(member.player.id for member in room.members)}:
            await self._redis.zrem(_own_key(player_id), room.id)

    async def all_of(self, player_id: str) -> list[str]:
        remembered = await store.highest(self._redis, _own_key(player_id), REMEMBERED)
        return [room_id for room_id, _ in remembered]

    async def own(self, player_id: str) -> list[Room]:
        """The most pressing of a player's running games and lobbies.

        Correspondence in which it is their turn comes first, the most urgent first. The rest are
        the newest first.
        """
        found = await self._find(player_id, Shelf.LOBBY)
        own = [each for each in found if each.shelf is not Shelf.REMATCH_OFFER]
        if own:
            await self._redis.pexpire(_own_key(player_id), owed.LONG_LIFE)

        def place(each: _Found) -> tuple[bool, int]:
            game = each.room.game
            is_owed = (
                each.shelf is Shelf.CORRESPONDENCE and roster.active(game).player.id == player_id
            )
            return not is_owed, game.deadline if is_owed else -each.claimed_at

        return [each.room for each in sorted(own, key=place)]

    async def live_games(self, player_id: str) -> list[Room]:
        return [each.room for each in await self._find(player_id, Shelf.LIVE_GAME)]

    async def playing(self, player_ids: Sequence[str]) -> list[str]:
        """Those of them who are in a live game."""
        found: list[str] = []
        for start in range(0, len(player_ids), LOT):
            lot = player_ids[start : start + LOT]
            found += compress(lot, await asyncio.gather(*map(self.live_games, lot)))
        return found

    async def running(self, room_ids: Iterable[str]) -> list[str]:
        """Those of them that have a running game."""
        found: list[str] = []
        for shard, lot in by_shard(room_ids).items():
            found += compress(lot, await self._redis.zmscore(running_key(shard), [*lot]))
        return found

    async def has_room_for_correspondence(self, player_id: str) -> bool:
        found = await self._find(player_id, Shelf.CORRESPONDENCE)
        return sum(each.shelf is Shelf.CORRESPONDENCE for each in found) < MOST_CORRESPONDENCE

    async def require_room_for_correspondence(self, *player_ids: str) -> None:
        for player_id in player_ids:
            if not await self.has_room_for_correspondence(player_id):
                reason = f"A player may have {MOST_CORRESPONDENCE} correspondence games at once."
                raise Refused(Grounds.CONFLICT, "too_much_correspondence", reason)

    async def with_offers_of(self, player_id: str) -> list[Room]:
        found = await self._find(player_id, Shelf.REMATCH_OFFER)
        return [each.room for each in found if each.shelf is Shelf.REMATCH_OFFER]

    async def listed(self) -> list[Room]:
        keys = map(listed_key, range(store.SHARDS))
        shards = await asyncio.gather(*(store.highest(self._redis, key, LISTED) for key in keys))
        return await self._load(heapq.nlargest(LISTED, chain(*shards), key=lambda each: each[1]))

    async def _find(self, player_id: str, lowest: Shelf) -> list[_Found]:
        key, floor = _own_key(player_id), -lowest * SHELF_HEIGHT
        stored = await self._redis.zrevrangebyscore(key, "+inf", floor, withscores=True)
        entries = [(name.decode(), int(at)) for name, at in cast(list[tuple[bytes, float]], stored)]
        found: list[_Found] = []
        for start in range(0, len(entries), LOT):
            lot = entries[start : start + LOT]
            if sum(each.shelf <= _shelf_at(lot[0][1]) for each in found) >= SHOWN:
                break
            found += [each for each in await self._sort(player_id, lot) if each.shelf <= lowest]
        return sorted(found, key=lambda each: (each.shelf, -each.claimed_at))[:SHOWN]

    async def _sort(self, player_id: str, lot: list[tuple[str, int]]) -> list[_Found]:
        rooms = await asyncio.gather(*(self._rooms.load(room_id) for room_id, _ in lot))
        found: list[_Found] = []
        moves: list[str | int] = []
        for (room_id, score), loaded in zip(lot, rooms, strict=True):
            shelf, claimed_at = shelf_for(loaded.room, player_id), score % SHELF_HEIGHT
            found.append(_Found(shelf, claimed_at, loaded.room))
            if shelf != _shelf_at(score) and loaded.now > claimed_at + CLAIM_SETTLES_IN:
                moves += [room_id, score, claimed_at - shelf * SHELF_HEIGHT]
        if moves:
            await self._shelve([_own_key(player_id)], moves)
        return found

    async def _load(self, entries: Iterable[tuple[str, float]]) -> list[Room]:
        loaded = await asyncio.gather(*(self._rooms.load(room_id) for room_id, _ in entries))
        return [each.room for each in loaded if each.room.version]
