"""Profiles, leaderboards and equipment."""

from typing import Annotated

from fastapi import APIRouter, Query

from outflank.profile.v1 import profile_pb2 as pb
from outflank.profile.v1.progress_pb2 import Equipped
from outflank_contracts.pools import TURN, Pool
from outflank_contracts.refusal import Refused
from outflank_gateway.backend import Backend, Services
from outflank_gateway.callers import TOKEN_IS_OPTIONAL, Anyone, Caller
from outflank_gateway.cookies import Cookies, Jar
from outflank_gateway.players import schema, views
from outflank_gateway.wire.enums import BOARD
from outflank_gateway.wire.shapes import Person
from outflank_gateway.wire.views import person

router = APIRouter(tags=["players"])

Page = Annotated[int, Query(ge=1, le=1_000_000)]


@router.get("/me")
async def get_me(player: Caller, jar: Jar, backend: Backend) -> schema.Me:
    return await me_of(player.id, jar, backend)


async def me_of(player_id: str, jar: Cookies, backend: Services) -> schema.Me:
    request = pb.GetProfileRequest(player_id=player_id)
    me = views.me_view(await backend.profiles.GetProfile(request))
    me.earlier = [Person(**person(each)) for _, each in await jar.earlier()]
    return me


@router.get("/me/equipment")
async def get_inventory(player: Caller, backend: Backend) -> schema.Inventory:
    request = pb.GetProfileRequest(player_id=player.id)
    return views.inventory_view(await backend.profiles.GetProfile(request))


@router.patch("/me/equipment")
async def equip(body: schema.Equip, player: Caller, backend: Backend) -> schema.Inventory:
    equipped = Equipped(**body.model_dump())
    await backend.profiles.Equip(pb.EquipRequest(player_id=player.id, equipped=equipped))
    return await get_inventory(player, backend)


@router.get("/progression")
async def get_progression(backend: Backend) -> schema.Progression:
    """The experience table, and all the equipment with what unlocks it."""
    table = await backend.profiles.GetProgression(pb.GetProgressionRequest(all_levels=True))
    return views.progression_view(table)


@router.get("/players/{player_id}")
async def get_profile(player_id: str, backend: Backend, pool: Pool = TURN) -> schema.Profile:
    request = pb.GetProfileRequest(player_id=player_id, with_ratings=True, pool=pool)
    return views.profile_view(await profile_in_pool(request, backend))


async def profile_in_pool(
    request: pb.GetProfileRequest, backend: Services
) -> pb.GetProfileResponse:
    profile = await backend.profiles.GetProfile(request)
    if request.pool != TURN and not profile.pools:
        raise Refused.unavailable()  # the last release's replica answered another question
    return profile


@router.get("/leaderboards/{board}", openapi_extra=TOKEN_IS_OPTIONAL)
async def get_leaderboard(
    board: schema.Board,
    viewer: Anyone,
    backend: Backend,
    period: schema.Period = "all",
    page: Page = 1,
) -> schema.Leaderboard:
    """`rating` is the `turn` pool's.

    The week begins on Monday, UTC. Its rating boards have those who played in their pool in it.
    """
    request = pb.GetLeaderboardRequest(
        board=BOARD.value(board),
        this_week=period == "week",
        page=page,
        viewer_id=viewer.id if viewer else "",
    )
    answer = await backend.profiles.GetLeaderboard(request)
    return views.leaderboard_view(answer, of_ratings=board.startswith("rating"))
