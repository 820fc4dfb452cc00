"""A record for each player, beside their latest games and ratings."""

from collections.abc import Iterable
from typing import NamedTuple

from redis.asyncio import Redis

from outflank.profile.v1.profile_pb2 import RatingPoint
from outflank.profile.v1.record_pb2 import HistoryEntry, PlayerRecord
from outflank_contracts import ids
from outflank_contracts.pools import TURN
from outflank_contracts.stored import FIRST_LAYOUT
from outflank_runtime.redis import formats, store


class Keys(NamedTuple):
    player: str
    games: str
    ratings: str
    upkeep: str


def upkeep_key(shard: int) -> str:
    """Players with a change that may not have spread yet, or that time will bring, by when."""
    return f"upkeep:{{p{shard}}}"


def keys(player_id: str) -> Keys:
    shard = store.shard_of(player_id)
    player = f"player:{{p{shard}}}:{player_id}"
    return Keys(player, f"{player}:games", f"{player}:ratings", upkeep_key(shard))


class PlayerStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._commit = store.script(redis, __package__, "commit")

    async def now(self) -> int:
        return await store.now(self._redis)

    async def load(self, player_id: str) -> PlayerRecord | None:
        if not ids.is_id(player_id):
            return None
        stored = await self._redis.hget(keys(player_id).player, "record")
        return formats.parse(PlayerRecord, stored)

    async def load_all(self, player_ids: Iterable[str]) -> dict[str, PlayerRecord]:
        """Those that exist and are not being deleted."""
        pipeline = self._redis.pipeline(transaction=False)
        for player_id in filter(ids.is_id, set(player_ids)):
            pipeline.hget(keys(player_id).player, "record")
        records = (formats.parse(PlayerRecord, each) for each in await pipeline.execute())
        return {record.id: record for record in records if record and not record.deleted}

    async def commit(
        self,
        record: PlayerRecord,
        due: int | None,
        game: tuple[int, HistoryEntry] | None = None,
        pool: str = TURN,
    ) -> bool:
        """False if the record changed since it was loaded. Then nothing was written."""
        expected = record.revision
        record.format_version, record.revision = FIRST_LAYOUT, expected + 1
        history: list[int | bytes] = []
        if game:
            at, entry = game
            history = [at, entry.SerializeToString()]
            if entry.reward.HasField("rating"):
                point = RatingPoint(at=at, rating=entry.reward.rating.after)
                point.pool = "" if pool == TURN else pool
                history.append(point.SerializeToString())
        stored = record.SerializeToString()
        args: list[str | int | bytes] = [record.id, expected, "store", stored, due or "", *history]
        return bool(await self._commit(keys(record.id), args))

    async def schedule(self, record: PlayerRecord, due: int | None) -> bool:
        args: list[str | int] = [record.id, record.revision, "schedule", "", due or ""]
        return bool(await self._commit(keys(record.id), args))

    async def delete(self, record: PlayerRecord) -> None:
        await self._commit(keys(record.id), [record.id, record.revision, "delete", "", ""])
