"""Ways to lose Redis's primary. Play must resume while it is still gone."""

import asyncio
import itertools
import shutil
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random

from tests.faults import wired
from tests.faults.replicated import NAME, SERVICES_SOURCE
from tests.support.waiting import until


async def _replaced(stack, node):
    await asyncio.to_thread(until, lambda: stack.primary(node.place - 1) is not node, 120)


@asynccontextmanager
async def killed(stack, node):
    wired.kill(node.server)
    yield
    node.server.start()


@asynccontextmanager
async def disk_lost(stack, node):
    """It starts again at once and empty, which is the worst: replicas would copy that."""
    for child in (node.server, node.sentinel):
        wired.kill(child)
    node.lose_its_disk()
    for child in (node.server, node.sentinel):
        child.start()
    yield


@asynccontextmanager
async def node_lost(stack, node):
    """With its Sentinel and its NATS, and the disks of all three."""
    children = node.server, node.sentinel, node.nats
    for child in children:
        wired.kill(child)
    node.lose_its_disk()
    shutil.rmtree(node.data / f"nats{node.nats.port}" / "jetstream")
    yield
    for child in children:
        child.start()


@asynccontextmanager
async def frozen(stack, node):
    wired.pause(node.server)
    yield
    wired.resume(node.server)


@asynccontextmanager
async def _parted(stack, node, *more):
    rest = [each for each in stack.nodes if each is not node]
    far_sides = {each: {node.source} for each in rest}
    far_sides[node] = {*more, *(each.source for each in rest)}
    for each, sources in far_sides.items():
        each.link.stall(sources)
        each.sentinel_link.stall(sources)
    yield
    for each in stack.nodes:
        each.link.mend()
        each.sentinel_link.mend()


def cut_off(stack, node):
    return _parted(stack, node, SERVICES_SOURCE)


def split(stack, node):
    """From the other nodes only. It goes on taking the services' writes."""
    return _parted(stack, node)


@asynccontextmanager
async def planned(stack, node):
    """As when its pod is deleted."""
    assert await asyncio.to_thread(node.run, "hand-over") == 0
    node.server.process.terminate()
    await asyncio.to_thread(node.server.process.wait)
    yield
    node.server.start()


@asynccontextmanager
async def ordered(stack, node):
    """By hand. For a while there are two primaries, with a replica on the old one."""
    stack.nodes[node.place - 1].watcher.execute_command("SENTINEL", "FAILOVER", NAME)
    await _replaced(stack, node)
    yield


WAYS = killed, disk_lost, node_lost, frozen, cut_off, split, planned, ordered


@dataclass
class Failover:
    way: object
    delay: float = 0

    @property
    def kind(self):
        return self.way.__name__.replace("_", " ")

    def __str__(self):
        return self.kind

    @asynccontextmanager
    async def strike(self, stack, stopwatch):
        await asyncio.sleep(self.delay)
        old = stack.primary()
        stopwatch.restart()
        async with self.way(stack, old):
            yield
            await _replaced(stack, old)
        await asyncio.to_thread(until, stack.is_whole, 120)


def episodes(seed, count):
    random = Random(seed)
    ways = (way for _ in itertools.count() for way in random.sample(WAYS, len(WAYS)))
    return [[Failover(way, random.random())] for way in itertools.islice(ways, count)]
