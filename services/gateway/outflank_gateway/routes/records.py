"""Importing and exporting games."""

import asyncio
from datetime import UTC, datetime

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from outflank.profile.v1.profile_pb2 import GetGameRequest
from outflank.room.v1.room_pb2 import USE_IMPORT
from outflank.rules.v1 import records_pb2 as pb
from outflank_gateway import problems
from outflank_gateway.backend import Backend, Services
from outflank_gateway.fair_play import Allowed
from outflank_gateway.schema import learning
from outflank_gateway.translate.enums import FORMAT
from outflank_gateway.translate.games import finished_view
from outflank_gateway.translate.learning import imported_view

router = APIRouter(tags=["records"])

MAX_FILE_BYTES = 2**20
_A_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}


@router.post(
    "/imports",
    response_model=learning.Imported,
    max_body_size=MAX_FILE_BYTES,
    openapi_extra={"requestBody": _A_FILE},
)
async def import_games(request: Request, allowed: Allowed, backend: Backend) -> Response:
    """The body is a transcript, PGN, GGF or WTHOR file. Nothing is stored."""
    file = await request.body()
    await allowed.spend(USE_IMPORT)
    read = await backend.records.Import(pb.ImportRequest(file=file))
    # Thousands of games take too long to render on the loop that carries live moves.
    return await asyncio.to_thread(_imported, read)


@router.post("/exports", response_class=PlainTextResponse)
async def export_line(body: learning.Export, backend: Backend) -> Response:
    record = pb.Record(start=body.start or "", moves=body.moves, black=body.black, white=body.white)
    return await _file(backend, record, body.format, "game")


@router.get("/games/{game_id}/export", response_class=PlainTextResponse)
async def export_game(game_id: str, backend: Backend, format: learning.Format = "pgn") -> Response:  # noqa: A002
    stored = (await backend.profiles.GetGame(GetGameRequest(game_id=game_id))).game
    game = finished_view(stored)
    black, white = (
        " & ".join(each.name for each in game.players if each.colour == colour)
        for colour in ("black", "white")
    )
    date = datetime.fromtimestamp(game.started_at / 1000, UTC).strftime("%Y.%m.%d")
    record = pb.Record(moves=game.moves, black=black, white=white, date=date)
    return await _file(backend, record, format, game.id)


def _imported(read: pb.ImportResponse) -> Response:
    imported = imported_view(read)
    if imported.games:
        return Response(imported.model_dump_json(), media_type="application/json")
    first = read.bad_games[0]
    place = f"Line {first.line}. " if first.line > 1 else ""
    problem = problems.problem(422, "bad_record", place + first.reason)
    refusal = learning.BadFile(**problem.model_dump(), bad_games=imported.bad_games)
    return Response(refusal.model_dump_json(), refusal.status, media_type=problems.MEDIA_TYPE)


async def _file(backend: Services, record: pb.Record, kind: learning.Format, name: str) -> Response:
    written = await backend.records.Export(
        pb.ExportRequest(record=record, format=FORMAT.value(kind))
    )
    suffix = "txt" if kind == "transcript" else kind
    headers = {
        "Content-Disposition": f'attachment; filename="outflank-{name}.{suffix}"',
        "X-Content-Type-Options": "nosniff",
    }
    return PlainTextResponse(written.text, headers=headers)
