"""Finding, reading and making tournaments."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from outflank.tournament.v1 import tournament_pb2 as pb
from outflank_contracts import ids
from outflank_gateway.backend import Backend
from outflank_gateway.callers import TOKEN_IS_OPTIONAL, Address, Anyone, Caller
from outflank_gateway.limits.shedding import NEW_GAME
from outflank_gateway.tournaments import bodies, listing, requests, schema
from outflank_gateway.tournaments.answers import answer
from outflank_gateway.wire.terms import chosen

router = APIRouter(tags=["tournaments"])

TournamentId = Annotated[str, Path(max_length=64)]
Window = Annotated[bodies.Window, Query()]


@router.post("/tournaments", response_model=schema.Tournament, dependencies=[NEW_GAME])
async def create_tournament(
    body: bodies.NewTournament, player: Caller, address: Address, backend: Backend
) -> Response:
    """You are its director. To play in it too, join it."""
    request = pb.CreateTournamentRequest(
        key=body.command_id or ids.new_id(),
        director=player,
        rules=requests.rules_of(body),
        settings=chosen(body),
        rated=body.rated,
        address=address,
    )
    return await answer((await backend.directing.CreateTournament(request)).report)


@router.get("/tournaments")
async def list_tournaments(
    wanted: Annotated[bodies.Listing, Query()], backend: Backend
) -> schema.Tournaments:
    """The listed ones that are running or to come, up to a second old."""
    if wanted.finished:
        return await listing.finished(backend.tournaments, wanted.page)
    return await backend.billboard.read()


@router.get("/me/tournaments")
async def list_own_tournaments(
    wanted: Annotated[bodies.Listing, Query()], player: Caller, backend: Backend
) -> schema.Tournaments:
    """Those that you entered or direct."""
    if wanted.finished:
        return await listing.finished(backend.tournaments, wanted.page, player.id)
    return await listing.unfinished(backend.tournaments, player.id)


@router.get(
    "/tournaments/{tournament_id}",
    response_model=schema.Tournament,
    openapi_extra=TOKEN_IS_OPTIONAL,
)
async def get_tournament(
    tournament_id: TournamentId, wanted: Window, player: Anyone, backend: Backend
) -> Response:
    request = pb.GetTournamentRequest(
        tournament_id=tournament_id, window=requests.window(wanted, player)
    )
    return await answer((await backend.tournaments.GetTournament(request)).report)
