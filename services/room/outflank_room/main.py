"""Wires the room service together."""

from outflank.room.v1.room_pb2_grpc import add_RoomServiceServicer_to_server
from outflank.room.v1.tally_pb2_grpc import add_TallyServiceServicer_to_server
from outflank.rules.v1.rules_pb2_grpc import RulesServiceStub
from outflank_room.api import RoomApi
from outflank_room.limits.admission import Admission
from outflank_room.limits.fair_play import FairPlay
from outflank_room.limits.tally_api import TallyApi
from outflank_room.ranked.queue import RankedQueue
from outflank_room.store.directory import Directory
from outflank_room.store.records import RoomStore
from outflank_room.store.rooms import Rooms
from outflank_room.uptime import gauges
from outflank_room.uptime.heartbeats import Heartbeats
from outflank_room.uptime.pulse import Pulse
from outflank_runtime.process.lifecycle import Process
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis.capacity import Capacity
from outflank_runtime.redis.rates import Rates


async def start(process: Process, settings: Settings) -> None:
    redis = process.redis()
    rules = RulesServiceStub(process.channel("rules"))
    store, pulse = RoomStore(redis), Pulse(redis)
    directory = Directory(redis, store)
    bus = process.bus()
    rooms = Rooms(store, directory, pulse.read, rules, bus, process.spawn, settings.reply_ms)
    process.needs(pulse.is_steady)
    process.needs(rooms.check_rules)
    process.every(gauges.REFRESH_SECONDS, lambda: gauges.measure_store(redis, pulse))
    process.every(gauges.REFRESH_SECONDS, lambda: gauges.measure_queues(bus))
    rates, capacity = Rates(redis), Capacity(redis)
    api = RoomApi(
        rooms,
        directory,
        Heartbeats(rooms, store, pulse, capacity),
        RankedQueue(redis, rooms, store, directory, capacity),
        FairPlay(rooms, directory, rates),
        Admission(rates, capacity),
    )
    process.serve(add_RoomServiceServicer_to_server, api)
    process.serve(add_TallyServiceServicer_to_server, TallyApi(redis))
