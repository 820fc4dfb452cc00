"""What the routes reach the rest of the system through."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends
from fastapi.requests import HTTPConnection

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
from outflank.room.v1.state_pb2 import Room
from outflank.rules.v1.records_pb2_grpc import RecordServiceStub
from outflank.tournament.v1.tournament_pb2_grpc import DirectingServiceStub, TournamentServiceStub
from outflank_gateway.bots.directory import BotDirectory
from outflank_gateway.clock import Clock
from outflank_gateway.identities import Identities
from outflank_gateway.limits.pressure import Pressure
from outflank_gateway.limits.tallies import Tallies
from outflank_gateway.live.feeds import Feeds
from outflank_gateway.notices.inboxes import Inboxes
from outflank_gateway.pages.folder import Pages
from outflank_gateway.queues.crowd import Crowd
from outflank_gateway.rooms import schema
from outflank_gateway.rooms.listing import Listing
from outflank_gateway.rooms.views import room_view
from outflank_gateway.tournaments.galleries import Galleries
from outflank_gateway.tournaments.listing import Billboard


@dataclass(frozen=True)
class Services:
    rooms: RoomServiceStub
    social: SocialServiceStub
    accounts: AccountServiceStub
    profiles: ProfileServiceStub
    push: PushServiceStub
    conduct: ConductServiceStub
    moderation: ModerationServiceStub
    engine: AiWorkerServiceStub
    puzzles: PuzzleServiceStub
    records: RecordServiceStub
    collections: CollectionServiceStub
    explorer: ExplorerServiceStub
    solvers: SolverServiceStub
    lessons: LessonServiceStub
    tournaments: TournamentServiceStub
    directing: DirectingServiceStub
    identities: Identities
    feeds: Feeds
    inboxes: Inboxes
    bots: BotDirectory
    listing: Listing
    crowd: Crowd
    billboard: Billboard
    galleries: Galleries
    tallies: Tallies
    pressure: Pressure
    pages: Pages
    clock: Clock
    # The names of the parts that are not ready.
    missing: Callable[[], Awaitable[list[str]]]
    # Where players reach the site, if that is not what the Host header says.
    public_origin: str | None

    def show(self, room: Room) -> schema.Room:
        return room_view(room, self.clock.now())


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


Backend = Annotated[Services, Depends(services_of)]
