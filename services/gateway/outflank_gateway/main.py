"""Wires the gateway together."""

import asyncio
from collections import Counter
from functools import partial

from starlette.types import Scope

from outflank.ai_worker.v1.ai_worker_pb2_grpc import AiWorkerServiceStub
from outflank.ai_worker.v1.puzzle_pb2_grpc import PuzzleServiceStub
from outflank.archive.v1.collections_pb2_grpc import CollectionServiceStub
from outflank.archive.v1.explorer_pb2_grpc import ExplorerServiceStub
from outflank.archive.v1.training_pb2_grpc import LessonServiceStub, SolverServiceStub
from outflank.profile.v1.account_pb2_grpc import AccountServiceStub
from outflank.profile.v1.moderation_pb2_grpc import ConductServiceStub, ModerationServiceStub
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceStub
from outflank.profile.v1.push_pb2_grpc import PushServiceStub
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.room.v1.social_pb2_grpc import SocialServiceStub
from outflank.room.v1.tally_pb2_grpc import TallyServiceStub
from outflank.rules.v1.records_pb2_grpc import RecordServiceStub
from outflank.timer.v1.timer_pb2_grpc import TimerServiceStub
from outflank.tournament.v1.tournament_pb2_grpc import DirectingServiceStub, TournamentServiceStub
from outflank_contracts.parts import PARTS
from outflank_contracts.subjects import PLAYERS_SUBJECT
from outflank_gateway import metrics, problems
from outflank_gateway.app import create_app
from outflank_gateway.backend import Services
from outflank_gateway.bots.directory import BotDirectory
from outflank_gateway.clock import SYNC_SECONDS, Clock
from outflank_gateway.garbage import STEP_SECONDS, Garbage
from outflank_gateway.identities import Identities
from outflank_gateway.limits.addresses import Addresses
from outflank_gateway.limits.admission import Admission
from outflank_gateway.limits.aliases import AGREE_SECONDS, Aliases
from outflank_gateway.limits.frames import BoundedSocket
from outflank_gateway.limits.http import BoundedHttp, bound_slow_readers
from outflank_gateway.limits.pressure import JUDGE_SECONDS, Pressure
from outflank_gateway.limits.tallies import SHARE_SECONDS, Tallies
from outflank_gateway.live.feeds import HEARTBEAT_SECONDS, Feeds
from outflank_gateway.notices.inboxes import CHECK_SECONDS, Inboxes
from outflank_gateway.pages.folder import REREAD_SECONDS, Pages
from outflank_gateway.queues.crowd import Crowd
from outflank_gateway.rooms.listing import Listing
from outflank_gateway.server import Server
from outflank_gateway.site.files import Site
from outflank_gateway.sockets import beside
from outflank_gateway.tournaments.galleries import RECHECK_SECONDS, Galleries
from outflank_gateway.tournaments.listing import Billboard
from outflank_runtime.process import startup
from outflank_runtime.process.lifecycle import Process
from outflank_runtime.process.settings import Settings
from outflank_runtime.rpc import calls


async def start(process: Process, settings: Settings) -> None:
    pages = Pages(settings.pages_dir)
    channels = {callee: process.channel(callee) for callee in process.part.calls}
    bus = process.bus()
    aliases = Aliases(bus)

    async def missing() -> list[str]:
        needed = {name: each for name, each in channels.items() if PARTS[name].is_for_play}
        ready = await asyncio.gather(*map(calls.is_ready, needed.values()), aliases.are_agreed())
        return [name for name, is_up in zip([*needed, "nats"], ready, strict=True) if not is_up]

    rooms, accounts = RoomServiceStub(channels["room"]), AccountServiceStub(channels["profile"])
    social, profiles = SocialServiceStub(channels["room"]), ProfileServiceStub(channels["profile"])
    clock = Clock(TimerServiceStub(channels["timer"]))
    tournaments = TournamentServiceStub(channels["tournament"])
    services = Services(
        rooms=rooms,
        social=social,
        accounts=accounts,
        profiles=profiles,
        push=PushServiceStub(channels["profile"]),
        conduct=ConductServiceStub(channels["profile"]),
        moderation=ModerationServiceStub(channels["profile"]),
        engine=AiWorkerServiceStub(channels["ai-heavy"]),
        puzzles=PuzzleServiceStub(channels["ai-heavy"]),
        records=RecordServiceStub(channels["rules"]),
        collections=CollectionServiceStub(channels["archive"]),
        explorer=ExplorerServiceStub(channels["archive"]),
        solvers=SolverServiceStub(channels["archive"]),
        lessons=LessonServiceStub(channels["archive"]),
        tournaments=tournaments,
        directing=DirectingServiceStub(channels["tournament"]),
        identities=Identities(accounts, process.spawn),
        feeds=Feeds(rooms, bus, clock, process),
        inboxes=Inboxes(bus),
        bots=BotDirectory(social, profiles),
        listing=Listing(rooms, clock),
        crowd=Crowd(rooms),
        billboard=Billboard(tournaments),
        galleries=Galleries(tournaments, bus),
        tallies=Tallies(TallyServiceStub(channels["room"])),
        pressure=Pressure(),
        pages=pages,
        clock=clock,
        missing=missing,
        public_origin=str(settings.public_url).rstrip("/") if settings.public_url else None,
    )
    await bus.subscribe(PLAYERS_SUBJECT, services.identities.on_player_changed)
    app = create_app()
    app.state.services = services
    app.router.default = Site(services)
    # One for each kind, since a socket for both would spell IPv4 addresses as IPv6.
    listeners = [startup.listen(each, process.port) for each in startup.hosts_for(settings.host)]
    startup.allow_open_files(4 * settings.max_sockets)
    for each in listeners:
        bound_slow_readers(each)
    addresses = Addresses(settings.exempt_networks, settings.trusted_proxies)

    def address_of(scope: Scope) -> str:
        return aliases.of(addresses.of_caller(scope))

    answering = beside(metrics.timed(problems.for_large_bodies(app)), services)
    server = Server(
        Admission(answering, address_of, services.tallies, settings.max_sockets),
        ",".join(map(str, settings.trusted_proxies)),
        http=partial(BoundedHttp, addresses, Counter()),
        ws=partial(BoundedSocket, services.tallies, clock),
    )
    process.spawn(server.serve_until(process.stopping, *listeners))
    known, beat = services.identities, services.feeds.heartbeat
    process.every(HEARTBEAT_SECONDS, lambda: beat(known.are_locked_out(), known.next_online()))
    process.every(CHECK_SECONDS, services.inboxes.check)
    process.every(RECHECK_SECONDS, services.galleries.recheck)
    process.every(SHARE_SECONDS, services.tallies.share)
    process.every(AGREE_SECONDS, aliases.agree)
    process.every(JUDGE_SECONDS, services.pressure.look)
    process.every(SYNC_SECONDS, services.clock.sync)
    process.every(REREAD_SECONDS, pages.reread)
    process.every(STEP_SECONDS, Garbage().collect)
