"""Wires the room service together."""

from outflank.room.v1.room_pb2_grpc import add_RoomServiceServicer_to_server
from outflank.room.v1.social_pb2_grpc import add_SocialServiceServicer_to_server
from outflank.room.v1.tally_pb2_grpc import add_TallyServiceServicer_to_server
from outflank.rules.v1.rules_pb2_grpc import RulesServiceStub
from outflank_contracts.subjects import SUPPLY_SUBJECT
from outflank_room.api import RoomApi
from outflank_room.game.facts import SECOND, Pace
from outflank_room.limits.admission import Admission
from outflank_room.limits.fair_play import FairPlay
from outflank_room.limits.heavy.ledger import Ledger
from outflank_room.limits.heavy.pool import LOOK_SECONDS, HeavyPool
from outflank_room.limits.heavy.scaling import TELL_SECONDS, Scaling
from outflank_room.limits.tally_api import TallyApi
from outflank_room.pairing.claims import UNOPENED_SWEEP_SECONDS, Claims
from outflank_room.pairing.seeking import SLOW_WAVE_SECONDS, Seeking
from outflank_room.social.api import SocialApi
from outflank_room.social.bots import Bots
from outflank_room.social.challenges import SWEEP_SECONDS, Challenges
from outflank_room.social.circles import Circles
from outflank_room.social.gate import Gate
from outflank_room.social.shelf import Shelf
from outflank_room.store.directory import Directory
from outflank_room.store.online import Online
from outflank_room.store.records import RoomStore
from outflank_room.store.rooms import Rooms
from outflank_room.store.ties import Ties
from outflank_room.updates import Updates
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
    bus, ties, online = process.bus(), Ties(redis), Online(redis)
    pace = Pace(settings.reply_ms, settings.first_move_seconds * SECOND)
    heavy, scaling = HeavyPool(Ledger(redis)), Scaling(bus)
    await bus.subscribe(SUPPLY_SUBJECT, heavy.on_supply)
    process.every(LOOK_SECONDS, heavy.look)
    process.every(TELL_SECONDS, lambda: scaling.tell(heavy.wanted))
    rooms = Rooms(store, directory, ties, pulse.read, rules, bus, process.spawn, pace, heavy)
    process.needs(pulse.is_steady)
    process.needs(rooms.check_rules)
    process.every(gauges.REFRESH_SECONDS, lambda: gauges.measure_store(redis, pulse))
    process.every(gauges.REFRESH_SECONDS, lambda: gauges.measure_queues(bus))
    rates, capacity = Rates(redis), Capacity(redis)

    claims, shelf = Claims(redis, rooms, store, directory, process.spawn), Shelf(redis)
    seeking = Seeking(redis, claims, directory, ties, online, capacity)
    gate = Gate(shelf, ties, claims, directory, rates, capacity)
    challenges = Challenges(shelf, gate, claims, rooms, online, bus)
    circles = Circles(ties, online, directory, seeking, challenges)
    rooms.on_game += [seeking.on_game, challenges.on_game]
    process.every(UNOPENED_SWEEP_SECONDS, claims.sweep)
    process.every(SLOW_WAVE_SECONDS, seeking.pair_the_absent)
    process.every(SWEEP_SECONDS, challenges.sweep)

    api = RoomApi(
        rooms,
        directory,
        Heartbeats(rooms, store, pulse, capacity, online),
        seeking,
        claims,
        Updates(rooms, directory, seeking, claims, challenges, ties),
        FairPlay(rooms, directory, rates, heavy),
        Admission(rates, capacity, heavy),
    )
    process.serve(add_RoomServiceServicer_to_server, api)
    social = SocialApi(challenges, circles, ties, Bots(online, ties, directory))
    process.serve(add_SocialServiceServicer_to_server, social)
    process.serve(add_TallyServiceServicer_to_server, TallyApi(redis))
