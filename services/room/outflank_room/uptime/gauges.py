"""Figures for the whole site. Every replica reports the same ones, so aggregate them with `max`.

They come from here because this service sees them all, and still runs when no worker does.
"""

import asyncio
import math
from contextlib import suppress
from typing import Any

from nats.errors import Error as NatsError
from prometheus_client import Gauge
from redis.asyncio import Redis

from outflank_room.game.facts import MINUTE
from outflank_room.store.records import running_key
from outflank_room.uptime.pulse import Pulse
from outflank_runtime.nats import queues
from outflank_runtime.nats.bus import Bus
from outflank_runtime.redis import capacity, store

REFRESH_SECONDS = 2
LIVE_FOR = 10 * MINUTE  # a solo game that was put aside is still running, but not live

LIVE_GAMES = Gauge("outflank_live_games", "Running games in which someone lately acted.")
SITE_DOWN = Gauge("outflank_site_down", "1 while heartbeats are missing and clocks are stopped.")
DEPTH = Gauge("outflank_queue_depth", "Messages that are waiting or in hand.", ["queue"])
AGE = Gauge("outflank_queue_age_seconds", "The age of a queue's oldest message.", ["queue"])
MEMORY = Gauge("outflank_redis_memory_bytes", "Memory used by the fullest Redis node.")
MAX_MEMORY = Gauge("outflank_redis_max_memory_bytes", "That node's limit, or 0 for none.")


async def measure_store(redis: Redis, pulse: Pulse) -> None:
    is_steady = False
    try:
        is_steady = await pulse.is_steady()
    finally:
        SITE_DOWN.set(not is_steady)
    since = await store.now(redis) - LIVE_FOR
    counts = (redis.zcount(running_key(shard), since, "+inf") for shard in range(store.SHARDS))
    LIVE_GAMES.set(sum(await asyncio.gather(*counts)))
    fullest = max(await store.memory(redis), key=_fullness)
    MEMORY.set(fullest["used_memory"])
    MAX_MEMORY.set(fullest["maxmemory"])


async def measure_queues(bus: Bus) -> None:
    for queue in queues.ALL:
        depth, age = math.nan, math.nan  # unknown, rather than stale, while NATS is away
        with suppress(NatsError):
            depth, age = await queues.backlog(bus, queue)
        DEPTH.labels(queue.name).set(depth)
        AGE.labels(queue.name).set(age)


def _fullness(node: dict[str, Any]) -> tuple[float, int]:
    return capacity.fullness(node), node["used_memory"]
