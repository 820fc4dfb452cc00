"""The record service: gRPC in, gRPC out."""

from collections.abc import AsyncIterator

from outflank.rules.v1 import records_pb2 as pb
from outflank.rules.v1.records_pb2_grpc import RecordServiceServicer
from outflank_contracts.positions import message_of
from outflank_engine.learning import openings
from outflank_rules import importing
from outflank_rules.clerk import Frame
from outflank_rules.desk import Desk
from outflank_rules.messages import record_of
from outflank_runtime.rpc.calls import Context

SMALL_BYTES = 32 * 2**10
MOST_BYTES = 6 * 2**20


class RecordApi(RecordServiceServicer):
    def __init__(self, small_jobs: Desk, large_files: Desk) -> None:
        """Two desks, so that an export or a pasted game never waits for a year of games."""
        self._small_jobs = small_jobs
        self._large_files = large_files

    async def Replay(self, request: pb.ReplayRequest, context: Context) -> pb.ReplayResponse:
        record = record_of(pb.Record(start=request.record.start, moves=request.record.moves))
        positions = record.positions()
        opening = openings.name(positions)
        return pb.ReplayResponse(
            position=message_of(record.end),
            opening=opening or "",
            start=message_of(record.start),
            moves=record.moves,
            positions=map(message_of, positions),
        )

    async def Upload(
        self, requests: AsyncIterator[pb.UploadRequest], context: Context
    ) -> pb.UploadResponse:
        arriving = aiter(requests)
        first = await anext(arriving, pb.UploadRequest())
        job = Frame.UPLOAD_TO_KEEP if first.to_keep else Frame.UPLOAD
        pieces = (request.piece async for request in arriving)
        upload = bytearray(first.piece)
        while len(upload) <= SMALL_BYTES and (piece := await anext(pieces, None)) is not None:
            upload += piece
        desk = self._small_jobs if len(upload) <= SMALL_BYTES else self._large_files
        async with desk.place(context.time_remaining()):
            async for piece in pieces:
                upload += piece
                if len(upload) > MOST_BYTES:
                    raise importing.too_much()
            return pb.UploadResponse.FromString(await desk.do(job, bytes(upload)))

    async def Export(self, request: pb.ExportRequest, context: Context) -> pb.ExportResponse:
        async with self._small_jobs.place(context.time_remaining()):
            written = await self._small_jobs.do(Frame.EXPORT, request.SerializeToString())
        return pb.ExportResponse.FromString(written)

    async def ExportMany(
        self, request: pb.ExportManyRequest, context: Context
    ) -> pb.ExportManyResponse:
        async with self._small_jobs.place(context.time_remaining()):
            written = await self._small_jobs.do(Frame.EXPORT_MANY, request.SerializeToString())
        return pb.ExportManyResponse.FromString(written)
