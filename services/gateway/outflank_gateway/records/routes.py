"""Importing and exporting games."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from outflank.profile.v1.profile_pb2 import GetGameRequest
from outflank.room.v1.room_pb2 import USE_IMPORT
from outflank.rules.v1 import records_pb2 as pb
from outflank_gateway.backend import Backend, Services
from outflank_gateway.fair_play import Allowed
from outflank_gateway.games.views import finished_view
from outflank_gateway.records import schema, uploads
from outflank_gateway.records.files import headers_for
from outflank_gateway.records.views import record_of, record_of_game
from outflank_gateway.wire.enums import FORMAT

router = APIRouter(tags=["records"])

MAX_EXPORT_BYTES = 64 * 2**10
_LEFT_OUT = "Outflank-Left-Out"
_A_RECORD: dict[int | str, dict[str, Any]] = {
    200: {
        "headers": {
            _LEFT_OUT: {
                "description": "What the format can't hold, such as `names, variations`.",
                "schema": {"type": "string"},
            }
        }
    }
}


@router.post(
    "/imports",
    response_model=schema.Imported,
    max_body_size=uploads.MAX_BYTES,
    openapi_extra={"requestBody": uploads.A_FILE},
)
async def import_games(request: Request, allowed: Allowed, backend: Backend) -> Response:
    """The body is a file of games, or several as multipart/form-data. Nothing is stored."""
    await allowed.spend(USE_IMPORT)
    return await uploads.answer(request, await uploads.read(request, backend))


@router.post(
    "/exports",
    response_class=PlainTextResponse,
    max_body_size=MAX_EXPORT_BYTES,
    responses=_A_RECORD,
)
async def export_line(body: schema.Export, backend: Backend) -> Response:
    return await _file(backend, record_of(body), body.format, "game")


@router.get("/games/{game_id}/export", response_class=PlainTextResponse, responses=_A_RECORD)
async def export_game(game_id: str, backend: Backend, format: schema.Format = "pgn") -> Response:  # noqa: A002
    stored = (await backend.profiles.GetGame(GetGameRequest(game_id=game_id))).game
    return await _file(backend, record_of_game(finished_view(stored)), format, stored.id)


async def _file(backend: Services, record: pb.Record, kind: schema.Format, name: str) -> Response:
    written = await backend.records.Export(
        pb.ExportRequest(record=record, format=FORMAT.value(kind))
    )
    headers = headers_for(name, kind)
    if written.left_out:
        headers[_LEFT_OUT] = ", ".join(written.left_out)
    return PlainTextResponse(written.text, headers=headers)
