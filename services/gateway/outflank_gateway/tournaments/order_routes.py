"""Entering a tournament, and directing it. Each answers with the tournament, once it is stored."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Response

from outflank.tournament.v1 import tournament_pb2 as pb
from outflank_contracts import ids
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Address, Caller
from outflank_gateway.tournaments import bodies, requests, schema
from outflank_gateway.tournaments.answers import answer
from outflank_gateway.tournaments.routes import TournamentId, Window

router = APIRouter(prefix="/tournaments/{tournament_id}", tags=["tournaments"])
_SHOWN: dict[str, Any] = {"response_model": schema.Tournament}

_Plain = Annotated[bodies.Order, Body(default_factory=bodies.Order)]
_Pairings = Annotated[bodies.Pairings, Body(default_factory=bodies.Pairings)]


@dataclass(frozen=True)
class _Desk:
    request: pb.OrderRequest
    backend: Backend

    async def order(self, body: bodies.Order, **kind: Any) -> Response:
        # With an id, a call that gRPC repeats is carried out once.
        self.request.MergeFrom(pb.OrderRequest(command_id=body.command_id or ids.new_id(), **kind))
        return await answer((await self.backend.directing.Order(self.request)).report)


async def _desk(
    tournament_id: TournamentId, wanted: Window, player: Caller, address: Address, backend: Backend
) -> _Desk:
    window = requests.window(wanted, player)
    request = pb.OrderRequest(
        tournament_id=tournament_id, player=player, window=window, address=address
    )
    return _Desk(request, backend)


Desk = Annotated[_Desk, Depends(_desk)]


@router.post("/join", **_SHOWN)
async def join_tournament(
    body: Annotated[bodies.Entry, Body(default_factory=bodies.Entry)], desk: Desk
) -> Response:
    """Also to come back, or to choose another name. Its games then start, come or not."""
    return await desk.order(body, join=pb.Join(name=body.name))


@router.post("/withdraw", **_SHOWN)
async def withdraw_entrant(
    body: Annotated[bodies.Withdraw, Body(default_factory=bodies.Withdraw)], desk: Desk
) -> Response:
    """A game that has begun goes on. Whoever the director withdraws can't join again."""
    entrant = requests.number_of(body.entrant) or None
    return await desk.order(body, withdraw=pb.Withdraw(entrant=entrant))


@router.post("/entrants", **_SHOWN)
async def admit_entrant(body: bodies.Admit, desk: Desk) -> Response:
    """For the director, as are all but joining and withdrawing oneself."""
    return await desk.order(body, admit=requests.admission(body))


@router.post("/start", **_SHOWN)
async def start_tournament(body: _Plain, desk: Desk) -> Response:
    """Online, this begins the first round, and the others follow by themselves."""
    return await desk.order(body, start=pb.Start())


@router.post("/pairings", **_SHOWN)
async def draft_round(body: _Pairings, desk: Desk) -> Response:
    """Sets or draws the `next_round`, without beginning it."""
    return await desk.order(body, pair=requests.pairing(body))


@router.post("/rounds", **_SHOWN)
async def begin_round(body: _Pairings, desk: Desk) -> Response:
    """Begins the next round now, with these pairings or else those of `next_round`."""
    return await desk.order(body, begin_round=requests.pairing(body))


@router.post("/unpair", **_SHOWN)
async def take_back_round(body: _Plain, desk: Desk) -> Response:
    """On real boards, takes back a round that has no result yet."""
    return await desk.order(body, unpair=pb.Unpair())


@router.post("/results", **_SHOWN)
async def set_result(body: bodies.NewResult, desk: Desk) -> Response:
    """Until a day after the end. A running game is called off, but a rated one must end first."""
    return await desk.order(body, set_result=requests.result(body))


@router.post("/pause", **_SHOWN)
async def pause_tournament(body: _Plain, desk: Desk) -> Response:
    """Games go on, but no more begin, and an arena's time stands still."""
    return await desk.order(body, pause=pb.Pause(paused=True))


@router.post("/resume", **_SHOWN)
async def resume_tournament(body: _Plain, desk: Desk) -> Response:
    return await desk.order(body, pause=pb.Pause(paused=False))


@router.patch("", **_SHOWN)
async def change_tournament(body: bodies.Changes, desk: Desk) -> Response:
    """Only what you name is changed."""
    return await desk.order(body, amend=requests.amendment(body))


@router.post("/end", **_SHOWN)
async def end_tournament(body: _Plain, desk: Desk) -> Response:
    """Games that are still running don't count, and are called off unless they are rated."""
    return await desk.order(body, end=pb.End())
