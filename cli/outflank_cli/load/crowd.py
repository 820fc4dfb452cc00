"""A run: seat everyone, measure, and leave."""

import asyncio
import gc
import math
import random
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Sequence
from contextlib import aclosing, nullcontext, suppress
from typing import Any, cast

from outflank_cli.load import report, usage
from outflank_cli.load.client import Site, Trouble, TurnedAway
from outflank_cli.load.clocked import Clocked, Flags
from outflank_cli.load.plan import Plan
from outflank_cli.load.probes import Probes
from outflank_cli.load.progress import Bar
from outflank_cli.load.tables import Lobby, People, Solo, Table, Timeouts
from outflank_cli.load.tally import GAMES, Tally
from outflank_runtime.process.startup import CannotStart, allow_open_files

SET_UP_AT_ONCE = 32
# With no room set up for this long, the site has stalled or can't hold the crowd.
STALL_SECONDS = 60
# A busy site that has let nobody in for longer than it tells anyone to wait is full.
FULL_SECONDS = 25
SETTLE_SECONDS = 3
# For what was due just before the end, and again for everyone to leave.
PATIENCE_SECONDS = 10

Chore = Callable[[], Coroutine[Any, Any, None]]


class Crowd:
    def __init__(self, plan: Plan, site: Site) -> None:
        self.tally = Tally()
        self.seated: set[Table] = set()
        self.playing: set[Table] = set()
        # Those who wait for a place, each with the code that it was refused with.
        self.outside: dict[object, str] = {}
        self.all_seated = asyncio.Event()
        self._plan = plan
        self._site = site
        self._doors = asyncio.Semaphore(SET_UP_AT_ONCE)
        self._exits = asyncio.Semaphore(SET_UP_AT_ONCE)

    async def keep_table(self, kind: str, watchers: int) -> None:
        """A room that meets trouble is replaced, and one that is turned away asks again."""
        party, host = object(), None
        while True:
            tasks, pause = asyncio.TaskGroup(), 1
            table = self._new_table(kind, watchers, tasks)
            table.host, host = host, None
            try:
                await self._table(table, tasks, party)
            except* TurnedAway as refusals:
                refusal = cast(TurnedAway, refusals.exceptions[0])
                self.tally.answered(GAMES, time.monotonic(), is_refused=True)
                self.outside[party], pause, host = refusal.code, refusal.retry_after, table.host
            except* Trouble as troubles:
                self.tally.errors[str(troubles.exceptions[0])] += 1
            await asyncio.sleep(pause)

    async def surge(self) -> None:
        """The extra rooms come over the first half of its spell, and all leave at its end."""
        rises, falls = (self.tally.start + each for each in self._plan.spells["surge"])

        async def come(kind: str) -> None:
            await asyncio.sleep(random.uniform(rises, (rises + falls) / 2) - time.monotonic())
            await self.keep_table(kind, 0)

        with suppress(TimeoutError):
            async with asyncio.timeout(falls - time.monotonic()), asyncio.TaskGroup() as parties:
                for kind in Counter(self._plan.extra).elements():
                    parties.create_task(come(kind))

    async def _table(self, table: Table, tasks: asyncio.TaskGroup, party: object) -> None:
        try:
            async with tasks:
                # Latecomers don't wait for each other, or a slow site would hold the surge back.
                async with nullcontext() if self.all_seated.is_set() else self._doors:
                    await table.set_up()
                self.seated.add(table)
                self.outside.pop(party, None)
                if len(self.seated) == sum(self._plan.rooms.values()):
                    self.all_seated.set()
                self.playing.add(table)
                await table.idle(self.all_seated)
                await table.play()
                self.playing.remove(table)
                await asyncio.Event().wait()
        finally:
            self.seated.discard(table)
            self.playing.discard(table)
            async with self._exits:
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
    files = math.ceil(plan.sockets * plan.surge) + sum(plan.extra.values()) + 4 * SET_UP_AT_ONCE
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
                surge = (crowd.surge, Probes(site, plan, crowd.tally).run) if plan.spells else ()
                used, weakened = await _watch(crowd, plan, meter, bar, surge)
        finally:
            for table in tables:
                table.cancel()
            await asyncio.wait(tables, timeout=PATIENCE_SECONDS + len(tables) / 100)
        return report.figures(plan, crowd.tally, used, weakened)


async def _seat(crowd: Crowd, rooms: int, bar: Bar) -> None:
    most, since, errors = 0, time.monotonic(), crowd.tally.errors
    while (seated := len(crowd.seated)) < rooms:
        if seated > most:
            most, since = seated, time.monotonic()
        is_full = (
            "site_busy" not in crowd.outside.values() or time.monotonic() > since + FULL_SECONDS
        )
        if seated + len(crowd.outside) == rooms and is_full:
            crowd.all_seated.set()
            return
        if errors.total() > rooms / 10 or time.monotonic() > since + STALL_SECONDS:
            cause = errors.most_common(1)[0][0] if errors else "the site stopped answering"
            raise CannotStart(f"set up only {most:,} of {rooms:,} rooms: {cause}")
        bar.show("Setting up", f"{seated:,} of {rooms:,} rooms", seated / rooms)
        await asyncio.sleep(0.2)


async def _watch(
    crowd: Crowd, plan: Plan, meter: usage.Meter, bar: Bar, chores: Sequence[Chore]
) -> tuple[list[usage.Reading], usage.Weakened | None]:
    # Our own pauses would count as the site's.
    gc.collect()
    gc.disable()
    await asyncio.sleep(SETTLE_SECONDS)
    weakened = await asyncio.to_thread(meter.weakened)
    before, tally = await asyncio.to_thread(meter.read), crowd.tally
    tally.start = time.monotonic()
    tally.end = tally.start + plan.seconds
    beside = [asyncio.create_task(chore()) for chore in chores]
    while (left := tally.end - time.monotonic()) > 0:
        tally.running.append((time.monotonic(), len(crowd.seated)))
        so_far = (
            f"{len(crowd.seated):,} rooms, {tally.moves:,} moves, {tally.errors.total():,} errors"
        )
        bar.show("Measuring", so_far, 1 - left / plan.seconds)
        await asyncio.sleep(min(1, left))
    after = await asyncio.to_thread(meter.read)
    for task in beside:
        task.cancel()
    weakened = usage.since(weakened, await asyncio.to_thread(meter.weakened))
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while crowd.playing:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
    if crowd.playing:
        tally.errors[f"still waiting {PATIENCE_SECONDS} s after the end"] = len(crowd.playing)
    return usage.used(before, after), weakened
