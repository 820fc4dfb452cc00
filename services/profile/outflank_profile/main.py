"""Wires the profile service together."""

from outflank.profile.v1.profile_pb2_grpc import add_ProfileServiceServicer_to_server
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_profile.api import ProfileApi
from outflank_profile.results import Results
from outflank_profile.store import PlayerStore
from outflank_runtime import queues
from outflank_runtime.process import Process
from outflank_runtime.settings import Settings


async def start(process: Process, settings: Settings) -> None:
    players = PlayerStore(process.redis())
    results = Results(players, RoomServiceStub(process.channel(settings.room_address)))
    consumer = queues.Consumer(await process.bus(), queues.RESULTS, results.record, slots=8)
    process.spawn(consumer.run(process.stopping))
    await process.serve(add_ProfileServiceServicer_to_server, ProfileApi(players))
