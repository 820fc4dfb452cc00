"""A run: seat everyone, measure, and leave."""

import asyncio
import gc
import random
import time
from contextlib import aclosing, suppress

from outflank_cli.load import report, usage
from outflank_cli.load.client import Site, Trouble
from outflank_cli.load.clocked import Clocked, Flags
from outflank_cli.load.plan import Plan
from outflank_cli.load.progress import Bar
from outflank_cli.load.tables import Lobby, People, Solo, Table, Timeouts
from outflank_cli.load.tally import Tally
from outflank_runtime.process.startup import CannotStart, allow_open_files

SET_UP_AT_ONCE = 32
# With no room set up for this long, the site has stalled or can't hold the crowd.
STALL_SECONDS = 60
SETTLE_SECONDS = 3
# For what was due just before the end, and again for everyone to leave.
PATIENCE_SECONDS = 10


class Crowd:
    def __init__(self, plan: Plan, site: Site) -> None:
        self.tally = Tally()
        self.seated: set[Table] = set()
        self.playing: set[Table] = set()
        self._plan = plan
        self._site = site
        self._all_seated = asyncio.Event()
        self._doors = asyncio.Semaphore(SET_UP_AT_ONCE)

    async def keep_table(self, kind: str, watchers: int) -> None:
        """A room that meets trouble is replaced, so that the load stays what was asked for."""
        while True:
            try:
                await self._table(kind, watchers)
            except* Trouble as troubles:
                self.tally.errors[str(troubles.exceptions[0])] += 1
            await asyncio.sleep(1)

    async def _table(self, kind: str, watchers: int) -> None:
        tasks = asyncio.TaskGroup()
        table = self._new_table(kind, watchers, tasks)
        try:
            async with tasks:
                async with self._doors:
                    await table.set_up()
                self.seated.add(table)
                if len(self.seated) == sum(self._plan.rooms.values()):
                    self._all_seated.set()
                self.playing.add(table)
                await table.idle(self._all_seated)
                await table.play()
                self.playing.remove(table)
                await asyncio.Event().wait()
        finally:
            self.seated.discard(table)
            self.playing.discard(table)
            async with self._doors:
                await table.leave()

    def _new_table(self, kind: str, watchers: int, tasks: asyncio.TaskGroup) -> Table:
        shared = self._site, self._plan, self.tally, tasks
        match kind:
            case "people":
                return People(*shared, watchers=watchers)
            case "clocks":
                return Clocked(*shared, watchers=0)
            case "flags":
                return Flags(*shared)
            case "timeouts":
                return Timeouts(*shared)
            case "idle":
                return Lobby(*shared)
        return Solo(*shared, level=kind)


async def measure(plan: Plan) -> report.Figures:
    files = plan.sockets + 4 * SET_UP_AT_ONCE
    if (allowed := allow_open_files(files)) < files:
        raise CannotStart(
            f"that takes {files:,} open files, and this system allows {allowed:,} (ulimit -Hn)"
        )
    async with aclosing(Site(plan.url)) as site:
        try:
            await site.learn_time()
        except (Trouble, KeyError) as trouble:
            raise CannotStart(f"there is no Outflank at {plan.url}: {trouble}") from None
        meter = usage.Meter(plan.url, plan.prometheus)
        meter.read()  # a bad address fails now, rather than after the set-up

        crowd = Crowd(plan, site)
        kinds = [kind for kind, count in plan.rooms.items() for _ in range(count)]
        random.shuffle(kinds)
        watched = kinds.index("people") if plan.watchers else None
        tables = [
            asyncio.create_task(crowd.keep_table(kind, plan.watchers * (index == watched)))
            for index, kind in enumerate(kinds)
        ]
        try:
            with Bar() as bar:
                await _seat(crowd, len(kinds), bar)
                used = await _watch(crowd, plan, meter, bar)
        finally:
            for table in tables:
                table.cancel()
            await asyncio.wait(tables, timeout=PATIENCE_SECONDS + len(tables) / 100)
        return report.figures(plan, crowd.tally, used)


async def _seat(crowd: Crowd, rooms: int, bar: Bar) -> None:
    most, since, errors = 0, time.monotonic(), crowd.tally.errors
    while (seated := len(crowd.seated)) < rooms:
        if seated > most:
            most, since = seated, time.monotonic()
        if errors.total() > rooms / 10 or time.monotonic() > since + STALL_SECONDS:
            cause = errors.most_common(1)[0][0] if errors else "the site stopped answering"
            raise CannotStart(f"set up only {most:,} of {rooms:,} rooms: {cause}")
        bar.show("Setting up", f"{seated:,} of {rooms:,} rooms", seated / rooms)
        await asyncio.sleep(0.2)


async def _watch(crowd: Crowd, plan: Plan, meter: usage.Meter, bar: Bar) -> list[usage.Reading]:
    # Our own pauses would count as the site's.
    gc.collect()
    gc.disable()
    await asyncio.sleep(SETTLE_SECONDS)
    before, tally = await asyncio.to_thread(meter.read), crowd.tally
    tally.start = time.monotonic()
    tally.end = tally.start + plan.seconds
    while (left := tally.end - time.monotonic()) > 0:
        so_far = f"{tally.moves:,} moves, {tally.errors.total():,} errors"
        bar.show("Measuring", so_far, 1 - left / plan.seconds)
        await asyncio.sleep(min(1, left))
    after = await asyncio.to_thread(meter.read)
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while crowd.playing:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
    if crowd.playing:
        tally.errors[f"still waiting {PATIENCE_SECONDS} s after the end"] = len(crowd.playing)
    return usage.used(before, after)
