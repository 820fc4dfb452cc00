"""Probes, and the time."""

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.backend import Backend
from outflank_gateway.status import schema

router = APIRouter(tags=["status"])
probes = APIRouter(include_in_schema=False, default_response_class=PlainTextResponse)


@router.get("/time")
async def get_time(backend: Backend) -> schema.Time:
    """The clock that deadlines are set by."""
    return schema.Time(now=backend.clock.now())


@probes.get("/healthz")
async def is_alive() -> str:
    return "ok"


@probes.get("/readyz")
async def can_play(backend: Backend) -> str:
    if missing := await backend.missing():
        raise Refused(Grounds.UNAVAILABLE, "not_ready", f"Waiting for: {', '.join(missing)}.")
    return "ok"
