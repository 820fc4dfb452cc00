"""Knows when the site was down, from the gaps between heartbeats.

Gateways and timers beat through this service, so a gap also shows when it or Redis was down.
"""

from collections.abc import Sequence
from typing import Literal

from redis.asyncio import Redis

from outflank_room.game.facts import MINUTE, SECOND, Downtime, Lease
from outflank_room.uptime import downtime
from outflank_room.uptime.downtime import Beat
from outflank_runtime.redis import store

KEY = "pulse"
# Clocks stop after a shorter gap. Probes, alerts and players hear only of one longer than this.
LONGEST_GAP = 4 * SECOND
_GATEWAY = b"gateway:"
_REMEMBERED_FOR = 2 * MINUTE


class Pulse:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._beat = store.script(redis, __package__, "beat")
        self._read = store.script(redis, __package__, "read")
        self._site = Beat(0, 0)
        self._gateways: dict[str, Beat] = {}

    async def beat(
        self, source: Literal["gateway", "timer"], gateway_id: str = "", locked_out: bool = False
    ) -> None:
        """`locked_out` means that some players can't get in, which stops every clock."""
        args: list[str | int] = [source, downtime.GAP, gateway_id, int(locked_out), _REMEMBERED_FOR]
        self._remember(await self._beat([KEY], args))

    async def read(self, now: int, leases: Sequence[Lease]) -> Downtime:
        """What the room that has these leases has been through."""
        held = (self._gateways.get(each.holder) for each in leases if each.until > each.seen)
        # While the beats that we know of are recent, no gap can have fitted in since.
        if any(beat and beat.is_overdue(now) for beat in (self._site, *held)):
            await self._refresh()
        return downtime.of_room(self._site, self._gateways, leases, now)

    async def is_steady(self) -> bool:
        now = await store.now(self._redis)
        if self._site.is_overdue(now):
            await self._refresh()
        return now - self._site.last <= LONGEST_GAP

    async def _refresh(self) -> None:
        self._remember(await self._read([KEY]))

    def _remember(self, flat: Sequence[bytes]) -> None:
        fields = dict(zip(flat[::2], flat[1::2], strict=True))
        gateway, timer, resumed_at, total = (
            int(fields.get(name, 0)) for name in (b"gateway", b"timer", b"resumed", b"downtime")
        )
        # Answers may come out of order.
        self._site = Beat(*map(max, self._site, (min(gateway, timer), resumed_at, total)))
        self._gateways = {
            name.removeprefix(_GATEWAY).decode(): Beat(*map(int, value.split()))
            for name, value in fields.items()
            if name.startswith(_GATEWAY)
        }
