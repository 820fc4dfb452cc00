"""Rooms and their commands, over HTTP."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from grpc.aio import AioRpcError

from outflank.ai_worker.v1.ai_worker_pb2 import AnalyseRequest
from outflank.player.v1.player_pb2 import Player
from outflank.room.v1 import command_pb2, state_pb2
from outflank.room.v1 import room_pb2 as pb
from outflank.rules.v1.records_pb2 import Record, ReplayRequest
from outflank.rules.v1.rules_pb2 import Given
from outflank_contracts import squares
from outflank_contracts.refusal import Grounds
from outflank_gateway.backend import Backend, Services
from outflank_gateway.callers import TOKEN_IS_OPTIONAL, Address, Anyone, Caller
from outflank_gateway.fair_play import Allowance, Allowed
from outflank_gateway.limits.shedding import NEW_GAME
from outflank_gateway.metrics import COMMAND_SECONDS
from outflank_gateway.rooms import commands, schema
from outflank_gateway.rooms.requests import command, creation
from outflank_runtime.rpc.refusals import refusal_in

router = APIRouter(tags=["rooms"])


@router.post("/rooms", dependencies=[NEW_GAME])
async def create_room(
    body: commands.NewRoom, player: Caller, address: Address, allowed: Allowed, backend: Backend
) -> schema.Room:
    """Games against the computer and on one screen start at once."""
    request = creation(player, address, body)
    if body.mode == "computer" and body.opening not in (None, "xot"):
        await _count_as_hint(request.settings.opening, allowed, backend)
    return backend.show((await backend.rooms.CreateRoom(request)).room)


async def _count_as_hint(opening: Given, allowed: Allowance, backend: Services) -> None:
    """The computer's answer to a chosen position would help with any game that is in it."""
    record = Record(start=opening.start, moves=squares.split(opening.moves))
    try:
        replayed = await backend.records.Replay(ReplayRequest(record=record))
    except AioRpcError as error:
        if refusal_in(error).grounds is not Grounds.INVALID:  # that is for the room to refuse
            raise
    else:
        await allowed.spend(pb.USE_HINT, line=replayed.positions)


@router.get("/rooms", response_model=schema.Rooms)
async def list_rooms(request: Request, backend: Backend) -> Response:
    """The newest of the rooms that are open to all, as they were up to a second ago."""
    plain, packed = await backend.listing.read()
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(plain, media_type="application/json")
    headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
    return Response(packed, headers=headers, media_type="application/json")


@router.get("/me/rooms")
async def list_my_rooms(player: Caller, backend: Backend) -> schema.Rooms:
    """Your running games and open lobbies: correspondence that awaits you, then the newest.

    Past 100, lobbies are the first to be left out.
    """
    own = await backend.rooms.ListPlayerRooms(pb.ListPlayerRoomsRequest(player_id=player.id))
    return schema.Rooms(rooms=list(map(backend.show, own.rooms)))


@router.get("/rooms/{room_id}", openapi_extra=TOKEN_IS_OPTIONAL)
async def get_room(room_id: str, player: Anyone, backend: Backend) -> schema.Room:
    """Anyone with the id may look. For a player, it also shows that they are still there."""
    request = pb.GetRoomRequest(room_id=room_id, visitor=pb.Visitor(player=player))
    return backend.show((await backend.rooms.GetRoom(request)).room)


@router.post("/rooms/{room_id}/hint")
async def hint(
    room_id: str, body: commands.AskHint, player: Caller, allowed: Allowed, backend: Backend
) -> schema.Hint:
    """The best move, against the computer. The game then earns nothing."""
    await allowed.spend(pb.USE_HINT)
    asking = command_pb2.Command(hint=command_pb2.Hint(turn=body.turn))
    room = await _act(backend, room_id, player, asking)
    best = (await backend.engine.Analyse(AnalyseRequest(position=room.game.position))).values[0]
    asking.hint.given = True
    await _act(backend, room_id, player, asking)
    score = round(best.score, 1)
    return schema.Hint(turn=body.turn, square=best.square, score=score, exact=best.exact)


async def _act(
    backend: Services, room_id: str, player: Player, message: command_pb2.Command
) -> state_pb2.Room:
    request = pb.ActRequest(room_id=room_id, visitor=pb.Visitor(player=player), command=message)
    with backend.pressure.obeying(room_id, message):
        return (await backend.rooms.Act(request)).room


def _add_command(method: str, path: str, shape: type[commands.AnyCommand]) -> None:
    async def act(room_id: str, body: Any, player: Caller, backend: Backend) -> schema.Room:
        with COMMAND_SECONDS.labels(body.type).time():
            message = command(body, backend.clock.now())
            return backend.show(await _act(backend, room_id, player, message))

    # A command with nothing to say may be sent with no body.
    is_bare = not any(field.is_required() for field in shape.model_fields.values())
    act.__annotations__["body"] = Annotated[shape, Body(default_factory=shape if is_bare else None)]
    name = shape.model_fields["type"].default
    router.add_api_route(
        f"/rooms/{{room_id}}/{path}", act, methods=[method], name=name, description=shape.__doc__
    )


_add_command("POST", "join", commands.Join)
_add_command("POST", "leave", commands.Leave)
_add_command("POST", "remove", commands.Remove)
_add_command("PATCH", "settings", commands.Configure)
_add_command("POST", "start", commands.Start)
_add_command("POST", "moves", commands.Move)
_add_command("POST", "resign", commands.Resign)
_add_command("POST", "undo", commands.Undo)
_add_command("POST", "takeback", commands.AnswerTakeback)
_add_command("POST", "rematch", commands.Rematch)
_add_command("POST", "hurry", commands.Hurry)
_add_command("POST", "say", commands.Say)
