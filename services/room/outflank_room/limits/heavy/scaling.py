"""Tells an autoscaler how many slots are wanted.

Since games are refused before their jobs can queue, the heavy queue no longer shows all the demand.
KEDA can count a stream's messages, so this stream holds one for each slot, and nobody takes them.
"""

import math
from contextlib import suppress

from nats.errors import Error as NatsError
from prometheus_client import Gauge

from outflank_runtime.nats import queues
from outflank_runtime.nats.bus import Bus
from outflank_runtime.nats.consumer import add_durable

STREAM, SUBJECTS = "OUTFLANK_SLOTS", "outflank.slots"
TELL_SECONDS, KEPT_SECONDS = 5, 15
# How busy the slots are to be, which leaves room to grow before the pool is full.
AIM = 0.7
MOST_SLOTS = 2000

WANTED = Gauge("outflank_heavy_slots_wanted", "Slots for the games being played and turned away.")


def slots_for(busy_slots: float) -> int:
    return min(math.ceil(busy_slots / AIM), MOST_SLOTS)


class Scaling:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._declared_on: int | None = None

    async def tell(self, busy_slots: float) -> None:
        WANTED.set(slots := slots_for(busy_slots))
        with suppress(NatsError):
            self._bus.require_connection()
            if self._declared_on != (connection := self._bus.connection):
                await self._declare()
                self._declared_on = connection
        for slot in range(slots):
            await self._bus.publish(f"{SUBJECTS}.{slot}", b"")

    async def _declare(self) -> None:
        await self._bus.declare(
            name=STREAM,
            subjects=[f"{SUBJECTS}.>"],
            max_age=KEPT_SECONDS,
            max_msgs_per_subject=1,
        )
        await add_durable(self._bus, STREAM, queues.CONSUMER)
