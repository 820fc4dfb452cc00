"""Identity and progress."""

from fastapi import APIRouter, Request, Response

from outflank.profile.v1.profile_pb2 import CreateGuestRequest, GetProfileRequest
from outflank_gateway import callers
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Caller
from outflank_gateway.schema import views
from outflank_gateway.translate.enums import ACHIEVEMENT
from outflank_runtime.refusal import Grounds, Refused

router = APIRouter(tags=["players"])


@router.post("/guests")
async def create_guest(request: Request, response: Response, backend: Backend) -> views.Guest:
    """Become a new guest."""
    guest = await backend.profiles.CreateGuest(CreateGuestRequest())
    callers.remember(request, response, backend, guest.token)
    player = views.Player(id=guest.player.id, name=guest.player.name)
    return views.Guest(token=guest.token, player=player)


@router.post("/session")
async def open_session(request: Request, response: Response, backend: Backend) -> views.Me:
    """For browsers: carry on as the cookie's player, or else as a new guest."""
    token = request.cookies.get(callers.COOKIE, "")
    try:
        player = await backend.identities.player(token)
    except Refused as refusal:
        if refusal.grounds is not Grounds.UNKNOWN_PLAYER:
            raise
        guest = await backend.profiles.CreateGuest(CreateGuestRequest())
        player, token = guest.player, guest.token
    callers.remember(request, response, backend, token)
    return await get_me(player, backend)


@router.get("/me")
async def get_me(player: Caller, backend: Backend) -> views.Me:
    profile = await backend.profiles.GetProfile(GetProfileRequest(player_id=player.id))
    return views.Me(
        id=profile.player.id,
        name=profile.player.name,
        guest=profile.player.guest,
        games_played=profile.progress.games_played,
        achievements=[ACHIEVEMENT.word(each) for each in profile.progress.achievements],
    )
