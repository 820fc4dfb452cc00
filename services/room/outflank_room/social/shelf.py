"""How challenges are kept. They lie in the queues' slot, since accepting one takes claims."""

from typing import NamedTuple, cast

from redis.asyncio import Redis

from outflank.room.v1.pairing_pb2 import Pairing
from outflank.room.v1.social_pb2 import CHALLENGE_STATE_OPEN, Challenge
from outflank_contracts import ids
from outflank_contracts.terms import terms_in
from outflank_room.game.facts import DAY, MINUTE
from outflank_room.pairing.claims import CLAIM_LIFE, must_be_free
from outflank_room.pairing.keys import UNOPENED, claim_key, lane
from outflank_room.social import offers
from outflank_runtime.redis import store
from outflank_runtime.redis.rates import digest

# The open ones, by when each is next looked at.
DUE = "challenges:{q}:due"
LISTED = 100
# After its end, its link still says what became of it.
AFTERLIFE = DAY
REBUFF_LIFE = 60 * MINUTE


class Kept(NamedTuple):
    challenge: Challenge
    # Empty for a new one.
    stored: bytes


def challenge_key(challenge_id: str) -> str:
    return f"challenge:{{q}}:{challenge_id}"


def _list_key(player_id: str, are_own: bool) -> str:
    """Open challenges, by when they were made."""
    return f"challenges:{{q}}:{'by' if are_own else 'to'}:{player_id}"


def _rebuffs_key(maker_id: str, taker_id: str) -> str:
    """The ids of the challenges that were declined in a row."""
    return f"rate:rebuffs:{digest(f'{maker_id} {taker_id}')}"


class Shelf:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._commit = store.script(redis, __package__, "commit_challenge")

    async def now(self) -> int:
        return await store.now(self._redis)

    async def load(self, challenge_id: str) -> Kept | None:
        stored = ids.is_id(challenge_id) and await self._redis.get(challenge_key(challenge_id))
        return Kept(Challenge.FromString(stored), stored) if isinstance(stored, bytes) else None

    async def listed(self, player_id: str, are_own: bool) -> list[str]:
        found = await store.highest(self._redis, _list_key(player_id, are_own), LISTED)
        return [challenge_id for challenge_id, _ in found]

    async def due(self, now: int) -> list[str]:
        found = await self._redis.zrangebyscore(DUE, "-inf", now, start=0, num=LISTED)
        return [each.decode() for each in cast(list[bytes], found)]

    async def forget(self, challenge_id: str) -> None:
        await self._redis.zrem(DUE, challenge_id)

    async def commit(self, kept: Kept, now: int, pairing: Pairing | None = None) -> bool:
        """False if it has changed since it was loaded, or a player has a claim to another game."""
        challenge = kept.challenge
        own = _list_key(challenge.maker_id, are_own=True)
        theirs = _list_key(challenge.taker_id, are_own=False) if challenge.taker_id else own
        is_open = challenge.state == CHALLENGE_STATE_OPEN
        life = AFTERLIFE + (max(0, offers.ends_at(challenge) - now) if is_open else 0)
        keys = [challenge_key(challenge.id), DUE, own, theirs]
        args: list[str | bytes | int] = [challenge.id, kept.stored, challenge.SerializeToString()]
        args += [life, offers.due_at(challenge, now) if is_open else "", challenge.made_at, LISTED]
        if pairing:
            both = [each.id for each in pairing.players]
            keys.append(UNOPENED)
            args += [pairing.room_id, pairing.SerializeToString(), CLAIM_LIFE, *both]
            if (terms := terms_in(challenge.terms)).is_live:
                bound = [each.id for each in pairing.players if must_be_free(each, terms)]
                args.append(len(bound))
                keys += [claim_key(each, is_live=True) for each in bound]
                keys += [queue.key for queue in lane(is_live=True)]
        return bool(await self._commit(keys, args))

    async def rebuffs(self, maker_id: str, taker_id: str) -> int:
        return await self._redis.scard(_rebuffs_key(maker_id, taker_id))

    async def note_rebuff(self, challenge: Challenge) -> None:
        key = _rebuffs_key(challenge.maker_id, challenge.taker_id)
        together = self._redis.pipeline()
        together.sadd(key, challenge.id)
        together.pexpire(key, REBUFF_LIFE)
        await together.execute()

    async def forgive(self, one_id: str, other_id: str) -> None:
        for key in (_rebuffs_key(one_id, other_id), _rebuffs_key(other_id, one_id)):
            await self._redis.delete(key)
