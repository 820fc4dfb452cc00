"""Where players lately came from, and from where no new guest may come.

An address is known here only by the keyed alias that a gateway gave it.
"""

from contextlib import suppress
from typing import cast

from redis.asyncio import Redis
from redis.exceptions import OutOfMemoryError

from outflank.moderation.v1.state_pb2 import Act
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile.weeks import DAY, WEEK
from outflank_runtime.redis import rates

KNOWN_FOR = WEEK
LONGEST_BAR = DAY


def _origin_key(player_id: str) -> str:
    return f"network:of:{player_id}"


def _bar_key(act_id: str) -> str:
    """Holds the network's digest until the bar ends, or nothing once it is lifted."""
    return f"network:bar:{act_id}"


def _bars_key(digest: str) -> str:
    """The acts that have barred a network. Each one's own key has the last word."""
    return f"network:bars:{digest}"


class Networks:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def note(self, player_id: str, address: str) -> None:
        """It outlasts a deletion, which would else be a way out. An exempt address is empty."""
        if address:
            with suppress(OutOfMemoryError):
                await self._redis.set(_origin_key(player_id), rates.digest(address), px=KNOWN_FOR)

    async def is_known(self, player_id: str) -> bool:
        return bool(await self._redis.exists(_origin_key(player_id)))

    async def require_known(self, player_id: str) -> None:
        if not await self.is_known(player_id):
            reason = "Their network is known only for a week after they came, signed up or in."
            raise Refused(Grounds.CONFLICT, "network_unknown", reason)

    async def bar(self, ban: Act) -> bool:
        """False if their network is no longer known."""
        if digest := cast(bytes | None, await self._redis.get(_origin_key(ban.player_id))):
            bars = _bars_key(digest.decode())
            pipeline = self._redis.pipeline(transaction=False)
            pipeline.sadd(bars, ban.id)
            pipeline.pexpire(bars, LONGEST_BAR)
            await pipeline.execute()
            await self._redis.set(_bar_key(ban.id), digest, nx=True, pxat=ban.bar_until)
        return bool(digest)

    async def lift(self, undo: Act) -> None:
        await self._redis.set(_bar_key(undo.undoes), "", pxat=undo.bar_until)

    async def require_open(self, address: str) -> None:
        if not address:
            return
        bars = await self._redis.smembers(_bars_key(rates.digest(address)))
        for act_id in cast(set[bytes], bars):
            if await self._redis.get(_bar_key(act_id.decode())):
                reason = (
                    "No new guests can come from your network for up to a day, because of"
                    " something that was done from it. If you have an account, sign in."
                )
                raise Refused(Grounds.FORBIDDEN, "network_barred", reason)
