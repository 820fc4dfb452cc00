"""Finished games, and each player's history of them."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Query
from fastapi.responses import PlainTextResponse, StreamingResponse

from outflank.profile.v1 import profile_pb2 as pb
from outflank.rules.v1.records_pb2 import ExportManyRequest
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Address
from outflank_gateway.games import exports, queries, schema
from outflank_gateway.games.views import finished_view, played_view
from outflank_gateway.limits.tallies import Quota
from outflank_gateway.records.files import headers_for
from outflank_gateway.records.views import record_of_game

router = APIRouter(tags=["players"])

DOWNLOADS_FROM_ADDRESS = Quota("downloads-address", 10, "downloads of games from your network")


@router.get("/games/{game_id}")
async def get_game(game_id: str, backend: Backend) -> schema.FinishedGame:
    """A finished game, for as long as any of its players exists."""
    return finished_view((await backend.profiles.GetGame(pb.GetGameRequest(game_id=game_id))).game)


@router.get("/players/{player_id}/games")
async def list_games(
    player_id: str, wanted: Annotated[schema.FilteredPage, Query()], backend: Backend
) -> schema.History:
    """With `opponent`, the `score` is the score between the two."""
    query = queries.query_of(player_id, wanted)
    query.page = wanted.page
    if wanted.after:
        finished_at, _, query.after.game_id = wanted.after.partition("-")
        query.after.finished_at = int(finished_at)
    listed = await queries.ask(backend, query)
    following = queries.bookmark_after(listed)
    score = schema.Score.model_validate(listed.score, from_attributes=True)
    return schema.History(
        games=list(map(played_view, listed.games)),
        pages=listed.pages,
        next=f"{following.finished_at}-{following.game_id}" if following else None,
        score=score if listed.HasField("score") else None,
    )


@router.get("/players/{player_id}/games/export", response_class=PlainTextResponse)
async def export_games(
    player_id: str, wanted: Annotated[schema.Filter, Query()], address: Address, backend: Backend
) -> StreamingResponse:
    """All the games that the filter lets through, as one PGN file, the newest first."""
    if address:
        backend.tallies.spend((DOWNLOADS_FROM_ADDRESS, address))

    async def as_pgn(games: Sequence[pb.PlayedGame]) -> str:
        records = [record_of_game(finished_view(each.game)) for each in games]
        return (await backend.records.ExportMany(ExportManyRequest(records=records))).text

    pgn = await exports.written(backend, queries.query_of(player_id, wanted), as_pgn)
    return StreamingResponse(pgn, headers=headers_for(player_id, "pgn"), media_type="text/plain")
