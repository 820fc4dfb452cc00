"""The dump service: gRPC in, gRPC out. Its refusals are for the operator, and name the cause."""

import asyncio
import sqlite3
import tempfile
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from pathlib import Path

from outflank.archive.v1 import dump_pb2 as pb
from outflank.archive.v1.dump_pb2_grpc import DumpServiceServicer
from outflank_archive.dumps import BadDump, making, merging, unpacking
from outflank_archive.store import departures
from outflank_archive.store.database import Away, Database
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.rpc.calls import Context
from outflank_runtime.rpc.refusals import abort_with

DEPARTURES_AT_ONCE = 20_000


class DumpApi(DumpServiceServicer):
    def __init__(self, database: Database) -> None:
        self._database = database

    async def Dump(
        self, request: pb.DumpRequest, context: Context
    ) -> AsyncIterator[pb.DumpResponse]:
        async with _explaining(context), aclosing(making.pieces(self._database.url)) as pieces:
            await self._database.open()
            async for piece in pieces:
                yield pb.DumpResponse(data=piece)

    async def Load(
        self, requests: AsyncIterator[pb.LoadRequest], context: Context
    ) -> AsyncIterator[pb.LoadResponse]:
        async with _explaining(context):
            with tempfile.TemporaryDirectory() as folder:
                path, players = Path(folder, "dump"), set[str]()
                with await asyncio.to_thread(path.open, "wb") as file:
                    async for request in requests:
                        await asyncio.to_thread(file.write, request.data)
                        players.update(request.player_ids)
                dump = await asyncio.to_thread(unpacking.unpack, path)
                async for added in merging.merge(dump, self._database, players):
                    yield added

    async def ListDepartures(
        self, request: pb.ListDeparturesRequest, context: Context
    ) -> AsyncIterator[pb.ListDeparturesResponse]:
        async with _explaining(context), self._database.reading() as connection:
            last = None
            while page := await departures.after(connection, last, DEPARTURES_AT_ONCE):
                *_, last = page
                yield pb.ListDeparturesResponse(
                    deleted=[each for each, is_deleted in page.items() if is_deleted],
                    banned=[each for each, is_deleted in page.items() if not is_deleted],
                )


@asynccontextmanager
async def _explaining(context: Context) -> AsyncIterator[None]:
    try:
        yield
    except Away as away:
        cause = f"it can't use its database: {away.cause}"
    except BadDump as error:
        cause = str(error)
    except (OSError, sqlite3.Error) as error:
        cause = f"it can't copy its data in {tempfile.gettempdir()}: {error}"
    else:
        return
    await abort_with(Refused(Grounds.CONFLICT, "bad_dump", cause), context)
