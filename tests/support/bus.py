"""NATS, reached as a service reaches it."""

from contextlib import asynccontextmanager

from outflank_cli import folders
from outflank_runtime.nats.bus import Bus


@asynccontextmanager
async def open_bus(settings, name="test"):
    bus = Bus(settings)
    await bus.connect(name)
    try:
        yield bus
    finally:
        await bus.close()


def on_the_bus(site, name="test"):
    return open_bus(folders.running_site(site.data), name)
