"""When a write is safe: the replicas that have it leave no failover that could drop it.

Sentinel may promote any replica that it knows, and an old primary goes on taking writes until it
is told. So either all of them have the write, or one has and the Sentinels say afterwards that no
failover has begun. A later failover then takes the replica that is furthest on.
"""

import math
from collections.abc import Mapping
from time import monotonic
from typing import Any

from outflank_runtime.process.redis_url import Node
from outflank_runtime.redis.sentinels import Sentinels

# How old the count of a primary's replicas may be.
FRESH_SECONDS = 1
# Without Sentinels to ask, a replica that falls silent may have been promoted. This is the time
# that its host gets to demote the primary or to move the address.
DOUBT_SECONDS = 3
# A replica that held calls up is not waited for again so soon.
LEFT_OUT_SECONDS = 5


def keeping_up(info: Mapping[str, Any]) -> list[Node]:
    """From a primary's INFO. A backup is listed as a replica with no port."""
    listed = (info[f"slave{each}"] for each in range(info["connected_slaves"]))
    return [
        Node(each["ip"], each["port"])
        for each in listed
        if each["state"] == "online" and each["port"] and each["lag"] <= 1
    ]


class Replicas:
    """Those of the primary at one address."""

    def __init__(self, primary: Node, sentinels: Sentinels | None) -> None:
        self._primary = primary
        self._sentinels = sentinels
        self._history = ""
        self._in_step = 0
        self._counted_at = self._left_out_at = -math.inf
        self._short_since: float | None = None

    @property
    def to_wait_for(self) -> int:
        return max(self._in_step, self._least)

    @property
    def may_exist(self) -> bool:
        return bool(self._in_step or self._known)

    def take_turn_to_count(self) -> bool:
        if is_due := monotonic() - self._counted_at > FRESH_SECONDS:
            self._counted_at = monotonic()
        return is_due

    def count(self, info: Mapping[str, Any]) -> None:
        if (history := info.get("master_replid", "")) != self._history:
            self._history, self._in_step = history, 0
            self._left_out_at, self._short_since = -math.inf, None
        if monotonic() - self._left_out_at > LEFT_OUT_SECONDS:
            self._in_step = max(self._in_step, len(keeping_up(info)))

    async def are_enough(self, copies: int) -> bool:
        """`copies` replicas have confirmed a write."""
        if self._sentinels:
            if copies < self._least:
                return False
            if copies < self._known and not await self._sentinels.vouch_for(self._primary):
                return False
        elif copies < self._in_step:
            self._short_since = self._short_since or monotonic()
            if monotonic() - self._short_since < DOUBT_SECONDS:
                return False
        if copies < self._in_step:
            self._in_step, self._left_out_at = copies, monotonic()
        self._short_since = None
        return True

    @property
    def _known(self) -> int:
        return self._sentinels.replicas if self._sentinels else 0

    @property
    def _least(self) -> int:
        """Of a pair, the one that is left must go on alone, or a failover would be of no use."""
        return 1 if self._known > 1 else 0
