"""The Redis servers that hold keys, each by itself: scans and watches don't span a cluster."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import cast

from pydantic import RedisDsn
from redis.asyncio import Redis, RedisCluster

from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store

# Keys at a time. Redis deals with as many in about a millisecond, so players don't notice.
BATCH = 200


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[tuple[Redis, list[Redis]]]:
    """A client for the whole store, and one for each of its primaries."""
    async with AsyncExitStack() as clients:
        whole = await clients.enter_async_context(store.connect(settings))
        if not settings.redis_cluster:
            yield whole, [whole]
            return
        primaries = cast(RedisCluster, whole).get_primaries()
        nodes = [store.connect(_at(settings, each.host, each.port)) for each in primaries]
        yield whole, [await clients.enter_async_context(node) for node in nodes]


async def scan(node: Redis, pattern: bytes = b"*") -> AsyncIterator[list[bytes]]:
    """Every key that is there from start to end comes at least once."""
    cursor = None
    while cursor != 0:
        cursor, keys = await node.scan(cursor or 0, pattern, BATCH)
        if keys:
            yield cast(list[bytes], keys)


def _at(settings: Settings, host: str, port: str | int) -> Settings:
    url = settings.redis_url
    login = f"{url.username or ''}:{url.password or ''}@" if url.username or url.password else ""
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    query = f"?{url.query}" if url.query else ""
    own = RedisDsn(f"{url.scheme}://{login}{address}{query}")
    return settings.model_copy(update={"redis_url": own, "redis_cluster": False})
