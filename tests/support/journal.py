"""A part that reads the "game recorded" stream, as a service would."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

from outflank.profile.v1.recorded_pb2 import GameRecorded
from outflank_runtime.nats.consumer import Consumer
from outflank_runtime.nats.journal import GAMES_RECORDED, Reader
from tests.support.bus import on_the_bus


@asynccontextmanager
async def reading(stack, name, outages=0, comes_back=False):
    """Gives a function that waits for a game's record. Each fails `outages` times first.

    Unless it `comes_back`, it gives up its place, for which NATS would keep every later game.
    """
    tries, heard, stopping = Counter(), asyncio.Queue(), asyncio.Event()

    async def handle(delivery):
        recorded = GameRecorded.FromString(delivery.payload)
        tries[recorded.game.id] += 1
        if tries[recorded.game.id] <= outages:
            raise TimeoutError
        heard.put_nowait(recorded)

    async def record_of(game_id):
        async with asyncio.timeout(60):
            while (recorded := await heard.get()).game.id != game_id:
                pass
        return recorded

    async with on_the_bus(stack, name) as bus:
        consumer = Consumer(bus, Reader(GAMES_RECORDED, name), handle, slots=2)
        running = asyncio.create_task(consumer.run(stopping))
        try:
            async with asyncio.timeout(60):
                while not await consumer.has_queue():  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
            yield record_of
        finally:
            stopping.set()
            await running
            if not comes_back:
                await bus.nats.jetstream().delete_consumer(GAMES_RECORDED.stream, name)
