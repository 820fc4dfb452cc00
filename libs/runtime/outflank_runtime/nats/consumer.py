"""Takes messages from a queue or a journal, and says for each whether it was dealt with."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Protocol

from nats.aio.msg import Msg
from nats.errors import Error as NatsError
from nats.js import JetStreamContext, api

from outflank_runtime.nats.bus import Bus
from outflank_runtime.process import tracing
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.calls import OUTAGES, describe

# A message whose worker has been silent for this long goes to another.
ACK_WAIT_SECONDS = 4


class Source(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def stream(self) -> str: ...

    @property
    def durable(self) -> str: ...

    @property
    def is_sent_again(self) -> bool:
        """Whether the sender still owes each message, and repeats it until the work is done."""

    async def prepare(self, bus: Bus) -> None:
        """On each connection, since NATS may have lost its disk."""


async def add_durable(bus: Bus, stream: str, durable: str, **config: Any) -> None:
    """A place in a stream, for a `Consumer` to pull from."""
    await bus.nats.jetstream(timeout=2).add_consumer(
        stream,
        durable_name=durable,
        ack_policy=api.AckPolicy.EXPLICIT,
        ack_wait=ACK_WAIT_SECONDS,
        **config,
    )


class Delivery:
    """A message in hand. It takes up one of its consumer's slots until `free_slot` or the end."""

    def __init__(self, message: Msg, slots: asyncio.Semaphore) -> None:
        self.payload = message.data
        self.attempt = message.metadata.num_delivered
        self._queued_at = message.metadata.timestamp.timestamp()
        self._slots: asyncio.Semaphore | None = slots

    @property
    def age_seconds(self) -> float:
        return max(0.0, time.time() - self._queued_at)

    def free_slot(self) -> None:
        if self._slots is not None:
            self._slots.release()
            self._slots = None


Handler = Callable[[Delivery], Awaitable[None]]


class Puller:
    """Takes messages from a source, through restarts of NATS and the loss of its disk."""

    def __init__(self, bus: Bus, source: Source) -> None:
        self._bus = bus
        self._source = source
        self._declared_on: int | None = None
        self._pull: JetStreamContext.PullSubscription | None = None

    async def has_queue(self) -> bool:
        return self._declared_on == self._bus.connection

    async def fetch(self, most: int) -> list[Msg]:
        """Waits up to a second for some."""
        try:
            self._bus.require_connection()
            if self._declared_on != (connection := self._bus.connection):
                await self._source.prepare(self._bus)
                self._declared_on = connection
            if self._pull is None:
                jetstream, source = self._bus.nats.jetstream(), self._source
                self._pull = await jetstream.pull_subscribe_bind(source.durable, source.stream)
            return await self._pull.fetch(most, timeout=1)
        except TimeoutError:
            pass
        except NatsError as error:
            log.debug("could not fetch", queue=self._source.name, error=describe(error))
            self._declared_on = None
            await asyncio.sleep(0.2)
        return []


class Consumer(Puller):
    """Pulls one message for each free slot, so that work waits where any replica can get it."""

    def __init__(self, bus: Bus, source: Source, handler: Handler, slots: int) -> None:
        super().__init__(bus, source)
        self._handler = handler
        self._slots = asyncio.Semaphore(slots)

    async def run(self, stopping: asyncio.Event) -> None:
        """Once `stopping` is set, take nothing new, and return when all work in hand is done."""
        async with asyncio.TaskGroup() as in_hand:
            while True:
                await self._slots.acquire()
                if stopping.is_set():
                    break
                if messages := await self.fetch(1):
                    in_hand.create_task(self._handle(messages[0]))
                else:
                    self._slots.release()

    async def _handle(self, message: Msg) -> None:
        delivery = Delivery(message, self._slots)
        keep_alive = asyncio.create_task(_keep(message))
        name, retry_in = self._source.name, min(0.25 * delivery.attempt, 30)
        with tracing.span(f"process {name}", message.headers), suppress(NatsError):
            try:
                await self._handler(delivery)
            except (*OUTAGES, NatsError) as error:
                log.warning("put a message off", queue=name, error=describe(error))
                # One that is sent again comes with a clean record.
                await (message.ack() if self._source.is_sent_again else message.nak(retry_in))
            except Exception:
                log.exception("a message failed", queue=name, attempt=delivery.attempt)
                await message.nak(retry_in)
            else:
                await message.ack()
            finally:
                keep_alive.cancel()
                delivery.free_slot()


async def _keep(message: Msg) -> None:
    while True:
        await asyncio.sleep(ACK_WAIT_SECONDS / 3)
        with suppress(NatsError):
            await message.in_progress()
