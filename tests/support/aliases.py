"""What a site calls an address, for tests that read or set its counters."""

import asyncio
from contextlib import asynccontextmanager

from outflank_gateway.limits.aliases import Aliases
from outflank_runtime.process.settings import Settings
from tests.support.bus import on_the_bus, open_bus


@asynccontextmanager
async def connected(nats_url):
    async with open_bus(Settings(nats_url=nats_url)) as bus:
        yield Aliases(bus)


async def agree(aliases):
    async with asyncio.timeout(60):
        await aliases.agree()
        while not await aliases.are_agreed():
            await asyncio.sleep(0.05)
            await aliases.agree()


def alias(stack, address):
    async def ask():
        async with on_the_bus(stack) as bus:
            await agree(aliases := Aliases(bus))
            return aliases.of(address)

    return asyncio.run(ask())
