"""Accounts in the order of their names, so that one can be found by how its name begins."""

from typing import cast

from redis.asyncio import Redis

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts import names
from outflank_profile import standing
from outflank_profile.store.players import PlayerStore
from outflank_runtime.redis import store

ORDERED, BY_ID = "names:{n}:ordered", "names:{n}:by-id"
# Set once the accounts that are older than the index are in it.
IS_WHOLE = "names:{n}:whole"
FOUND = 10
FILL_SECONDS = 30


def entry_of(record: PlayerRecord) -> str:
    """Empty for someone who is not to be found."""
    if standing.is_guest(record) or standing.is_expelled(record):
        return ""
    return f"{names.folded(record.name)}\0{record.id}"


class NameIndex:
    def __init__(self, redis: Redis, players: PlayerStore) -> None:
        self._redis = redis
        self._players = players
        self._write = store.script(redis, __package__, "index_name")

    async def write(self, record: PlayerRecord) -> None:
        await self._write([ORDERED, BY_ID], [record.id, entry_of(record)])

    async def find(self, beginning: str) -> list[PlayerRecord]:
        start = names.folded(beginning).encode()
        if not start:
            return []
        entries = await self._redis.zrangebylex(
            ORDERED, b"[" + start, b"(" + start + b"\xff", start=0, num=FOUND
        )
        found = [each.decode() for each in cast(list[bytes], entries)]
        records = await self._players.load_all(each.rpartition("\0")[2] for each in found)
        return sorted((each for each in records.values() if entry_of(each) in found), key=entry_of)

    async def fill(self) -> None:
        if await self._redis.exists(IS_WHOLE):
            return
        async for keys in store.scan(self._redis, "player:*", 200):
            player_ids = [key.rpartition(":")[2] for key in keys]
            for record in (await self._players.load_all(player_ids)).values():
                if entry_of(record):
                    await self._catch_up(record)
        await self._redis.set(IS_WHOLE, 1)

    async def _catch_up(self, record: PlayerRecord) -> None:
        """Until no change has come in between, whose entry this would have written over."""
        while True:
            await self.write(record)
            latest = await self._players.load(record.id) or PlayerRecord(id=record.id)
            if entry_of(latest) == entry_of(record):
                return
            record = latest
