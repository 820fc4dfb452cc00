"""Wires an AI worker together."""

import time

from outflank.ai_worker.v1.ai_worker_pb2_grpc import add_AiWorkerServiceServicer_to_server
from outflank.ai_worker.v1.puzzle_pb2_grpc import add_PuzzleServiceServicer_to_server
from outflank.archive.v1.screening_pb2_grpc import ScreeningServiceStub
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceStub
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_ai_worker import threads
from outflank_ai_worker.api import AiWorkerApi
from outflank_ai_worker.costs import ANNOUNCE_SECONDS, Costs
from outflank_ai_worker.jobs import Jobs
from outflank_ai_worker.kept import KeptReviews, KeptStudies
from outflank_ai_worker.puzzle_api import PuzzleApi
from outflank_ai_worker.reviews import LineReviews, Reviews
from outflank_ai_worker.screening import POLL_SECONDS, Screening
from outflank_ai_worker.slots import Slots
from outflank_ai_worker.studies import Studies
from outflank_contracts.subjects import SUPPLY_SUBJECT
from outflank_engine.learning import puzzles
from outflank_runtime.nats import queues
from outflank_runtime.nats.consumer import Consumer
from outflank_runtime.process.lifecycle import Process
from outflank_runtime.process.settings import Settings


async def start(process: Process, settings: Settings) -> None:
    is_heavy = settings.ai_pool == "heavy"
    new_thread = threads.giving_way if is_heavy else threads.SearchThread
    slots = Slots([new_thread() for _ in range(settings.ai_slots)])
    costs = Costs(settings.ai_slots, time.monotonic())
    jobs = Jobs(slots, costs, RoomServiceStub(process.channel("room")))
    bus = process.bus()
    queue = queues.HEAVY if is_heavy else queues.LIGHT
    consumer = Consumer(bus, queue, jobs.answer, settings.ai_slots)
    process.spawn(consumer.run(process.stopping))

    async def announce() -> None:
        await bus.publish(SUPPLY_SUBJECT, costs.supply(time.monotonic()).SerializeToString())

    if is_heavy:
        process.every(ANNOUNCE_SECONDS, announce)
        puzzles.numbered()  # read now, rather than on the loop while a live move waits
        profiles = ProfileServiceStub(process.channel("profile"))
        reviews = Reviews(slots, profiles, process.stopping)
        process.spawn(Consumer(bus, queues.REVIEWS, reviews.write, slots=1).run(process.stopping))
        archive = ScreeningServiceStub(process.channel("archive"))
        process.every(POLL_SECONDS, Screening(slots, archive, process.stopping).catch_up)
    process.needs(consumer.has_queue)
    studies = Studies(slots, threads.NiceThread(), KeptStudies(bus))
    lines = LineReviews(slots, KeptReviews(bus))
    process.serve(add_AiWorkerServiceServicer_to_server, AiWorkerApi(slots, studies, lines))
    process.serve(add_PuzzleServiceServicer_to_server, PuzzleApi(slots))
