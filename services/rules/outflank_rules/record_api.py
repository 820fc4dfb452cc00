"""The record service: gRPC in, gRPC out."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from outflank.rules.v1 import records_pb2 as pb
from outflank.rules.v1.records_pb2_grpc import RecordServiceServicer
from outflank_engine import records
from outflank_engine.learning import openings
from outflank_engine.records import ggf, movetext
from outflank_engine.records.record import Draft
from outflank_rules import importing
from outflank_runtime.positions import message_of
from outflank_runtime.refusal import Grounds, Refused
from outflank_runtime.rpc import Context

MOST_GAMES = 5000
MOST_WAITING = 4

_WRITERS = {
    pb.FORMAT_TRANSCRIPT: movetext.write_transcript,
    pb.FORMAT_PGN: movetext.write_pgn,
    pb.FORMAT_GGF: ggf.write,
}


class RecordApi(RecordServiceServicer):
    def __init__(self) -> None:
        # A big file takes seconds, and live moves are answered by this process too.
        self._importer = ThreadPoolExecutor(1, "import")
        self._places = asyncio.Semaphore(MOST_WAITING)

    async def Replay(self, request: pb.ReplayRequest, context: Context) -> pb.ReplayResponse:
        record = _checked(request.record)
        opening = openings.name(record.positions())
        return pb.ReplayResponse(
            position=message_of(record.end),
            opening=opening or "",
            start=message_of(record.start),
            moves=record.moves,
        )

    async def Import(self, request: pb.ImportRequest, context: Context) -> pb.ImportResponse:
        if self._places.locked():
            reason = "Other files are being read. Try again in a moment."
            raise Refused(Grounds.TOO_MANY, "importer_busy", reason)
        async with self._places:
            return await asyncio.wrap_future(self._importer.submit(_imported, request.file))

    async def Export(self, request: pb.ExportRequest, context: Context) -> pb.ExportResponse:
        try:
            return pb.ExportResponse(text=_WRITERS[request.format](_checked(request.record)))
        except ValueError as error:
            raise Refused(Grounds.INVALID, "cannot_export", str(error)) from None


def _imported(file: bytes) -> pb.ImportResponse:
    answer = pb.ImportResponse()
    for game in importing.games_in(file):
        if game.number > MOST_GAMES:
            reason = f"A file may hold up to {MOST_GAMES:,} games. Split this one."
            raise Refused(Grounds.INVALID, "too_many_games", reason)
        if isinstance(game, pb.BadGame):
            answer.bad_games.append(game)
        else:
            answer.games.append(game)
    return answer


def _checked(message: pb.Record) -> records.Record:
    draft = Draft()
    draft.tags = {"black": message.black, "white": message.white, "date": message.date}
    if message.start:
        draft.set_up(message.start)
    for square in message.moves:
        draft.add(square)
    record = draft.finish()
    if isinstance(record, records.BadRecord):
        raise Refused(Grounds.INVALID, "bad_record", record.reason)
    return record
