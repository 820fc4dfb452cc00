"""Puts a backup into an empty, running site.

The site is closed to players throughout. The backup is first staged where no service looks: if
that fails, it is dropped and the site is as it was. Then its keys are renamed into place, never
over another. That needs no memory, and if it is interrupted a second run carries on.

The key that closes the site holds the run's id while staging, and expires if the run dies. From
then on it also holds the backup's digest, and stays until a run finishes.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from redis.asyncio import Redis
from redis.exceptions import OutOfMemoryError, ResponseError
from rich.progress import Progress

from outflank_cli.backup import Failed, kinds, nodes, staging
from outflank_cli.backup.archive import Archive
from outflank_cli.backup.kinds import Kind
from outflank_contracts import ids
from outflank_room.uptime import pulse
from outflank_runtime.redis import restoring, store
from outflank_runtime.rpc.calls import OUTAGES

STAGING_LEASE_SECONDS = 60
# Probes and early visitors leave some. They are kept.
MOST_STRAY_RECORDS = 1000


class Restore:
    def __init__(
        self, redis: Redis, servers: Sequence[Redis], archive: Archive, progress: Progress
    ) -> None:
        self._redis = redis
        self._servers = servers
        self._archive = archive
        self._progress = progress
        self._swap = store.swap(redis)
        self._run = ids.new_id()
        # What this run put in place.
        self.counts: Counter[Kind] = Counter()
        self.resumed = False

    async def run(self) -> None:
        stored = await self._redis.get(restoring.KEY)
        marker = stored.decode() if isinstance(stored, bytes) else ""
        earlier, _, digest = marker.partition(" ")
        if not digest:
            await self._stage(replacing=marker)
        elif digest == self._archive.digest:
            self._run, self.resumed = earlier, True
        else:
            raise Failed("the restore of another backup is unfinished here: run that one again")
        await self._put_in_place()

    async def _stage(self, replacing: str) -> None:
        await self._require_no_eviction()
        await self._require_empty()
        await self._change_marker(replacing, "")
        await self._drop(staging.pattern())
        try:
            if not await self._redis.set(restoring.KEY, self._run, STAGING_LEASE_SECONDS, nx=True):
                raise _overtaken()
            await self._write()
            # Someone may have signed up just as the site closed.
            await self._require_none(b"name:*", "accounts")
            await self._redis.persist(restoring.KEY)
            await self._change_marker(self._run, f"{self._run} {self._archive.digest}")
        except BaseException as error:
            with suppress(*OUTAGES):
                await self._undo_staging()
            if isinstance(error, OutOfMemoryError):
                raise Failed(
                    "Redis is too small for this backup, so nothing was restored:"
                    " raise its maxmemory and run this again"
                ) from None
            raise

    async def _undo_staging(self) -> None:
        # The last step of staging may have been stored, though we never heard so.
        if await self._redis.get(restoring.KEY) != f"{self._run} {self._archive.digest}".encode():
            await self._drop(staging.pattern(self._run))
            await self._swap([restoring.KEY], [self._run, ""])

    async def _write(self) -> None:
        archive = self._archive
        stage = staging.Staging(self._run, archive.taken_at, await store.now(self._redis))
        task = self._progress.add_task("Loading", total=archive.entries)
        for chunk in archive.chunks():
            if await self._redis.get(restoring.KEY) != self._run.encode():
                raise _overtaken()
            pipeline = self._redis.pipeline(transaction=False)
            pipeline.expire(restoring.KEY, STAGING_LEASE_SECONDS)
            for entry in chunk.entries:
                for command in stage.commands(entry):
                    pipeline.execute_command(*command)
            await pipeline.execute()
            self._progress.advance(task, len(chunk.entries))

    async def _put_in_place(self) -> None:
        """A room comes after its players, and nothing falls due until all of it is there."""
        task = self._progress.add_task("Opening", total=None)
        left = await self._rename(set(Kind) - {Kind.ROOM, Kind.SCHEDULE})
        if Kind.ROOM in left or self.resumed:
            await self._end_outage()
            # A replica of room may go this long without reading the pulse.
            await asyncio.sleep(pulse.LONGEST_GAP / 1000)
            await self._rename({Kind.ROOM})
            await self._end_outage()
        await self._rename({Kind.SCHEDULE})
        await self._redis.delete(restoring.KEY)
        self._progress.update(task, total=1, completed=1)

    async def _end_outage(self) -> None:
        """Running turns and countdowns start afresh from now."""
        await self._redis.hset(pulse.KEY, "resumed", await store.now(self._redis))

    async def _rename(self, wanted: set[Kind]) -> set[Kind]:
        """Returns the kinds that are still staged."""
        seen: set[Kind] = set()
        for node in self._servers:
            async for found in nodes.scan(node, staging.pattern(self._run)):
                kind_of = {key: kinds.of(staging.live_name(key)) for key in found}
                seen.update(kind_of.values())
                await self._move(node, {key: its for key, its in kind_of.items() if its in wanted})
        return seen - wanted

    async def _move(self, node: Redis, staged: dict[bytes, Kind]) -> None:
        pipeline = node.pipeline(transaction=False)
        for key in staged:
            pipeline.renamenx(key, staging.live_name(key))
        outcomes = await pipeline.execute(raise_on_error=False)
        for (key, kind), outcome in zip(staged.items(), outcomes, strict=True):
            if isinstance(outcome, ResponseError):
                if "no such key" not in str(outcome):  # it expired, or the scan gave it twice
                    raise outcome
            elif outcome:
                self.counts[kind] += 1
            else:
                if kind is Kind.SCHEDULE:  # the site's own has its stray guests and rooms
                    live = staging.live_name(key)
                    pipeline.zunionstore(live, [live, key], "MIN")
                    await pipeline.execute()
                await node.unlink(key)

    async def _require_empty(self) -> None:
        await self._require_none(b"name:*", "accounts")
        await self._require_none(b"game:*", "finished games")
        stray: set[bytes] = set()
        for node in self._servers:
            for pattern in (b"player:*", b"room:*"):
                async for found in nodes.scan(node, pattern):
                    stray.update(found)
                    if len(stray) > MOST_STRAY_RECORDS:
                        raise _has_data(f"over {MOST_STRAY_RECORDS:,} guests and rooms")
        for chunk in self._archive.chunks() if stray else ():
            if any(entry.key in stray for entry in chunk.entries):
                raise _has_data("players or rooms that are in the backup")

    async def _require_none(self, pattern: bytes, what: str) -> None:
        for node in self._servers:
            async for _ in nodes.scan(node, pattern):
                raise _has_data(what)

    async def _require_no_eviction(self) -> None:
        for memory in await store.memory(self._redis):
            if memory["maxmemory"] and memory["maxmemory_policy"] != "noeviction":
                raise Failed("Redis may drop keys to make room: set maxmemory-policy noeviction")

    async def _change_marker(self, expected: str, new: str) -> None:
        if not await self._swap([restoring.KEY], [expected, new]):
            raise _overtaken()

    async def _drop(self, pattern: bytes) -> None:
        for node in self._servers:
            async for found in nodes.scan(node, pattern):
                await self._redis.unlink(*found)


def _overtaken() -> Failed:
    return Failed("another restore has taken over on this site")


def _has_data(what: str) -> Failed:
    return Failed(f"this site already has {what}, so nothing was restored: use an empty site")
