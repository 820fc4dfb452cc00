"""Turns a job into the computer's move."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from grpc.aio import AioRpcError
from prometheus_client import Counter, Histogram

from outflank.ai_worker.v1 import ai_worker_pb2 as pb
from outflank.room.v1.command_pb2 import Move
from outflank.room.v1.room_pb2 import AnswerJobRequest, GetRoomRequest
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_ai_worker.costs import Costs
from outflank_ai_worker.slots import Slots
from outflank_contracts.enums import Words
from outflank_contracts.positions import position_of
from outflank_contracts.refusal import Grounds
from outflank_engine import Level, Position, Searcher
from outflank_engine.choice import Choice
from outflank_engine.strong import HABITS
from outflank_runtime.nats import queues
from outflank_runtime.nats.consumer import Delivery
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.refusals import refusal_in

Answer = TypeVar("Answer")

LEVELS = Words(pb.Level)

# A level has its full time unless its job waited longer than this, which chance alone
# seldom brings about in a pool that is no more than fully booked.
PATIENT_SECONDS = 4.0
# A job that failed, or whose worker died, this many times gets Normal's move instead. If that
# fails as often, it gets Beginner's, which needs no search.
FULL_ATTEMPTS = 3
# A job is held through a blip of the room service. After that, another worker may do better.
HOLD_SECONDS = 5

_BUCKETS = (0.01, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3, 5, 10, 30)
WAIT = Histogram("outflank_job_wait_seconds", "Time that a job spent queued.", buckets=_BUCKETS)
SEARCH = Histogram("outflank_search_seconds", "Time to choose a move.", ["level"], buckets=_BUCKETS)
SHORTENED = Counter("outflank_searches_shortened", "Searches given less time under load.")
FALLBACKS = Counter("outflank_job_fallbacks", "Jobs that kept failing and got a light move.")


def hurried_seconds(level: Level, waited: float) -> float | None:
    """The longer the queue, the shorter the thought. The engine keeps its floor and its ending."""
    if level not in HABITS or waited <= PATIENT_SECONDS:
        return None
    return HABITS[level].seconds * PATIENT_SECONDS / waited / 2


def level_for(job: pb.Job, attempt: int) -> Level:
    if attempt > 2 * FULL_ATTEMPTS:
        return Level.BEGINNER
    # A level that only a newer release knows lies above these, and gets the best that we have.
    highest = pb.LEVEL_MASTER if attempt <= FULL_ATTEMPTS else pb.LEVEL_NORMAL
    return Level(LEVELS.word(min(job.level, highest)))


class Jobs:
    def __init__(self, slots: Slots, costs: Costs, rooms: RoomServiceStub) -> None:
        self._slots = slots
        self._costs = costs
        self._rooms = rooms

    async def answer(self, delivery: Delivery) -> None:
        job = pb.Job.FromString(delivery.payload)
        level, waited = level_for(job, attempt=1), delivery.age_seconds
        WAIT.observe(waited)
        ready_at = time.monotonic() + job.pause_ms / 1000 - waited
        if queues.of_job(job) is queues.HEAVY and not await self._is_current(job):
            return
        if (lower := level_for(job, delivery.attempt)) is not level:
            log.warning("a job kept failing, so a lower level plays", room=job.room_id, by=lower)
            FALLBACKS.inc()
            level = lower

        position, seconds = position_of(job.position), hurried_seconds(level, waited)
        if is_shortened := seconds is not None:
            SHORTENED.inc()
        with SEARCH.labels(level).time():
            choice, took = await self._slots.search(
                partial(_timed_choice, position=position, level=level, seconds=seconds)
            )
        self._costs.note(LEVELS.value(level), position, took, is_whole=not is_shortened)
        log.debug("chose a move", room=job.room_id, level=level, square=choice.square)

        delivery.free_slot()
        await asyncio.sleep(ready_at - time.monotonic())
        move = Move(turn=job.turn, square=choice.square)
        await _insist(
            lambda: self._rooms.AnswerJob(AnswerJobRequest(room_id=job.room_id, move=move))
        )

    async def _is_current(self, job: pb.Job) -> bool:
        """An undo or a resignation may have ended the turn while its job waited."""
        found = await _insist(lambda: self._rooms.GetRoom(GetRoomRequest(room_id=job.room_id)))
        return found.room.game.turn == job.turn


def _timed_choice(
    searcher: Searcher, position: Position, level: Level, seconds: float | None
) -> tuple[Choice, float]:
    began = time.monotonic()
    return searcher.choose(position, level, seconds=seconds), time.monotonic() - began


async def _insist(call: Callable[[], Awaitable[Answer]]) -> Answer:
    ends = time.monotonic() + HOLD_SECONDS
    while True:
        try:
            return await call()
        except AioRpcError as error:
            if refusal_in(error).grounds is not Grounds.UNAVAILABLE or time.monotonic() > ends:
                raise
        await asyncio.sleep(0.2)
