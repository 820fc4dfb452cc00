"""Counts that are kept here and shared with the other gateways, so that no request waits for them.

A count is shared only once it passes a tenth of its limit, which an ordinary player's never does.
"""

import heapq
import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cachetools import TTLCache
from grpc.aio import AioRpcError
from prometheus_client import Counter

from outflank.room.v1.tally_pb2 import Count, ShareRequest
from outflank.room.v1.tally_pb2_grpc import TallyServiceStub
from outflank_contracts import ids
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.redis import rates

WINDOW_SECONDS = 10
SHARE_SECONDS = 1
# How long the sockets of a gateway that died still count.
HELD_SECONDS = 4
MOST_WINDOWS = 50_000
MOST_SHARED = 500

REFUSALS = Counter("outflank_limit_refusals", "Callers who met a gateway's limit.", ["limit"])


@dataclass(frozen=True, eq=False)
class Quota:
    name: str
    count: int
    # Completes "Too many …".
    what: str

    def refusal(self, seconds: float) -> Refused:
        REFUSALS.labels(self.name).inc()
        return Refused.too_many(self.what, math.ceil(seconds))

    def excess(self) -> Refused:
        """For what is held, where waiting alone doesn't help."""
        REFUSALS.labels(self.name).inc()
        reason = f"Too many {self.what}: the limit is {self.count}. Close one first."
        return Refused(Grounds.TOO_MANY, "rate_limited", reason, WINDOW_SECONDS)


@dataclass(slots=True, eq=False)
class Tally:
    quota: Quota
    who: str
    # Infinite for what is held until it is released.
    ends_at: float
    here: int = 0
    elsewhere: int = 0

    @property
    def is_notable(self) -> bool:
        return self.here * 10 > self.quota.count


class Tallies:
    def __init__(
        self, shared: TallyServiceStub, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._gateway_id = ids.new_id()
        self._shared = shared
        self._clock = clock
        self._windows = TTLCache[tuple[Quota, str], Tally](MOST_WINDOWS, WINDOW_SECONDS, clock)
        self._held: dict[tuple[Quota, str], Tally] = {}
        self._notable: set[Tally] = set()

    def spend(self, *counts: tuple[Quota, str]) -> None:
        """Count one in the current window of each, or refuse and count none."""
        tallies = [self._window(key) for key in counts]
        for tally in tallies:
            if tally.here + tally.elsewhere >= tally.quota.count:
                raise tally.quota.refusal(tally.ends_at - self._clock())
        for tally in tallies:
            self._add(tally)

    async def hold(self, quota: Quota, who: str) -> Tally:
        """Count one until it is released. An excess would last, so this asks the others first."""
        tally = self._held.setdefault((quota, who), Tally(quota, who, math.inf))
        if tally.here >= quota.count:
            raise quota.excess()
        self._add(tally)
        place = tally.here
        try:
            if tally.is_notable:
                await self._share([tally])
                if place + tally.elsewhere > quota.count:
                    raise quota.excess()
        except BaseException:
            self.release(tally)
            raise
        return tally

    def release(self, tally: Tally) -> None:
        tally.here -= 1
        if not tally.here:
            del self._held[tally.quota, tally.who]

    async def share(self) -> None:
        now = self._clock()
        self._notable = {each for each in self._notable if each.is_notable and each.ends_at > now}
        if self._notable:
            await self._share(
                heapq.nlargest(MOST_SHARED, self._notable, lambda it: it.here / it.quota.count)
            )

    def _window(self, key: tuple[Quota, str]) -> Tally:
        try:
            return self._windows[key]
        except KeyError:
            tally = self._windows[key] = Tally(*key, self._clock() + WINDOW_SECONDS)
            return tally

    def _add(self, tally: Tally) -> None:
        tally.here += 1
        if tally.is_notable:
            self._notable.add(tally)

    async def _share(self, tallies: Sequence[Tally]) -> None:
        request = ShareRequest(gateway_id=self._gateway_id, counts=map(self._count, tallies))
        elsewhere: Sequence[int]
        try:
            elsewhere = (await self._shared.Share(request, timeout=SHARE_SECONDS)).elsewhere
        except AioRpcError:
            elsewhere = [0] * len(tallies)  # in an outage, each gateway judges by its own counts
        for tally, count in zip(tallies, elsewhere, strict=True):
            tally.elsewhere = count

    def _count(self, tally: Tally) -> Count:
        key = f"{tally.quota.name}:{rates.digest(tally.who)}"
        life = min(max(tally.ends_at - self._clock(), 0), HELD_SECONDS)
        return Count(key=key, count=tally.here, life_ms=int(life * 1000))
