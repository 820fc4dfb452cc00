"""Becoming somebody: as a guest, by signing up, or by signing in."""

from typing import Annotated

from fastapi import APIRouter, Body, Request

from outflank.profile.v1 import account_pb2 as pb
from outflank.profile.v1.profile_pb2 import GetProfileRequest
from outflank_gateway import callers
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Address, Cookie, Token
from outflank_gateway.schema import accounts, progress
from outflank_gateway.translate.players import me_view, player_view
from outflank_runtime.refusal import Grounds, Refused

router = APIRouter(tags=["sessions"])


@router.post("/guests")
async def create_guest(cookie: Cookie, address: Address, backend: Backend) -> accounts.SignedIn:
    """Become a new guest."""
    guest = await backend.accounts.CreateGuest(pb.CreateGuestRequest(address=address))
    cookie.keep(guest.token)
    return accounts.SignedIn(token=guest.token, player=player_view(guest.player))


@router.post("/session")
async def open_session(
    request: Request, cookie: Cookie, address: Address, backend: Backend
) -> progress.Me:
    """For browsers: carry on as the cookie's player, or else as a new guest."""
    token = request.cookies.get(callers.COOKIE, "")
    try:
        player_id = (await backend.identities.player(token)).id
        cookie.keep(token)
    except Refused as refusal:
        if refusal.grounds is not Grounds.UNKNOWN_PLAYER:
            raise
        player_id = (await create_guest(cookie, address, backend)).player.id
    return me_view(await backend.profiles.GetProfile(GetProfileRequest(player_id=player_id)))


@router.post("/sign-up")
async def sign_up(
    body: accounts.Credentials, token: Token, address: Address, backend: Backend
) -> accounts.SignedUp:
    """Turn the calling guest into an account. Their id, token, seats and progress stay theirs."""
    request = pb.SignUpRequest(token=token, name=body.name, password=body.password, address=address)
    made = await backend.accounts.SignUp(request)
    return accounts.SignedUp(player=player_view(made.player), recovery_code=made.recovery_code)


@router.post("/sign-in")
async def sign_in(
    body: accounts.Credentials, cookie: Cookie, address: Address, backend: Backend
) -> accounts.SignedIn:
    request = pb.SignInRequest(name=body.name, password=body.password, address=address)
    session = await backend.accounts.SignIn(request)
    cookie.keep(session.token)
    return accounts.SignedIn(token=session.token, player=player_view(session.player))


@router.post("/sign-out", status_code=204)
async def sign_out(
    body: Annotated[accounts.SignOut, Body(default_factory=accounts.SignOut)],
    token: Token,
    cookie: Cookie,
    backend: Backend,
) -> None:
    """Revoke this token, or every session. Their sockets close."""
    await backend.accounts.SignOut(pb.SignOutRequest(token=token, everywhere=body.everywhere))
    cookie.forget()


@router.post("/recover")
async def recover(
    body: accounts.Recovery, cookie: Cookie, address: Address, backend: Backend
) -> accounts.Recovered:
    """Set a new password with the recovery code. Every earlier token is revoked."""
    done = await backend.accounts.Recover(pb.RecoverRequest(**body.model_dump(), address=address))
    cookie.keep(done.token)
    return accounts.Recovered(
        token=done.token, player=player_view(done.player), recovery_code=done.recovery_code
    )
