"""Saves the archive and then Redis, which meanwhile lets go of no game.

So every game is in one part or in both, and the backup is the site as of Redis's snapshot.
"""

import asyncio
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from redis.asyncio import Redis

from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank.archive.v1.dump_pb2 import DumpRequest
from outflank.archive.v1.dump_pb2_grpc import DumpServiceStub
from outflank.backup.v1.backup_pb2 import Chunk
from outflank_cli.backup import Failed, snapshot
from outflank_contracts import ids
from outflank_profile.history.witness import Witness
from outflank_runtime.process import redis_url
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import restoring, store
from outflank_runtime.redis.clients import Clients
from outflank_runtime.rpc import calls

LEASE_MS = 30_000

Write = Callable[[Chunk], Awaitable[None]]


async def site(settings: Settings, write: Write) -> int:
    """Returns the moment that it shows."""
    clients = Clients(settings)
    async with clients.redis as redis, AsyncExitStack() as reading:
        async with _holding_games(redis):
            await _require_whole(redis)
            await _dump(settings, write)
            chunks = await reading.enter_async_context(snapshot.take(clients))
            taken_at = await store.now(redis)
            await _require_whole(redis)
        async for chunk in chunks:
            await write(chunk)
    database = redis_url.parse(settings.redis_url).options.get("db", 0)
    await write(Chunk(taken_at=taken_at, database=database))
    return taken_at


async def archive(settings: Settings, write: Write) -> int:
    taken_at = time.time_ns() // 1_000_000
    await _dump(settings, write)
    await write(Chunk(taken_at=taken_at))
    return taken_at


async def lacks_games(settings: Settings) -> bool:
    address = settings.address_of("archive")
    async with store.connect(settings) as redis, calls.channel(address) as channel:
        return await Witness(redis, ArchiveServiceStub(channel)).is_missing()


async def _dump(settings: Settings, write: Write) -> None:
    async with calls.channel(settings.address_of("archive")) as channel:
        async for piece in DumpServiceStub(channel).Dump(DumpRequest()):
            await write(Chunk(dump=piece.data))


async def _require_whole(redis: Redis) -> None:
    if await redis.exists(restoring.KEY):
        raise Failed("a restore is unfinished here, so the site isn't whole")


@asynccontextmanager
async def _holding_games(redis: Redis) -> AsyncIterator[None]:
    """Backups take turns, since one would end another's pause."""
    script, run = store.script(redis, __package__, "hold"), ids.new_id()

    async def hold(expected: str, new: str) -> bool:
        return bool(await script([restoring.BACKING_UP], [expected, new, "PX", LEASE_MS]))

    async def renew() -> None:
        while True:
            await asyncio.sleep(LEASE_MS / 1000 / 6)
            with suppress(*calls.OUTAGES):
                await hold(run, run)

    if not await hold("", run):
        print("Waiting for another backup.", file=sys.stderr)
        while not await hold("", run):  # noqa: ASYNC110
            await asyncio.sleep(0.5)
    renewing = asyncio.create_task(renew())
    try:
        yield
        if not await hold(run, run):
            raise Failed("the backup lost its hold on Redis, so it may lack games: run it again")
    finally:
        renewing.cancel()
        with suppress(*calls.OUTAGES):
            await hold(run, "")
