"""Redis at one moment: an RDB file from each primary, which sends it as it would to a replica."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from outflank.backup.v1.backup_pb2 import Chunk
from outflank_cli.backup import Failed
from outflank_runtime.redis.clients import Clients

# Redis ends a pause by itself after this long, even if we die.
PAUSE_MS = 1000
# Tries are a second apart, and wait for Redis to finish another snapshot or a rewrite of its log.
TRIES = 300
SILENCE_SECONDS = 60


@asynccontextmanager
async def take(clients: Clients) -> AsyncIterator[AsyncIterator[Chunk]]:
    """The moment is fixed on entry. The files can then be read at any pace."""
    async with AsyncExitStack() as opened:
        primaries = map(clients.direct, await clients.primaries())
        nodes = [await opened.enter_async_context(each) for each in primaries]
        for _ in range(TRIES):
            async with AsyncExitStack() as attempt:
                try:
                    streams = await _fork(nodes, attempt)
                except ResponseError as error:
                    raise Failed(
                        f"Redis refuses to send a snapshot ({error}): allow REPLCONF and PSYNC, and"
                        " CLIENT PAUSE on a cluster, or use its host's snapshots and --archive-only"
                    ) from None
                if streams:
                    yield _chunks(streams)
                    return
            await asyncio.sleep(1)
    raise Failed("Redis was too busy to make a snapshot")


async def _fork(nodes: Sequence[Redis], attempt: AsyncExitStack) -> list[asyncio.StreamReader]:
    """Nothing, unless every one began its snapshot while none took writes."""
    if await _is_any_saving(nodes):
        return []
    pools: list[Any] = [node.connection_pool for node in nodes]
    links = [pool.make_connection() for pool in pools]
    for link in links:
        attempt.push_async_callback(link.disconnect, nowait=True)
        await link.send_command("REPLCONF", "rdb-only", 1)
        await link.read_response()
    async with AsyncExitStack() as paused:
        ends = time.monotonic() + PAUSE_MS / 1000
        for node in nodes if len(nodes) > 1 else ():
            await node.client_pause(PAUSE_MS, all=False)
            paused.push_async_callback(node.client_unpause)
        if await _is_any_saving(nodes):
            return []
        for link in links:
            await link.send_command("PSYNC", "?", -1)
        # What follows is not Redis's usual protocol, so the client can't read it.
        streams = [link._reader for link in links]
        for stream in streams:
            await _expect(b"+FULLRESYNC", stream)
        return streams if len(nodes) == 1 or time.monotonic() < ends else []


async def _is_any_saving(nodes: Sequence[Redis]) -> bool:
    """Then our snapshot would begin late, or we would be sent one that began earlier."""
    states = await asyncio.gather(*(node.info("persistence") for node in nodes))
    return any(it["rdb_bgsave_in_progress"] or it["aof_rewrite_in_progress"] for it in states)


async def _chunks(streams: Sequence[asyncio.StreamReader]) -> AsyncIterator[Chunk]:
    for primary, stream in enumerate(streams):
        left = int(await _expect(b"$", stream))
        while left:
            piece = await _read(stream, min(left, 2**20))
            left -= len(piece)
            yield Chunk(rdb=piece, primary=primary)


async def _expect(start: bytes, stream: asyncio.StreamReader) -> bytes:
    """The rest of the next line. Redis sends empty ones while it works."""
    while not (line := (await _read(stream)).strip()):
        pass
    if not line.startswith(start):
        raise ResponseError(line.decode(errors="replace").removeprefix("-"))
    return line.removeprefix(start)


async def _read(stream: asyncio.StreamReader, size: int | None = None) -> bytes:
    try:
        async with asyncio.timeout(SILENCE_SECONDS):
            return await (stream.readexactly(size) if size else stream.readuntil())
    except (asyncio.IncompleteReadError, OSError):
        raise Failed(
            "Redis broke off its snapshot: see its log, and whether its disk is full"
        ) from None
