"""Becoming somebody: as a guest, by signing up, or by signing in."""

from typing import Annotated

from fastapi import APIRouter, Body
from grpc.aio import AioRpcError

from outflank.profile.v1 import account_pb2 as pb
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway import callers
from outflank_gateway.accounts import schema
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Address, Token
from outflank_gateway.cookies import CheckedJar, Cookies, Jar
from outflank_gateway.players.routes import me_of
from outflank_gateway.players.schema import Me
from outflank_gateway.wire.views import player_view
from outflank_runtime.rpc.refusals import refusal_in

router = APIRouter(tags=["sessions"])


@router.post("/guests")
async def create_guest(jar: CheckedJar, address: Address, backend: Backend) -> schema.SignedIn:
    """Become a new guest."""
    guest = await backend.accounts.CreateGuest(pb.CreateGuestRequest(address=address))
    jar.keep(guest.token)
    return schema.SignedIn(token=guest.token, player=player_view(guest.player))


@router.post("/session")
async def open_session(
    body: Annotated[schema.Opening, Body(default_factory=schema.Opening)],
    jar: Jar,
    address: Address,
    backend: Backend,
) -> Me:
    """For browsers: carry on as the cookie's player, or else as a new guest.

    A token that the site doesn't know is set aside, not lost. Once it is known again its player is
    among `earlier`, and comes before a new guest. A banned player is refused, and told why.
    """
    player_id = await _resume(jar, body.player)
    if player_id is None:
        if body.new_guest == "never" or (body.new_guest == "if_no_cookie" and jar.token):
            callers.require(jar.token or None)
            raise _ended()
        player_id = (await create_guest(jar, address, backend)).player.id
    try:
        return await me_of(player_id, jar, backend)
    except AioRpcError as error:
        # Their token may have passed on the profile service's last word, but a page needs this too.
        backend.identities.note_failure(refusal_in(error))
        raise


async def _resume(jar: Cookies, wanted: str | None) -> str | None:
    """The id of the player whom the browser's cookies make it, if any."""
    player = await jar.player()
    if player and wanted in (None, player.id):
        jar.keep(jar.token)
        return player.id
    if jar.ban and not wanted:
        raise jar.ban
    if wanted or jar.token:  # someone who signed out has no token, and is nobody they were before
        for token, earlier in await jar.earlier():
            if wanted in (None, earlier.id):
                jar.swap_for(token)
                return earlier.id
    if wanted:
        raise _ended()
    return None


def _ended() -> Refused:
    return Refused(Grounds.UNKNOWN_PLAYER, "bad_token", "That token is not valid any more.")


@router.post("/sign-up")
async def sign_up(
    body: schema.Credentials, token: Token, address: Address, backend: Backend
) -> schema.SignedUp:
    """Turn the calling guest into an account. Their id, token, seats and progress stay theirs."""
    request = pb.SignUpRequest(token=token, name=body.name, password=body.password, address=address)
    made = await backend.accounts.SignUp(request)
    return schema.SignedUp(player=player_view(made.player), recovery_code=made.recovery_code)


@router.post("/sign-in")
async def sign_in(
    body: schema.Credentials, jar: CheckedJar, address: Address, backend: Backend
) -> schema.SignedIn:
    request = pb.SignInRequest(name=body.name, password=body.password, address=address)
    session = await backend.accounts.SignIn(request)
    jar.keep(session.token)
    return schema.SignedIn(token=session.token, player=player_view(session.player))


@router.post("/sign-out", status_code=204)
async def sign_out(
    body: Annotated[schema.SignOut, Body(default_factory=schema.SignOut)],
    token: Token,
    jar: Jar,
    backend: Backend,
) -> None:
    """Revoke this token, or every session. Their sockets close."""
    await backend.accounts.SignOut(pb.SignOutRequest(token=token, everywhere=body.everywhere))
    jar.forget()


@router.post("/recover")
async def recover(
    body: schema.Recovery, jar: CheckedJar, address: Address, backend: Backend
) -> schema.Recovered:
    """Set a new password with the recovery code. Every earlier token is revoked."""
    done = await backend.accounts.Recover(pb.RecoverRequest(**body.model_dump(), address=address))
    jar.keep(done.token)
    return schema.Recovered(
        token=done.token, player=player_view(done.player), recovery_code=done.recovery_code
    )
