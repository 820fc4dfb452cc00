"""Wires the profile service together."""

from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank.archive.v1.docket_pb2_grpc import DocketServiceStub
from outflank.profile.v1.account_pb2_grpc import add_AccountServiceServicer_to_server
from outflank.profile.v1.moderation_pb2_grpc import (
    add_ConductServiceServicer_to_server,
    add_ModerationServiceServicer_to_server,
)
from outflank.profile.v1.profile_pb2_grpc import add_ProfileServiceServicer_to_server
from outflank.profile.v1.push_pb2_grpc import add_PushServiceServicer_to_server
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.tournament.v1.tournament_pb2_grpc import DirectingServiceStub, TournamentServiceStub
from outflank_profile.account_api import AccountApi
from outflank_profile.api import ProfileApi
from outflank_profile.gatekeeper import Gatekeeper
from outflank_profile.history.finding import Finder
from outflank_profile.history.handover import ROUND_SECONDS, Handover
from outflank_profile.history.listing import Lister
from outflank_profile.history.witness import CHECK_SECONDS
from outflank_profile.moderation import bailiff
from outflank_profile.moderation.api import ModerationApi
from outflank_profile.moderation.clerk import Clerk
from outflank_profile.moderation.conduct_api import ConductApi
from outflank_profile.moderation.events import Events
from outflank_profile.push.api import PushApi
from outflank_profile.push.calls import AT_ONCE, Calls
from outflank_profile.push.subscriptions import PushHosts
from outflank_profile.records import Records
from outflank_profile.results import Results
from outflank_profile.store import Stores, push_key
from outflank_profile.store.index import FILL_SECONDS
from outflank_profile.upkeep import SWEEP_SECONDS, Upkeep
from outflank_runtime.nats import queues
from outflank_runtime.nats.consumer import Consumer
from outflank_runtime.process.lifecycle import Process
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis.capacity import Capacity
from outflank_runtime.redis.rates import Rates


async def start(process: Process, settings: Settings) -> None:
    redis, bus = process.redis(), process.bus()
    rooms = RoomServiceStub(process.channel("room"))
    to_archive, to_tournament = process.channel("archive"), process.channel("tournament")
    archive = ArchiveServiceStub(to_archive)
    stores = Stores(redis)
    upkeep = Upkeep(redis, stores, rooms, archive, bus, process.spawn)
    records = Records(stores.players, upkeep)
    gate = Gatekeeper(redis, stores, Rates(redis), Capacity(redis))
    handover = Handover(redis, stores, archive, settings.linger_seconds, process.stopping)
    finder = Finder(stores, archive, rooms)
    profiles = ProfileApi(stores, records, finder, Lister(stores, archive, handover, finder), bus)

    record = Results(redis, stores, upkeep, handover, rooms, archive, bus).record
    for queue in (queues.RESULTS, queues.RESULTS_2):
        results = Consumer(bus, queue, record, slots=8)
        process.spawn(results.run(process.stopping))
        process.needs(results.has_queue)
    process.every(FILL_SECONDS, stores.index.fill)
    process.every(SWEEP_SECONDS, upkeep.sweep)
    for chore in (handover.sweep, handover.search, handover.measure):
        process.every(ROUND_SECONDS, chore)
    process.every(CHECK_SECONDS, handover.witness.check)
    process.serve(add_AccountServiceServicer_to_server, AccountApi(stores, records, gate, upkeep))
    process.serve(add_ProfileServiceServicer_to_server, profiles)

    hosts = PushHosts(settings.push_hosts)
    calls = Calls(stores, records, hosts, settings.push_contact)
    process.spawn(Consumer(bus, queues.CALLS, calls.pass_on, AT_ONCE).run(process.stopping))
    process.every(push_key.CHECK_SECONDS, stores.push_key.get)  # made at the first start
    process.serve(add_PushServiceServicer_to_server, PushApi(stores.push_key, hosts, records, gate))

    docket = DocketServiceStub(to_archive)
    events = Events(TournamentServiceStub(to_tournament), DirectingServiceStub(to_tournament))
    enforcer = bailiff.Bailiff(redis, stores, records, docket, events, process.spawn)
    process.every(bailiff.SWEEP_SECONDS, enforcer.sweep)
    moderation = ModerationApi(stores, gate, docket, Clerk(stores, docket, events, enforcer))
    process.serve(add_ModerationServiceServicer_to_server, moderation)
    conduct = ConductApi(records, gate, finder, events, docket)
    process.serve(add_ConductServiceServicer_to_server, conduct)
