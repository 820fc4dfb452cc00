"""The explorer service: gRPC in, gRPC out."""

from cachetools import TTLCache

from outflank.archive.v1 import explorer_pb2 as pb
from outflank.archive.v1.explorer_pb2_grpc import ExplorerServiceServicer
from outflank_archive.explorer import counting, looking
from outflank_archive.store import libraries
from outflank_archive.store.database import Database
from outflank_runtime.rpc.calls import Context

# Counting a library's games reads all of its index.
LISTED_SECONDS = 30


class ExplorerApi(ExplorerServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._listed: TTLCache[None, list[pb.Library]] = TTLCache(1, LISTED_SECONDS)

    async def Explore(self, request: pb.ExploreRequest, context: Context) -> pb.ExploreResponse:
        async with self._database.reading() as connection:
            return await looking.explore(connection, request)

    async def ListLibraries(
        self, request: pb.ListLibrariesRequest, context: Context
    ) -> pb.ListLibrariesResponse:
        if (listed := self._listed.get(None)) is None:
            async with self._database.reading() as connection:
                listed = self._listed[None] = await libraries.listed(connection)
        return pb.ListLibrariesResponse(libraries=listed)

    async def AddToLibrary(
        self, request: pb.AddToLibraryRequest, context: Context
    ) -> pb.AddToLibraryResponse:
        async with self._database.writing() as connection:
            added = await libraries.add(connection, request.name, request.games)
        self._listed.clear()
        await counting.count(self._database, request.games.keys())
        return pb.AddToLibraryResponse(added=added)

    async def RemoveLibrary(
        self, request: pb.RemoveLibraryRequest, context: Context
    ) -> pb.RemoveLibraryResponse:
        async with self._database.writing() as connection:
            library_id = libraries.id_of(request.name)
            removed = await libraries.remove_some(connection, library_id, counting.BATCH)
        self._listed.clear()
        return pb.RemoveLibraryResponse(removed=removed, done=removed < counting.BATCH)
