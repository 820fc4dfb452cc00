"""JetStream work queues: each message goes to one consumer, and again if that one dies."""

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any, ClassVar

from nats.errors import Error as NatsError
from nats.js import api
from nats.js.errors import APIError, NotFoundError

from outflank.ai_worker.v1.ai_worker_pb2 import LEVEL_HARD, Job
from outflank.room.v1.state_pb2 import GameFinished
from outflank_contracts.modes import terms_of_result
from outflank_contracts.stored import FIRST_LAYOUT, layout_for
from outflank_runtime.nats.bus import Bus
from outflank_runtime.nats.consumer import add_durable
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.calls import describe

CONSUMER = "workers"
_ALREADY_QUEUED = 10077  # JetStream's code for a message that the stream's limits keep out


@dataclass(frozen=True)
class Queue:
    name: str
    durable: ClassVar[str] = CONSUMER
    is_sent_again: ClassVar[bool] = True

    @property
    def stream(self) -> str:
        return f"OUTFLANK_{self.name.upper()}"

    def subject(self, key: str) -> str:
        return f"outflank.queues.{self.name}.{key}"

    async def prepare(self, bus: Bus) -> None:
        await declare(bus, self)
        await _unjam(bus, self)


class SentOnce(Queue):
    """Its sender forgets each message, so one that meets an outage stays for another try."""

    is_sent_again: ClassVar[bool] = False


LIGHT = Queue("light")
HEAVY = Queue("heavy")
REVIEWS = Queue("reviews")
RESULTS = Queue("results")
# Of games that need the second layout. A release that knows only the first would misread them.
RESULTS_2 = Queue("results2")
CALLS = SentOnce("calls")
ALL = (LIGHT, HEAVY, REVIEWS, RESULTS, RESULTS_2, CALLS)


def of_job(job: Job) -> Queue:
    return HEAVY if job.level >= LEVEL_HARD else LIGHT


def of_result(result: GameFinished) -> Queue:
    layout = layout_for(terms_of_result(result), result.level)
    return RESULTS if layout == FIRST_LAYOUT else RESULTS_2


async def declare(bus: Bus, queue: Queue) -> None:
    """Both ends call this whenever a queue seems to be missing, as after NATS lost its disk."""
    await bus.declare(
        name=queue.stream,
        subjects=[queue.subject(">")],
        retention=api.RetentionPolicy.WORK_QUEUE,
        max_age=3600,
        # A key is in the queue at most once, and sending it again keeps its place in line. So the
        # backlog that autoscalers read is the number of real jobs, however often they are resent.
        max_msgs_per_subject=1,
        discard=api.DiscardPolicy.NEW,
        discard_new_per_subject=True,
    )
    await add_durable(bus, queue.stream, CONSUMER, max_ack_pending=-1)


async def offer(bus: Bus, queue: Queue, key: str, payload: bytes) -> None:
    """Queue a message unless one with its key is waiting. Best effort: the caller offers again."""
    if not bus.nats.is_connected:
        return
    try:
        await bus.store(queue.subject(key), payload, lambda: declare(bus, queue))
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
    bus.require_connection()
    # The client's own call drops the time of the first message from this answer.
    answer = await bus.nats.request(f"$JS.API.STREAM.INFO.{queue.stream}", timeout=2)
    state: dict[str, Any] | None = json.loads(answer.data).get("state")
    return state


async def _unjam(bus: Bus, queue: Queue) -> None:
    """After a power cut, a consumer's files may be newer than its stream's.

    It then takes new messages for ones that it has dealt with, and they keep their repeats out.
    In a cluster any queue looks like that for a moment, from an ack until the message's removal.
    """
    if (stuck_at := await _stuck_at(bus, queue)) is None:
        return
    await bus.settle()
    if await _stuck_at(bus, queue) != stuck_at:
        return
    log.warning("a queue was jammed, so it starts from its first message", queue=queue.name)
    with suppress(NotFoundError):
        await bus.nats.jetstream(timeout=2).delete_consumer(queue.stream, CONSUMER)
    await declare(bus, queue)


async def _stuck_at(bus: Bus, queue: Queue) -> int | None:
    """The oldest message that is owed, or else the next, if the consumer thinks that it is done."""
    with suppress(NotFoundError):
        done = (await bus.nats.jetstream(timeout=2).consumer_info(queue.stream, CONSUMER)).ack_floor
        if done and (state := await _state(bus, queue)):
            oldest_owed: int = state["first_seq"] if state["messages"] else state["last_seq"] + 1
            return oldest_owed if done.stream_seq >= oldest_owed else None
    return None
