"""Whom each player follows or blocks, and who may challenge them."""

from collections.abc import Sequence
from typing import cast

from redis.asyncio import Redis

from outflank.room.v1.social_pb2 import (
    CHALLENGERS_EVERYONE,
    TIE_BLOCK,
    TIE_FOLLOW,
    Challengers,
    Tie,
)
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.redis import store

MOST = 500  # of each kind
FOLLOWERS_KEPT = 100


def _key(player_id: str, tie: Tie.ValueType) -> str:
    """Others' ids, by when the tie was made."""
    return f"ties:{{{player_id}}}:{'blocked' if tie == TIE_BLOCK else 'following'}"


def _followers_key(player_id: str) -> str:
    """Only where to look: each follower's own ties have the last word."""
    return f"ties:{{{player_id}}}:followers"


def _challengers_key(player_id: str) -> str:
    return f"ties:{{{player_id}}}:challengers"


class Ties:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._tie = store.script(redis, __package__, "tie")

    async def follow(self, player_id: str, other_id: str) -> None:
        await self._make(player_id, other_id, TIE_FOLLOW, ends=TIE_BLOCK)
        key = _followers_key(other_id)
        await self._redis.zadd(key, {player_id: await store.now(self._redis)}, nx=True)
        await self._redis.zremrangebyrank(key, 0, -FOLLOWERS_KEPT - 1)

    async def block(self, player_id: str, other_id: str) -> None:
        await self._make(player_id, other_id, TIE_BLOCK, ends=TIE_FOLLOW)

    async def end(self, player_id: str, other_id: str, tie: Tie.ValueType) -> None:
        await self._redis.zrem(_key(player_id, tie), other_id)

    async def has(self, player_id: str, other_id: str, tie: Tie.ValueType) -> bool:
        return await self._redis.zscore(_key(player_id, tie), other_id) is not None

    async def all_of(self, player_id: str, tie: Tie.ValueType) -> list[str]:
        """The latest first."""
        return [each for each, _ in await store.highest(self._redis, _key(player_id, tie), MOST)]

    async def followers_among(self, player_id: str, others: Sequence[str]) -> set[str]:
        pipeline = self._redis.pipeline(transaction=False)
        for other_id in others:
            pipeline.zscore(_key(other_id, TIE_FOLLOW), player_id)
        answers = zip(others, await pipeline.execute(), strict=True)
        return {other_id for other_id, since in answers if since is not None}

    async def latest_followers(self, player_id: str) -> list[str]:
        """Some may have stopped since."""
        noted = await store.highest(self._redis, _followers_key(player_id), FOLLOWERS_KEPT)
        return [each for each, _ in noted]

    async def challengers(self, player_id: str) -> Challengers.ValueType:
        stored = cast(bytes | None, await self._redis.get(_challengers_key(player_id)))
        return Challengers.ValueType(int(stored or CHALLENGERS_EVERYONE))

    async def set_challengers(self, player_id: str, who: Challengers.ValueType) -> None:
        await self._redis.set(_challengers_key(player_id), who)

    async def erase(self, player_id: str) -> None:
        for other_id in await self.all_of(player_id, TIE_FOLLOW):
            await self._redis.zrem(_followers_key(other_id), player_id)
        own = (_key(player_id, tie) for tie in (TIE_FOLLOW, TIE_BLOCK))
        await self._redis.delete(*own, _followers_key(player_id), _challengers_key(player_id))

    async def _make(
        self, player_id: str, other_id: str, tie: Tie.ValueType, ends: Tie.ValueType
    ) -> None:
        if not await self._tie([_key(player_id, tie), _key(player_id, ends)], [other_id, MOST]):
            verb = "block" if tie == TIE_BLOCK else "follow"
            reason = f"You can {verb} up to {MOST} players. Remove someone first."
            raise Refused(Grounds.CONFLICT, "too_many_ties", reason)
