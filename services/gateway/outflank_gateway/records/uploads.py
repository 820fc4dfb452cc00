"""Passes a file of games to the rules service, and its answer back, without reading either."""

import asyncio
import gzip

from fastapi import Request, Response

from outflank.rules.v1.records_pb2 import UploadRequest, UploadResponse
from outflank_gateway import problems
from outflank_gateway.backend import Services

MAX_BYTES = 6 * 2**20
A_FILE = {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}
# gRPC takes no message over 4 MiB, and copies a small one without holding up the loop.
_PIECE_BYTES = 2**18
# Within the channel's own limit, of which the service isn't told and so can't warn.
_SECONDS = 45


async def read(request: Request, backend: Services, to_keep: bool = False) -> UploadResponse:
    upload = await request.body()
    pieces = (
        UploadRequest(piece=upload[at : at + _PIECE_BYTES], to_keep=to_keep)
        for at in range(0, len(upload), _PIECE_BYTES)
    )
    return await backend.records.Upload(pieces, timeout=_SECONDS)


async def answer(request: Request, read: UploadResponse) -> Response:
    body, headers = read.gzipped_json, {"Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        body = await asyncio.to_thread(gzip.decompress, body)  # zlib lets go of the GIL
    if read.has_games:
        return Response(body, 200, headers, "application/json")
    return Response(body, 422, headers, problems.MEDIA_TYPE)
