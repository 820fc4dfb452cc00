"""Who holds each name. A claim comes before the change of record that it is for.

The record has the last word: a claim that it doesn't bear out, left by a crash, can be taken over.
"""

from redis.asyncio import Redis

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts import names
from outflank_profile import standing
from outflank_profile.store.players import PlayerStore
from outflank_profile.weeks import DAY
from outflank_runtime.redis import store

# Far longer than the call that made a claim can take to finish.
UNPROVEN_CLAIM_LIFE = 60_000
FORMER_NAME_LIFE = 90 * DAY


def claim_key(name_key: str) -> str:
    return f"name:{name_key}"


def _is_called(record: PlayerRecord, name_key: str) -> bool:
    return not standing.is_guest(record) and names.key(record.name) == name_key


class NameStore:
    def __init__(self, redis: Redis, players: PlayerStore) -> None:
        self._redis = redis
        self._players = players
        self._swap = store.swap(redis)

    async def holder(self, name: str) -> PlayerRecord | None:
        player_id, _, _ = await self._read(names.key(name))
        record = await self._players.load(player_id)
        return record if record and _is_called(record, names.key(name)) else None

    async def account(self, name: str) -> PlayerRecord | None:
        """For signing in. Someone who was renamed while away knows only their old name."""
        if record := await self.holder(name):
            return record
        player_id, _, _ = await self._read(f"former:{names.key(name)}")
        record = await self._players.load(player_id)
        return record if record and not record.deleted else None

    async def note_former(self, name: str, player_id: str) -> None:
        key = claim_key(f"former:{names.key(name)}")
        await self._redis.set(key, player_id, px=FORMER_NAME_LIFE)

    async def claim(self, name: str, player_id: str) -> None:
        name_key, now = names.key(name), await self._players.now()
        while True:
            claimant, at, stored = await self._read(name_key)
            is_anothers = claimant not in ("", player_id)
            if is_anothers and (
                now < at + UNPROVEN_CLAIM_LIFE or await self._keeps(claimant, name_key)
            ):
                raise names.taken()
            if await self._swap([claim_key(name_key)], [stored, f"{player_id} {now}"]):
                return

    async def release(self, name_key: str, player_id: str) -> None:
        claimant, _, stored = await self._read(name_key)
        if claimant == player_id:
            await self._swap([claim_key(name_key)], [stored, ""])

    async def _keeps(self, player_id: str, name_key: str) -> bool:
        """Someone who deletes themselves while banned can't sign up again under their name."""
        if (record := await self._players.load(player_id)) is None:
            return False
        if record.deleted:
            return standing.is_banned(record) and name_key in record.former_names
        return _is_called(record, name_key)

    async def _read(self, name_key: str) -> tuple[str, int, str]:
        value = await self._redis.get(claim_key(name_key))
        stored = value.decode() if isinstance(value, bytes) else ""
        claimant, _, at = stored.partition(" ")
        return claimant, int(at or 0), stored
