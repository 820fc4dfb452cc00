"""The opening explorer."""

import asyncio
import re
from typing import Annotated

from fastapi import APIRouter, Query
from grpc.aio import AioRpcError

from outflank.ai_worker.v1.ai_worker_pb2 import GlanceRequest
from outflank.archive.v1 import explorer_pb2 as pb
from outflank.profile.v1.profile_pb2 import GetPlayersRequest
from outflank.room.v1.room_pb2 import USE_EXPLORER
from outflank.rules.v1.rules_pb2 import Position
from outflank_contracts import explorer, ids, squares
from outflank_gateway.backend import Backend, Services
from outflank_gateway.callers import Caller
from outflank_gateway.explorer import schema
from outflank_gateway.explorer.views import continuation_view, sample_view
from outflank_gateway.fair_play import Allowed
from outflank_gateway.limits.shedding import STUDY
from outflank_gateway.lines import COUNTED, replay
from outflank_gateway.wire.enums import COLOUR

router = APIRouter(prefix="/explorer", tags=["learning"], dependencies=[COUNTED])

# The channels' own limits have room for loading a library, and for a deep search.
READING_SECONDS, GLANCE_SECONDS = 4, 2
COMPUTER = "Computer"
_NO_LIBRARY = 2**31 - 1


@router.get("", dependencies=[STUDY])
async def explore(
    asked: Annotated[schema.AskExplorer, Query()],
    player: Caller,
    allowed: Allowed,
    backend: Backend,
) -> schema.Explored:
    """What was played in a position, in any symmetry and by any move order. It is engine help."""
    line = await replay(backend, asked.start, squares.split(re.sub(r"[\s,]", "", asked.moves)))
    await allowed.spend(USE_EXPLORER, line=line.positions)
    request = pb.ExploreRequest(position=line.position)
    if asked.source == "mine":
        request.player_id, request.colour = player.id, COLOUR.value(asked.colour)
    elif asked.source != "all":
        is_site = asked.source == "site"
        request.library = explorer.SITE if is_site else min(int(asked.source), _NO_LIBRARY)
    values, (found, names) = await asyncio.gather(
        _values(backend, line.position), _played(backend, request)
    )
    moves = [continuation_view(each, values) for each in found.moves]
    return schema.Explored(
        opening=line.opening or None,
        games=sum(each.games for each in moves),
        moves=sorted(moves, key=lambda each: (-each.games, -(each.value or 0))),
        samples=[sample_view(each, names) for each in found.samples],
        past_opening=found.is_past_opening,
    )


@router.get("/libraries")
async def list_libraries(backend: Backend) -> schema.Libraries:
    listed = await backend.explorer.ListLibraries(
        pb.ListLibrariesRequest(), timeout=READING_SECONDS
    )
    return schema.Libraries(
        libraries=[
            schema.Library(id=str(each.id), name=each.name, games=each.games)
            for each in listed.libraries
        ]
    )


async def _values(backend: Services, position: Position) -> dict[str, float]:
    if explorer.moves_made(position) > explorer.LAST_MOVE or not position.to_move:
        return {}
    try:
        found = await backend.engine.Glance(
            GlanceRequest(position=position), timeout=GLANCE_SECONDS
        )
    except AioRpcError:
        return {}
    return {each.square: round(each.score, 1) for each in found.values}


async def _played(
    backend: Services, request: pb.ExploreRequest
) -> tuple[pb.ExploreResponse, dict[str, str]]:
    """With the names of the samples' players."""
    found = await backend.explorer.Explore(request, timeout=READING_SECONDS)
    sides = {it for each in found.samples if each.game_id for it in (each.black_id, each.white_id)}
    names = dict.fromkeys((each for each in sides if not ids.is_id(each)), COMPUTER)
    if people := sides - names.keys():
        known = await backend.profiles.GetPlayers(GetPlayersRequest(player_ids=people))
        names |= {each.id: each.name for each in known.players}
    return found, names
