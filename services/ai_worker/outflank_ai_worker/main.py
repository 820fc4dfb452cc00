"""Wires an AI worker together."""

from outflank.ai_worker.v1.ai_worker_pb2_grpc import add_AiWorkerServiceServicer_to_server
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_ai_worker.api import AiWorkerApi
from outflank_ai_worker.jobs import Jobs
from outflank_ai_worker.slots import Slots
from outflank_runtime import queues
from outflank_runtime.process import Process
from outflank_runtime.settings import Settings


async def start(process: Process, settings: Settings) -> None:
    slots = Slots(settings.slots, settings.search_niceness)
    jobs = Jobs(slots, RoomServiceStub(process.channel(settings.room_address)))
    queue = queues.HEAVY if settings.pool == "heavy" else queues.LIGHT
    consumer = queues.Consumer(await process.bus(), queue, jobs.answer, settings.slots)
    process.spawn(consumer.run(process.stopping))
    process.needs(consumer.has_queue)
    process.serve(add_AiWorkerServiceServicer_to_server, AiWorkerApi(slots))
