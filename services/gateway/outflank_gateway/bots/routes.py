"""The bots that are online."""

from fastapi import APIRouter

from outflank_gateway.backend import Backend
from outflank_gateway.bots import schema

router = APIRouter(tags=["bots"])


@router.get("/bots")
async def list_bots(backend: Backend) -> schema.Bots:
    """Those that have a socket open, and take challenges from strangers. Up to a second old."""
    return await backend.bots.read()
