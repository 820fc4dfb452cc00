"""What a site calls an address, for tests that read or set its counters."""

import asyncio
from contextlib import asynccontextmanager

from outflank_gateway.limits.aliases import Aliases
from outflank_runtime.nats.bus import Bus
from outflank_runtime.process.settings import Settings


@asynccontextmanager
async def connected(nats_url, ca_file=None):
    bus = Bus(Settings(nats_url=nats_url, nats_ca_file=ca_file))
    await bus.connect("test")
    try:
        yield Aliases(bus)
    finally:
        await bus.close()


async def agree(aliases):
    async with asyncio.timeout(60):
        await aliases.agree()
        while not await aliases.are_agreed():
            await asyncio.sleep(0.05)
            await aliases.agree()


def alias(stack, address):
    async def ask():
        async with connected(stack.shared["nats_url"], stack.shared.get("nats_ca_file")) as aliases:
            await agree(aliases)
            return aliases.of(address)

    return asyncio.run(ask())
