"""The queues that pair strangers, and the house bot for when there are none."""

from typing import Annotated

from fastapi import APIRouter, Body

from outflank.profile.v1.profile_pb2 import GetProfileRequest
from outflank.room.v1 import room_pb2 as pb
from outflank.room.v1.state_pb2 import MODE_COMPUTER, Computer, Settings
from outflank_contracts.pools import POOLS, TURN, Pool
from outflank_contracts.refusal import Refused
from outflank_contracts.terms import message_of
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Address, Caller
from outflank_gateway.limits.shedding import NEW_GAME
from outflank_gateway.queues import asking, schema
from outflank_gateway.queues.views import queue_view
from outflank_gateway.rooms.schema import Room

router = APIRouter(tags=["pairing"])


@router.get("/pools")
async def list_pools(backend: Backend) -> schema.Pools:
    """Who is online and waiting, as of up to a second ago."""
    return await backend.crowd.read()


@router.post("/queue")
async def seek(
    wish: Annotated[schema.Wish, Body(default_factory=schema.Wish)],
    player: Caller,
    backend: Backend,
) -> schema.Queue:
    """Join a queue. Ask again every second: five seconds of silence give up your place.

    A place in `correspondence` is kept for a week without asking, beside any other.
    """
    status = await asking.seek(backend, player, wish.pool, wish.rated)
    return queue_view(status, backend.clock.now())


@router.get("/queue")
async def get_place(player: Caller, backend: Backend, pool: Pool = TURN) -> schema.Queue:
    """Your place for `correspondence`, or with any other pool for a live game. It joins nothing."""
    request = pb.SeekInPoolRequest(seek=pb.SeekRequest(player=player), pool=pool, only_look=True)
    return queue_view((await backend.rooms.SeekInPool(request)).status, backend.clock.now())


@router.delete("/queue")
async def stop_seeking(player: Caller, backend: Backend, pool: Pool | None = None) -> schema.Queue:
    """Gives up both kinds of place, unless a pool is named. It may be too late: then see `room`."""
    leaving = pb.SeekRequest(player=player, cancel=True, everywhere=pool is None)
    if pool is None:
        status = await backend.rooms.Seek(leaving)
    else:
        request = pb.SeekInPoolRequest(seek=leaving, pool=pool)
        status = (await backend.rooms.SeekInPool(request)).status
    return queue_view(status, backend.clock.now())


@router.post("/queue/bot", dependencies=[NEW_GAME])
async def play_house_bot(
    body: Annotated[schema.HouseGame, Body(default_factory=schema.HouseGame)],
    player: Caller,
    address: Address,
    backend: Backend,
) -> Room:
    """Leaves the queue for an unrated game against the computer, at about your strength.

    It has the pool's clock and opening. If a person was found just then, it is that game.
    """
    left = await backend.rooms.Seek(pb.SeekRequest(player=player, cancel=True))
    if left.HasField("room"):
        return backend.show(left.room)
    profile = await backend.profiles.GetProfile(GetProfileRequest(player_id=player.id))
    level = next((each.match for each in profile.pools if each.pool == body.pool), None)
    if level is None:
        raise Refused.unavailable()  # the last release's replica answered
    terms = message_of(POOLS[body.pool])
    request = pb.CreateRoomRequest(
        host=player,
        address=address,
        mode=MODE_COMPUTER,
        computer=Computer(level=level, house=True),
        settings=Settings(clock=terms.clock, opening=terms.given),
    )
    return backend.show((await backend.rooms.CreateRoom(request)).room)
