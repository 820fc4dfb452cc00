"""Bots play while faults strike. After each episode, play must resume before the next begins."""

import asyncio
import math
import socket
import statistics
import time
from collections import defaultdict
from contextlib import AsyncExitStack, suppress

from tests.faults.audit import audit
from tests.faults.bots import Crowd
from tests.faults.ledger import Ledger

TARGET_SECONDS = 5
LAST_GAMES_SECONDS = 300
# Rows of the report that are there for comparison.
NO_FAULT, START_UP = "(no fault)", "(start-up alone)"


class Stopwatch:
    def __init__(self):
        self.restart()

    def restart(self):
        self._started = time.monotonic()

    @property
    def seconds(self):
        return time.monotonic() - self._started


class Storm:
    def __init__(self, stack, seed, say=lambda line: None, patience=60, **crowd):
        """A game that goes nowhere for `patience` seconds, with every part running, is stuck."""
        self.ledger = Ledger()
        self._stack, self._say, self._patience = stack, say, patience
        self._crowd = Crowd(stack, self.ledger, seed, **crowd)
        self._faults = 0
        # Seconds until play resumed, by kind of episode.
        self._resumed = defaultdict(list)

    def run(self, episodes):
        """The breaches of the promise, by kind."""
        asyncio.run(self._play(episodes))
        players = [bot.player for bot in self._crowd.bots]
        audit(self._stack, self.ledger, players, self._patience)
        return dict(self.ledger.breaches)

    def report(
        self, since="a part's being started, continued or reconnected", target=TARGET_SECONDS
    ):
        games = self.ledger.games.values()
        moves = sum(len(told.acknowledged) for told in games)
        versions = sum(map(len, self.ledger.versions.values()))
        breaches = sum(map(len, self.ledger.breaches.values()))
        yield (
            f"{self._faults} faults, {len(games)} games, {moves} acknowledged moves, "
            f"{len(self.ledger.tournaments)} tournaments, "
            f"{versions} versions shown: {breaches} breaches"
        )
        for kind, details in self.ledger.breaches.items():
            yield from (f"{kind}: {detail}" for detail in details)
        over, flags = sorted(self.ledger.overcharges), sum(bool(it.sleeper) for it in games)
        yield (
            f"{flags} clocks were left to run out. {len(over)} moves on a running clock were"
            f" charged beyond their thought by, in ms: median {statistics.median(over):.0f},"
            f" p99 {over[len(over) * 99 // 100]}, most {over[-1]}"
        )
        yield f"Seconds from {since} until every player"
        yield "had been shown a new move by their opponent, or the end of their game:"
        yield f"{'':20} episodes  median   p99   max  over {target} s"
        rows = dict(sorted(self._resumed.items()))
        rows["all"] = [
            each for kind in rows for each in rows[kind] if kind not in (NO_FAULT, START_UP)
        ]
        for kind, seconds in rows.items():
            p99 = sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1]
            figures = f"{statistics.median(seconds):7.1f} {p99:5.1f} {max(seconds):5.1f}"
            slow = sum(each > target for each in seconds)
            yield f"{kind:20} {len(seconds):8} {figures} {slow:9}"

    async def _play(self, episodes):
        async with asyncio.TaskGroup() as group:
            playing = group.create_task(self._crowd.play())
            await self._play_to_begin(playing)
            for number, episode in enumerate(episodes):
                if number % 10 == 0 and not await self._time(NO_FAULT, []):
                    break
                kind = episode[0].kind if len(episode) == 1 else "several at once"
                if not await self._time(kind, episode):
                    break
            self._crowd.closing, ends_by = True, time.monotonic() + LAST_GAMES_SECONDS
            while not playing.done() and "stuck" not in self.ledger.breaches:
                await self._resumption()
                await asyncio.wait([playing], timeout=0.1)
                if time.monotonic() > ends_by:
                    self.ledger.breach("stuck", "play goes on long after the last fault")
            playing.cancel()

    async def _play_to_begin(self, playing):
        bots = self._crowd.bots
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience):
                while 2 * sum(bool(bot.awaits) for bot in bots) < len(bots):
                    await asyncio.wait([playing], timeout=0.1)

    async def _time(self, kind, episode):
        """False if a game is stuck."""
        stopwatch = Stopwatch()
        async with AsyncExitStack() as struck:
            strikes = (fault.strike(self._stack, stopwatch) for fault in episode)
            await asyncio.gather(*map(struck.enter_async_context, strikes))
            starting = asyncio.create_task(self._start_up(stopwatch))
            last = await self._resumption()
            seconds = stopwatch.seconds
        self._faults += len(episode)
        self._resumed[kind].append(seconds)
        if start_up := await starting:
            self._resumed[START_UP].append(start_up)
        if episode:
            slowest = f", last of all {last}" if seconds > TARGET_SECONDS else ""
            slowest += f" (start-up took {start_up:.1f} s)" if start_up else ""
            faults = "; ".join(map(str, episode))
            self._say(f"{self._faults:4} {faults}: resumed in {seconds:.1f} s{slowest}")
        for child in self._stack.children:
            if not child.is_running:
                self.ledger.breach("crash", f"{child.name} stopped by itself")
                child.start()
        return "stuck" not in self.ledger.breaches

    async def _start_up(self, stopwatch):
        """How long those that were killed took to listen again."""
        seconds = 0
        for child in self._stack.children:
            while child.is_running and not _listens(child) and seconds < self._patience:
                await asyncio.sleep(0.05)
                seconds = stopwatch.seconds
        return seconds

    async def _resumption(self):
        """Wait until every bot that is in a game gets on. Returns what the last one waited for."""
        waiting, last = {bot: bot.progress for bot in self._crowd.bots if bot.awaits}, None
        with suppress(TimeoutError):
            async with asyncio.timeout(self._patience):
                while waiting := {bot: at for bot, at in waiting.items() if bot.progress == at}:
                    last = next(iter(waiting)).awaits
                    await asyncio.sleep(0.02)
        for bot in waiting:
            self.ledger.breach("stuck", f"{bot.id} still waits for {bot.awaits}")
        return last


def _listens(child):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", child.port)) == 0
