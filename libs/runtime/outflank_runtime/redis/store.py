"""Redis: the connection, Lua scripts, the one clock, and the shards that keys hash into."""

import zlib
from collections.abc import AsyncIterator
from importlib import resources
from typing import Any, cast

from redis.asyncio import Redis, RedisCluster

from outflank_runtime.process.settings import Settings
from outflank_runtime.redis.clients import Clients
from outflank_runtime.redis.scripts import Script

# Part of the stored format: every key's name depends on it.
SHARDS = 16

# Every script starts with this, and so has `now` in milliseconds since 1970, and `server()`,
# which is another word after a restart or a failover.
_PRELUDE = """local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local function server()
  local info = redis.call('INFO', 'server')
  local _, at = string.find(info, 'run_id:', 1, true)
  return at and string.sub(info, at + 1, at + 12) or '-'
end
"""


def connect(settings: Settings) -> Redis:
    return Clients(settings).redis


async def memory(redis: Redis | RedisCluster) -> list[dict[str, Any]]:
    """What each node that holds keys says of its memory."""
    if isinstance(redis, RedisCluster):
        await redis.initialize()
        return [await redis.info("memory", target_nodes=node) for node in redis.get_primaries()]
    return [await redis.info("memory")]


def script(redis: Redis, package: str, name: str, *, is_tentative: bool = False) -> Script:
    """The Lua file `name` that lies in `package`.

    A tentative one doesn't wait for replicas, so a failover may undo what it says.
    """
    source = resources.files(package).joinpath(f"{name}.lua").read_text("utf-8")
    return Script(redis, _PRELUDE + source, is_tentative)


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
