"""Reads a live store as it is at one moment.

It reads every key, then those that changed meanwhile, and so on. When a round ends with no key
changed since it was last read, all that was read is true at once. A busy site never has such a
round, so Redis is asked to hold writes for the last. That only makes it end: were the hold to be
refused or to run out, the changes would show, and there would be another round.
"""

import asyncio
import math
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import chain
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from outflank.backup.v1 import backup_pb2 as pb
from outflank_cli.backup import Failed, kinds, nodes
from outflank_cli.backup.watch import Watch
from outflank_runtime.redis import store

# Redis ends a hold by itself after this long, even if we die.
HOLD_MS = 500
MOST_KEYS_IN_A_HOLD = 2000
MOST_HOLDS = 3
# For rounds that get no shorter.
PATIENCE_SECONDS = 30

_READS: dict[bytes, tuple[pb.Shape.ValueType, Callable[[Redis, bytes], object]]] = {
    b"string": (pb.SHAPE_STRING, Redis.get),
    b"hash": (pb.SHAPE_HASH, Redis.hgetall),
    b"zset": (pb.SHAPE_ZSET, lambda redis, key: redis.zrange(key, 0, -1, withscores=True)),
    b"set": (pb.SHAPE_SET, Redis.smembers),
    b"list": (pb.SHAPE_LIST, lambda redis, key: redis.lrange(key, 0, -1)),
}


async def take(servers: Sequence[Redis]) -> AsyncGenerator[pb.Chunk, None]:
    async with AsyncExitStack() as watching:
        watches = [await watching.enter_async_context(Watch(node)) for node in servers]
        for node in servers:
            async for keys in nodes.scan(node):
                yield await _read(node, list(filter(kinds.is_saved, keys)), changed=False)
                await _listen(watches)
        async for chunk in _catch_up(watches):
            yield chunk


async def _catch_up(watches: Sequence[Watch]) -> AsyncIterator[pb.Chunk]:
    servers = [watch.node for watch in watches]
    fewest, gained_at, holds = math.inf, 0.0, 0
    while behind := await _listen(watches):
        if behind < fewest / 2:
            fewest, gained_at = behind, time.monotonic()
        elif behind <= MOST_KEYS_IN_A_HOLD and holds < MOST_HOLDS:
            holds += 1
            async with _holding_writes(servers):
                await _listen(watches)
                # Kept until afterwards, so that players never wait for a slow disk or pipe.
                last = [chunk async for chunk in _read_changed(watches)]
                behind = await _listen(watches)
            for chunk in last:
                yield chunk
            if not behind:
                break
        elif time.monotonic() > gained_at + PATIENCE_SECONDS:
            raise Failed(
                "the site changes faster than it can be read:"
                " try at a quieter time, and see that Redis allows CLIENT PAUSE"
            )
        async for chunk in _read_changed(watches):
            yield chunk
    yield pb.Chunk(taken_at=await store.now(servers[0]))


async def _listen(watches: Sequence[Watch]) -> int:
    """How many keys have changed since they were read."""
    await asyncio.gather(*(watch.listen() for watch in watches))
    return sum(len(watch.changed) for watch in watches)


async def _read_changed(watches: Sequence[Watch]) -> AsyncIterator[pb.Chunk]:
    for watch in watches:
        keys, watch.changed = list(watch.changed), set()
        for start in range(0, len(keys), nodes.BATCH):
            yield await _read(watch.node, keys[start : start + nodes.BATCH], changed=True)


@asynccontextmanager
async def _holding_writes(servers: Sequence[Redis]) -> AsyncIterator[None]:
    async with AsyncExitStack() as held:
        for node in servers:
            with suppress(ResponseError):  # some hosted services forbid it
                await node.client_pause(HOLD_MS, all=False)
                held.push_async_callback(node.client_unpause)
        yield


async def _read(node: Redis, keys: Sequence[bytes], changed: bool) -> pb.Chunk:
    """A key that changes between the two steps may come out wrong, but it is then read again."""
    pipeline = node.pipeline(transaction=False)
    for key in keys:
        pipeline.type(key)
        pipeline.pttl(key)
    about = await pipeline.execute()

    chunk, found = pb.Chunk(), []
    for key, kind, life in zip(keys, about[::2], about[1::2], strict=True):
        entry = chunk.entries.add(key=key, changed=changed)
        if life >= 0:
            entry.life_ms = max(life, 1)
        if kind in _READS:
            entry.shape, read = _READS[kind]
            read(pipeline, key)
            found.append(entry)
        elif kind != b"none":
            name = key.decode(errors="replace")
            raise Failed(f"can't save the key {name}: Outflank stores no {kind.decode()}")
    for entry, value in zip(found, await pipeline.execute(), strict=True):
        _fill(entry, value)
    return chunk


def _fill(entry: pb.Entry, value: Any) -> None:
    if entry.shape == pb.SHAPE_STRING:
        entry.items.extend(() if value is None else (value,))
    elif entry.shape == pb.SHAPE_HASH:
        entry.items.extend(chain.from_iterable(value.items()))
    elif entry.shape == pb.SHAPE_ZSET:
        entry.items.extend(member for member, _ in value)
        entry.scores.extend(score for _, score in value)
    else:
        entry.items.extend(value)
    if not entry.items:
        entry.shape = pb.SHAPE_UNSPECIFIED
