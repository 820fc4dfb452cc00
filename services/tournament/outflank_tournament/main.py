"""Wires the tournament service together."""

from outflank.archive.v1.tournaments_pb2_grpc import TournamentArchiveServiceStub
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceStub
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.rules.v1.rules_pb2_grpc import RulesServiceStub
from outflank.tournament.v1.tournament_pb2_grpc import (
    add_DirectingServiceServicer_to_server,
    add_TournamentServiceServicer_to_server,
)
from outflank_contracts.subjects import PLAYERS_SUBJECT
from outflank_runtime.process.lifecycle import Process
from outflank_runtime.process.settings import PREFIX, Settings
from outflank_runtime.process.startup import CannotStart
from outflank_runtime.redis.capacity import Capacity
from outflank_tournament import schedule
from outflank_tournament.admission import Admission
from outflank_tournament.api import TournamentApi
from outflank_tournament.directing_api import DirectingApi
from outflank_tournament.finding import Finder
from outflank_tournament.games import Games
from outflank_tournament.intake import Intake
from outflank_tournament.people import People
from outflank_tournament.retitling import Retitler
from outflank_tournament.steward import POLL_SECONDS, Steward
from outflank_tournament.store.directory import Directory
from outflank_tournament.store.records import TournamentStore
from outflank_tournament.store.tournaments import Tournaments


async def start(process: Process, settings: Settings) -> None:
    try:
        fixtures = schedule.parse(settings.arenas)
    except ValueError as error:
        raise CannotStart(f"bad setting {PREFIX}ARENAS: {error}") from None
    redis, bus = process.redis(), process.bus()
    profiles = ProfileServiceStub(process.channel("profile"))
    archive = TournamentArchiveServiceStub(process.channel("archive"))
    store, directory, capacity = TournamentStore(redis), Directory(redis), Capacity(redis)
    tournaments, people = Tournaments(store, bus), People(profiles)
    games = Games(RoomServiceStub(process.channel("room")), profiles)
    steward = Steward(redis, store, tournaments, games, archive, process.spawn)
    finder = Finder(store, directory, archive, people)
    admission = Admission(redis, capacity, RulesServiceStub(process.channel("rules")))

    await bus.subscribe(PLAYERS_SUBJECT, people.on_player_changed)
    intake = Intake(bus, tournaments)
    process.spawn(intake.run(process.stopping))
    process.needs(intake.has_queue)
    process.every(POLL_SECONDS, steward.sweep)
    arenas = schedule.Schedule(fixtures, redis, capacity, tournaments)
    process.every(schedule.LOOK_SECONDS, arenas.make_next)
    process.serve(add_TournamentServiceServicer_to_server, TournamentApi(store, finder))
    retitler = Retitler(tournaments, finder, archive)
    directing = DirectingApi(admission, directory, tournaments, steward, finder, retitler)
    process.serve(add_DirectingServiceServicer_to_server, directing)
