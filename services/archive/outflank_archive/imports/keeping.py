"""Adds and removes a collection in many short transactions, between which games are archived."""

import asyncio
import time
import zlib
from collections.abc import Iterator

from outflank.archive.v1 import collections_pb2 as pb
from outflank.rules.v1.records_pb2 import Parcel, Shipment
from outflank_archive.imports import limits
from outflank_archive.store import collected, collections, departures, folding
from outflank_archive.store.collections import Key
from outflank_archive.store.database import Away, Database
from outflank_contracts import ids
from outflank_contracts.refusal import Refused

LONGEST_NAME = 100
# Long after the deadline of the call that began it.
ABANDONED_AFTER_MS = 120_000
SWEEP_SECONDS = 30


class Keeper:
    def __init__(self, database: Database, most_bytes: int) -> None:
        """`most_bytes` is for all players together."""
        self._database = database
        self._most_bytes = most_bytes

    async def keep(self, request: pb.KeepCollectionRequest) -> pb.KeepCollectionResponse:
        shipment = request.shipment
        key = Key(request.player_id, ids.of_key(f"{request.player_id}:{shipment.digest.hex()}"))
        async with self._database.reading() as connection:
            if kept := await collections.get(connection, key):
                return pb.KeepCollectionResponse(collection=kept, already_kept=True)
            used = await collections.space_used(connection, key.player_id, but=key.id)
            # Outside the writers' turn, so imports under way may pass this limit by their size.
            used_on_site = await collections.bytes_on_site(connection, but=key)

        name = folding.on_one_line(request.name)[:LONGEST_NAME].strip()
        new = pb.Collection(name=name or key.id, kept_at=_now(), bytes=collections.ROW_BYTES)
        left_out: set[str] = set()
        batches = []
        for parcel in _opened(shipment):
            batches.append([collected.row_of(key, game) for game in parcel.games])
            left_out.update(word for game in parcel.games for word in game.left_out)
            new.games += len(parcel.games)
            new.bytes += sum(map(collected.size_of, batches[-1]))
            if new.bytes > limits.of_player(request.guest).bytes:
                break  # the rest would only take memory
            await asyncio.sleep(0)
        new.left_out.extend(sorted(left_out))
        limits.require_room_on_site(used_on_site, new.bytes, self._most_bytes)
        limits.require_room(used, new.bytes, request.guest)
        await self._begin(key, new, request.guest)
        for rows in batches:
            await self._add(key, rows)
        return pb.KeepCollectionResponse(collection=await self._finish(key))

    async def delete(self, key: Key) -> None:
        async with self._database.writing() as connection:
            await collections.abandon(connection, key.player_id, key.id)
        await self._clear(key.player_id)

    async def sweep(self) -> None:
        """Removes what calls that were cut off have left."""
        try:
            async with self._database.reading() as connection:
                owners = await collections.owners_of_abandoned(connection, _long_ago())
            for player_id in owners:
                await self._clear(player_id)
        except Away:
            pass  # it has been logged, and there is a next time

    async def _begin(self, key: Key, new: pb.Collection, is_guest: bool) -> None:
        """Takes its space, which two imports at once can't both have."""
        async with self._database.writing() as connection:
            await departures.require_living(connection, key.player_id)
            used = await collections.space_used(connection, key.player_id, but=key.id)
            limits.require_room(used, new.bytes, is_guest)
            await collections.begin(connection, key, new)

    async def _add(self, key: Key, rows: list[collected.Row]) -> None:
        async with self._database.writing() as connection:
            if not await collections.is_wanted(connection, key):
                raise Refused.unavailable()  # it, or its player, was deleted meanwhile
            await collected.add(connection, rows)

    async def _finish(self, key: Key) -> pb.Collection:
        async with self._database.writing() as connection:
            await collections.finish(connection, key)
            if kept := await collections.get(connection, key):
                return kept
        raise Refused.unavailable()

    async def _clear(self, player_id: str) -> None:
        is_done = False
        while not is_done:
            async with self._database.writing() as connection:
                is_done = await collections.clear_some(connection, player_id, _long_ago())


def _opened(shipment: Shipment) -> Iterator[Parcel]:
    return (Parcel.FromString(zlib.decompress(each)) for each in shipment.parcels)


def _now() -> int:
    return time.time_ns() // 1_000_000


def _long_ago() -> int:
    return _now() - ABANDONED_AFTER_MS
