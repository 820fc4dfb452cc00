"""Wires the archive service together."""

from functools import partial

from outflank.archive.v1.archive_pb2_grpc import add_ArchiveServiceServicer_to_server
from outflank.archive.v1.collections_pb2_grpc import add_CollectionServiceServicer_to_server
from outflank.archive.v1.docket_pb2_grpc import add_DocketServiceServicer_to_server
from outflank.archive.v1.dump_pb2_grpc import add_DumpServiceServicer_to_server
from outflank.archive.v1.explorer_pb2_grpc import add_ExplorerServiceServicer_to_server
from outflank.archive.v1.screening_pb2_grpc import add_ScreeningServiceServicer_to_server
from outflank.archive.v1.tournaments_pb2_grpc import add_TournamentArchiveServiceServicer_to_server
from outflank.archive.v1.training_pb2_grpc import (
    add_LessonServiceServicer_to_server,
    add_SolverServiceServicer_to_server,
)
from outflank_archive.api import ArchiveApi
from outflank_archive.docket import keeping
from outflank_archive.docket.api import DocketApi
from outflank_archive.dumps.api import DumpApi
from outflank_archive.explorer import counting
from outflank_archive.explorer.api import ExplorerApi
from outflank_archive.fair_play.api import ScreeningApi
from outflank_archive.imports.api import CollectionApi
from outflank_archive.imports.keeping import SWEEP_SECONDS, Keeper
from outflank_archive.imports.limits import MIB
from outflank_archive.intake import Intake
from outflank_archive.store.database import Away, Database
from outflank_archive.tournament_api import TournamentArchiveApi
from outflank_archive.training.lesson_api import LessonApi
from outflank_archive.training.solver_api import SolverApi
from outflank_runtime.process.lifecycle import Process
from outflank_runtime.process.settings import PREFIX, Settings
from outflank_runtime.process.startup import CannotStart


async def start(process: Process, settings: Settings) -> None:
    if settings.database_url is None:
        raise CannotStart(f"the archive needs {PREFIX}DATABASE_URL")
    database = Database(settings.database_url)
    process.uses("postgres", database.close)
    try:
        await database.open()
    except Away as away:
        if away.will_last:
            raise CannotStart(f"can't use the archive's database: {away.cause}") from None
    intake = Intake(process.bus(), database)
    process.spawn(intake.run(process.stopping))
    process.needs(database.answers)
    process.needs(intake.has_queue)
    process.serve(add_ArchiveServiceServicer_to_server, ArchiveApi(database))
    keeper = Keeper(database, settings.imports_mib * MIB)
    process.every(SWEEP_SECONDS, keeper.sweep)
    process.serve(add_CollectionServiceServicer_to_server, CollectionApi(database, keeper))
    process.serve(add_DumpServiceServicer_to_server, DumpApi(database))
    process.serve(add_TournamentArchiveServiceServicer_to_server, TournamentArchiveApi(database))
    process.every(counting.SWEEP_SECONDS, partial(counting.sweep, database, process.stopping))
    process.serve(add_ExplorerServiceServicer_to_server, ExplorerApi(database))
    process.serve(add_SolverServiceServicer_to_server, SolverApi(database))
    process.serve(add_LessonServiceServicer_to_server, LessonApi(database))
    process.serve(add_DocketServiceServicer_to_server, DocketApi(database))
    process.every(keeping.SWEEP_SECONDS, partial(keeping.sweep, database))
    process.serve(add_ScreeningServiceServicer_to_server, ScreeningApi(database))
