"""Which faults happen, to what, and for how long. It all follows from a seed."""

import asyncio
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from random import Random

from outflank_contracts.parts import PARTS, STORE_PORTS
from tests.faults import wired
from tests.support import metrics
from tests.support.link import Link

PROCESSES = (*PARTS, *STORE_PORTS)
PATHS = [(name, callee) for name, part in PARTS.items() for callee in part.reaches]
# Most are blips. The rest outlast the timeouts of calls, of jobs and of silent connections.
SECONDS = [(0.1, 1.5)] * 12 + [(1.5, 5)] * 4 + [(5, 13)]
AT_ONCE = (1, 1, 1, 1, 2, 3, 4)


@dataclass(frozen=True)
class Fault:
    kind: str
    part: str
    # For a link, the part at its far end.
    callee: str | None = None
    # None is all of them.
    replica: int | None = None
    seconds: float = 0
    # From the start of its episode.
    delay: float = 0

    def __str__(self):
        which = "" if self.replica is None else f" #{self.replica + 1}"
        path = f" to {self.callee}" if self.callee else ""
        return f"{self.kind} {self.part}{which}{path} for {self.seconds:.1f} s"

    @asynccontextmanager
    async def strike(self, stack, stopwatch):
        """Play is timed inside."""
        await self.happen(stack)
        stopwatch.restart()
        yield

    async def happen(self, stack):
        """Returns at the moment that the part is started again, continued or reconnected."""
        await asyncio.sleep(self.delay)
        targets = stack.named(self.part)
        if self.replica is not None:
            targets = [targets[self.replica]]
        if self.callee:
            targets = [link for each in targets for link in stack.links(each, self.callee)]
        if self.kind == "kill in mid-search":
            with suppress(TimeoutError):
                await asyncio.wait_for(searching(stack), 5)
        harm, mend = _WAYS[self.kind]
        for each in targets:
            harm(each)
        if self.kind == "wipe":
            stack.lose_the_disk_of_nats()
        if self.kind == "half-wipe":
            stack.lose_the_messages_of_nats()
        await asyncio.sleep(self.seconds)
        for each in targets:
            mend(each)


async def searching(stack):
    busy = stack.data, "ai-heavy", "outflank_search_slots_busy"
    while not await asyncio.to_thread(metrics.total, *busy):  # noqa: ASYNC110
        await asyncio.sleep(0.05)


_KILL = wired.kill, lambda child: child.start()
_WAYS = {
    "kill": _KILL,
    "kill in mid-search": _KILL,
    "wipe": _KILL,
    "half-wipe": _KILL,
    "pause": (wired.pause, wired.resume),
    "cut": (Link.cut, Link.mend),
    "stall": (Link.stall, Link.mend),
}


def episodes(seed, count, replicas):
    """`count` faults, in groups that overlap. Each `ROUND` strike every part and every link."""
    random, deck = Random(seed), []
    while count:
        episode = []
        for _ in range(min(count, random.choice(AT_ONCE))):
            deck = deck or _deck(random)
            kind, part, callee = deck[-1]
            if any((each.part, each.callee) == (part, callee) for each in episode):
                break
            deck.pop()
            copies = replicas.get(part, 1)
            replica = random.choice([None, *range(copies)]) if copies > 1 else None
            seconds = random.uniform(*random.choice(SECONDS))
            delay = random.uniform(0, min(1, episode[0].seconds)) if episode else 0
            episode.append(Fault(kind, part, callee, replica, seconds, delay))
        count -= len(episode)
        yield episode


def _deck(random):
    processes = [(kind, part, None) for kind in ("kill", "pause") for part in PROCESSES]
    processes += [("wipe", "nats", None), ("half-wipe", "nats", None)]
    processes += [("kill in mid-search", "ai-heavy", None)]
    links = [(random.choice(("cut", "stall")), *path) for path in PATHS]
    deck = processes + links
    random.shuffle(deck)
    return deck


ROUND = len(_deck(Random()))
