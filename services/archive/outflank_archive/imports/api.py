"""The collection service: gRPC in, gRPC out."""

import asyncio

from outflank.archive.v1 import collections_pb2 as pb
from outflank.archive.v1.collections_pb2_grpc import CollectionServiceServicer
from outflank_archive.imports import limits
from outflank_archive.imports.keeping import Keeper
from outflank_archive.store import collected, collections
from outflank_archive.store.collections import Key
from outflank_archive.store.database import Database
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.rpc.calls import Context

# Of the database's connections. The rest are left for finished games.
SEARCHES_AT_ONCE = 2


class CollectionApi(CollectionServiceServicer):
    def __init__(self, database: Database, keeper: Keeper) -> None:
        self._database = database
        self._keeper = keeper
        self._searches = asyncio.Semaphore(SEARCHES_AT_ONCE)

    async def KeepCollection(
        self, request: pb.KeepCollectionRequest, context: Context
    ) -> pb.KeepCollectionResponse:
        return await self._keeper.keep(request)

    async def ListCollections(
        self, request: pb.ListCollectionsRequest, context: Context
    ) -> pb.ListCollectionsResponse:
        async with self._database.reading() as connection:
            return pb.ListCollectionsResponse(
                collections=await collections.of_player(connection, request.player_id),
                used=await collections.space_used(connection, request.player_id),
                limit=limits.of_player(request.guest),
            )

    async def GetCollection(
        self, request: pb.GetCollectionRequest, context: Context
    ) -> pb.GetCollectionResponse:
        async with self._database.reading() as connection:
            found = await collections.get(connection, Key(request.player_id, request.collection_id))
        return pb.GetCollectionResponse(collection=_require(found))

    async def RenameCollection(
        self, request: pb.RenameCollectionRequest, context: Context
    ) -> pb.RenameCollectionResponse:
        key = Key(request.player_id, request.collection_id)
        async with self._database.writing() as connection:
            await collections.rename(connection, key, request.name)
            renamed = await collections.get(connection, key)
        return pb.RenameCollectionResponse(collection=_require(renamed))

    async def DeleteCollection(
        self, request: pb.DeleteCollectionRequest, context: Context
    ) -> pb.DeleteCollectionResponse:
        await self._keeper.delete(Key(request.player_id, request.collection_id))
        return pb.DeleteCollectionResponse()

    async def FindGames(
        self, request: pb.FindGamesRequest, context: Context
    ) -> pb.FindGamesResponse:
        async with self._searches, self._database.reading() as connection:
            found = await collected.find(connection, request)
            # Afterwards, so that one that was deleted meanwhile doesn't seem to have ended.
            if request.HasField("collection_id"):
                key = Key(request.player_id, request.collection_id)
                _require(await collections.get(connection, key))
        return found


def _require(collection: pb.Collection | None) -> pb.Collection:
    if collection is None:
        raise Refused(Grounds.NOT_FOUND, "no_such_collection", "You have no such collection.")
    return collection
