"""Redis: the connection, Lua scripts, the one clock, and the shards that keys hash into."""

import zlib
from collections.abc import AsyncIterator
from importlib import resources
from typing import Any, cast

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import primary
from outflank_runtime.redis.scripts import TIMEOUT_SECONDS, Script

# Part of the stored format: every key's name depends on it.
SHARDS = 16

# Every script starts with this, and so has `now` in milliseconds since 1970.
_PRELUDE = """local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
"""


def connect(settings: Settings) -> Redis:
    """A client that tries once more on a broken connection, so every script must be repeatable."""
    url = str(settings.redis_url)
    options: dict[str, Any] = {"socket_timeout": TIMEOUT_SECONDS, "retry": Retry(NoBackoff(), 1)}
    if settings.redis_ca_file and settings.redis_url.scheme == "rediss":
        options["ssl_ca_certs"] = str(settings.redis_ca_file)
    if settings.redis_cluster:
        # It has the same commands. Its pool can't wait for a free connection, so it has no limit.
        return cast(Redis, RedisCluster.from_url(url, max_connections=2**31, **options))
    pool = BlockingConnectionPool.from_url(url, timeout=2, **options)
    pool.connection_class = primary.only(pool.connection_class)
    return Redis.from_pool(pool)


async def memory(redis: Redis | RedisCluster) -> list[dict[str, Any]]:
    """What each node that holds keys says of its memory."""
    if isinstance(redis, RedisCluster):
        await redis.initialize()
        return [await redis.info("memory", target_nodes=node) for node in redis.get_primaries()]
    return [await redis.info("memory")]


def script(redis: Redis, package: str, name: str) -> Script:
    """The Lua file `name` that lies in `package`."""
    source = resources.files(package).joinpath(f"{name}.lua").read_text("utf-8")
    return Script(redis, _PRELUDE + source)


def swap(redis: Redis) -> Script:
    """Sets a key only if it still holds what the caller read."""
    return script(redis, __package__, "swap")


async def scan(redis: Redis, pattern: str, batch: int) -> AsyncIterator[list[str]]:
    """Every key that is there from start to end comes at least once."""
    found: list[str] = []
    async for key in redis.scan_iter(pattern, count=1000):
        found.append(key.decode())
        if len(found) == batch:
            yield found
            found = []
    if found:
        yield found


async def now(redis: Redis) -> int:
    seconds, microseconds = await redis.time()
    return seconds * 1000 + microseconds // 1000


async def highest(redis: Redis, key: str, count: int, skip: int = 0) -> list[tuple[str, float]]:
    """A page of a sorted set with its scores, the highest first."""
    page = await redis.zrevrange(key, skip, skip + count - 1, withscores=True)
    return [(member.decode(), score) for member, score in cast(list[tuple[bytes, float]], page)]


def shard_of(name: str) -> int:
    return zlib.crc32(name.encode()) % SHARDS
