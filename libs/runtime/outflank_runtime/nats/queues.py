"""JetStream work queues: each message goes to one consumer, and again if that one dies."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from nats.aio.msg import Msg
from nats.errors import ConnectionReconnectingError
from nats.errors import Error as NatsError
from nats.js import JetStreamContext, api
from nats.js.errors import APIError, NoStreamResponseError, NotFoundError

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_HARD, Job
from outflank_runtime.nats.bus import Bus
from outflank_runtime.process import tracing
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.calls import OUTAGES, describe

CONSUMER = "workers"
# A message whose worker has been silent for this long goes to another.
ACK_WAIT_SECONDS = 4
_ALREADY_QUEUED = 10077  # JetStream's code for a message that the stream's limits keep out


@dataclass(frozen=True)
class Queue:
    name: str

    @property
    def stream(self) -> str:
        return f"OUTFLANK_{self.name.upper()}"

    def subject(self, key: str) -> str:
        return f"outflank.queues.{self.name}.{key}"


LIGHT = Queue("light")
HEAVY = Queue("heavy")
REVIEWS = Queue("reviews")
RESULTS = Queue("results")
ALL = (LIGHT, HEAVY, REVIEWS, RESULTS)


def of_job(job: Job) -> Queue:
    return HEAVY if job.level >= LEVEL_HARD else LIGHT


async def declare(bus: Bus, queue: Queue) -> None:
    """Both ends call this whenever a queue seems to be missing, as after NATS lost its disk."""
    jetstream = bus.nats.jetstream(timeout=2)
    await jetstream.add_stream(
        name=queue.stream,
        subjects=[queue.subject(">")],
        retention=api.RetentionPolicy.WORK_QUEUE,
        num_replicas=bus.replicas,
        max_age=3600,
        # A key is in the queue at most once, and sending it again keeps its place in line. So the
        # backlog that autoscalers read is the number of real jobs, however often they are resent.
        max_msgs_per_subject=1,
        discard=api.DiscardPolicy.NEW,
        discard_new_per_subject=True,
    )
    await jetstream.add_consumer(
        queue.stream,
        durable_name=CONSUMER,
        ack_policy=api.AckPolicy.EXPLICIT,
        ack_wait=ACK_WAIT_SECONDS,
        max_ack_pending=-1,
    )


async def offer(bus: Bus, queue: Queue, key: str, payload: bytes) -> None:
    """Queue a message unless one with its key is waiting. Best effort: the caller offers again."""
    if not bus.nats.is_connected:
        return
    jetstream = bus.nats.jetstream(timeout=2)
    try:
        try:
            await jetstream.publish(queue.subject(key), payload, headers=tracing.headers())
        except NoStreamResponseError:
            await declare(bus, queue)
            await jetstream.publish(queue.subject(key), payload, headers=tracing.headers())
    except NatsError as error:
        if not (isinstance(error, APIError) and error.err_code == _ALREADY_QUEUED):
            log.warning("could not queue a message", queue=queue.name, error=describe(error))


async def backlog(bus: Bus, queue: Queue) -> tuple[int, float]:
    """How many messages are waiting or in hand, and the oldest one's age in seconds.

    It also mends a queue that it finds missing or jammed.
    """
    state = await _state(bus, queue)
    if state is None:
        await declare(bus, queue)  # an autoscaler needs it to exist, even before any worker does
    if not state or not state["messages"]:
        return 0, 0
    age = time.time() - datetime.fromisoformat(state["first_ts"]).timestamp()
    if age > 1:
        await _unjam(bus, queue)
    return state["messages"], age


async def _state(bus: Bus, queue: Queue) -> dict[str, Any] | None:
    _require_connection(bus)
    # The client's own call drops the time of the first message from this answer.
    answer = await bus.nats.request(f"$JS.API.STREAM.INFO.{queue.stream}", timeout=2)
    state: dict[str, Any] | None = json.loads(answer.data).get("state")
    return state


async def _unjam(bus: Bus, queue: Queue) -> None:
    """After a power cut, a consumer's files may be newer than its stream's.

    It then takes new messages for ones that it has dealt with, and they keep their repeats out.
    """
    jetstream = bus.nats.jetstream(timeout=2)
    with suppress(NotFoundError):
        done = (await jetstream.consumer_info(queue.stream, CONSUMER)).ack_floor
        state = await _state(bus, queue)
        if not (done and state):
            return
        oldest_owed = state["first_seq"] if state["messages"] else state["last_seq"] + 1
        if done.stream_seq < oldest_owed:
            return
        log.warning("a queue was jammed, so it starts from its first message", queue=queue.name)
        await jetstream.delete_consumer(queue.stream, CONSUMER)
    await declare(bus, queue)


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


class Consumer:
    """Pulls one message for each free slot, so that work waits where any replica can get it."""

    def __init__(self, bus: Bus, queue: Queue, handler: Handler, slots: int) -> None:
        self._bus = bus
        self._queue = queue
        self._handler = handler
        self._slots = asyncio.Semaphore(slots)
        self._declared_on: int | None = None
        self._pull: JetStreamContext.PullSubscription | None = None

    async def has_queue(self) -> bool:
        return self._declared_on == self._bus.connection

    async def run(self, stopping: asyncio.Event) -> None:
        """Once `stopping` is set, take nothing new, and return when all work in hand is done."""
        async with asyncio.TaskGroup() as in_hand:
            while True:
                await self._slots.acquire()
                if stopping.is_set():
                    break
                if message := await self._fetch():
                    in_hand.create_task(self._handle(message))
                else:
                    self._slots.release()

    async def _fetch(self) -> Msg | None:
        try:
            _require_connection(self._bus)
            if self._declared_on != (connection := self._bus.connection):
                await declare(self._bus, self._queue)
                await _unjam(self._bus, self._queue)
                self._declared_on = connection
            if self._pull is None:
                jetstream = self._bus.nats.jetstream()
                self._pull = await jetstream.pull_subscribe_bind(CONSUMER, self._queue.stream)
            return (await self._pull.fetch(1, timeout=1))[0]
        except TimeoutError:
            pass
        except NatsError as error:
            log.debug("could not fetch", queue=self._queue.name, error=describe(error))
            self._declared_on = None
            await asyncio.sleep(0.2)
        return None

    async def _handle(self, message: Msg) -> None:
        delivery = Delivery(message, self._slots)
        keep_alive = asyncio.create_task(_keep(message))
        with tracing.span(f"process {self._queue.name}", message.headers), suppress(NatsError):
            try:
                await self._handler(delivery)
            except OUTAGES as error:
                # The sender still owes this work and will offer it again, with a clean record.
                log.warning("dropped a message", queue=self._queue.name, error=describe(error))
                await message.ack()
            except Exception:
                log.exception("a message failed", queue=self._queue.name, attempt=delivery.attempt)
                await message.nak(delay=min(0.25 * delivery.attempt, 30))
            else:
                await message.ack()
            finally:
                keep_alive.cancel()
                delivery.free_slot()


def _require_connection(bus: Bus) -> None:
    """Otherwise the client would hold the request back, and send it long after it mattered."""
    if not bus.nats.is_connected:
        raise ConnectionReconnectingError


async def _keep(message: Msg) -> None:
    while True:
        await asyncio.sleep(ACK_WAIT_SECONDS / 3)
        with suppress(NatsError):
            await message.in_progress()
