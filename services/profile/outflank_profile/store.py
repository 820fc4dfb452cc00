"""How players are kept: a record each, beside the set of games that have been applied to it."""

from redis.asyncio import Redis

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.room.v1.state_pb2 import Game
from outflank_runtime import store

FORMAT_VERSION = 1


def _keys(player_id: str) -> tuple[str, str]:
    player = f"player:{{p{store.shard_of(player_id)}}}:{player_id}"
    return player, f"{player}:games"


class PlayerStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._commit = store.script(redis, __package__, "commit")

    async def now(self) -> int:
        return await store.now(self._redis)

    async def load(self, player_id: str) -> PlayerRecord | None:
        stored = await self._redis.hget(_keys(player_id)[0], "record")
        return PlayerRecord.FromString(stored) if isinstance(stored, bytes) else None

    async def has_game(self, player_id: str, game_id: str) -> bool:
        return await self._redis.zscore(_keys(player_id)[1], game_id) is not None

    async def commit(self, record: PlayerRecord, game: Game | None = None) -> bool:
        """False if the record changed since it was loaded. Then nothing was written."""
        expected = record.revision
        record.format_version, record.revision = FORMAT_VERSION, expected + 1
        args: list[str | bytes | int] = [expected, record.SerializeToString()]
        if game:
            args += [game.id, game.result.at]
        return bool(await self._commit(_keys(record.id), args))
