"""Looking after one's own account. What a borrowed session must not do needs the password."""

from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Annotated, Any, get_args

from fastapi import APIRouter, Body, Path
from fastapi.responses import StreamingResponse
from pydantic import RootModel

from outflank.profile.v1 import account_pb2 as pb
from outflank.profile.v1.moderation_pb2 import GetConductRequest
from outflank.profile.v1.profile_pb2 import GetProfileRequest, ListGamesRequest, PlayedGame
from outflank_contracts.pools import TURN, Pool
from outflank_contracts.refusal import Refused
from outflank_gateway.accounts import schema
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Address, Token
from outflank_gateway.collections import export
from outflank_gateway.collections.routes import list_collections
from outflank_gateway.cookies import Jar
from outflank_gateway.friends.routes import get_circle
from outflank_gateway.games import exports
from outflank_gateway.games.views import played_view
from outflank_gateway.lessons import export as drills
from outflank_gateway.limits.tallies import Quota
from outflank_gateway.moderation.views import conduct_view
from outflank_gateway.players.routes import profile_in_pool
from outflank_gateway.players.schema import RatingPoint
from outflank_gateway.players.views import inventory_view, profile_view
from outflank_gateway.push.views import subscription_view
from outflank_gateway.puzzles.routes import get_training
from outflank_gateway.tournaments import listing

router = APIRouter(prefix="/me", tags=["account"])

EXPORTS_OF_PLAYER = Quota("exports", 3, "exports of your data")
_Ratings = RootModel[dict[str, list[RatingPoint]]]


@router.post("/password", status_code=204)
async def change_password(
    body: schema.NewPassword, token: Token, address: Address, backend: Backend
) -> None:
    """Your other sessions end."""
    proof = pb.Proof(token=token, password=body.password, address=address)
    request = pb.ChangePasswordRequest(proof=proof, new_password=body.new_password)
    await backend.accounts.ChangePassword(request)


@router.post("/recovery-code")
async def renew_recovery_code(
    body: schema.Proof, token: Token, address: Address, backend: Backend
) -> schema.RecoveryCode:
    """The old code stops working."""
    proof = pb.Proof(token=token, password=body.password, address=address)
    renewed = await backend.accounts.RenewRecoveryCode(pb.RenewRecoveryCodeRequest(proof=proof))
    return schema.RecoveryCode(recovery_code=renewed.recovery_code)


@router.get("/tokens")
async def list_tokens(token: Token, backend: Backend) -> schema.Tokens:
    """Your sessions and API tokens."""
    return await _tokens(pb.ListTokensRequest(token=token), backend)


@router.post("/tokens")
async def create_api_token(
    body: schema.NewApiToken, token: Token, address: Address, backend: Backend
) -> schema.ApiToken:
    """From then on the account is labelled as a bot, and is on no leaderboard."""
    proof = pb.Proof(token=token, password=body.password, address=address)
    made = await backend.accounts.CreateApiToken(
        pb.CreateApiTokenRequest(proof=proof, label=body.label, command_id=body.command_id or "")
    )
    return schema.ApiToken(**_info(made.info).model_dump(), token=made.token)


@router.delete("/tokens/{token_id}", status_code=204)
async def revoke_token(
    token_id: Annotated[str, Path(max_length=64)], token: Token, backend: Backend
) -> None:
    await backend.accounts.RevokeToken(pb.RevokeTokenRequest(token=token, id=token_id))


@router.get("/export", response_model=dict[str, Any])
async def export_my_data(token: Token, address: Address, backend: Backend) -> StreamingResponse:
    """All that is kept about you, as one JSON file. A banned player may have it too.

    It has `profile`, `ratings` by pool, `friends`, `tournaments`, `training`, `drills`,
    `equipment`, `tokens`, `moderation`, `games`, and `collections` with their `games`.
    """
    asking = pb.AuthenticateRequest(token=token, even_banned=True)
    player = (await backend.accounts.Authenticate(asking)).player
    if address:
        backend.tallies.spend((EXPORTS_OF_PLAYER, player.id))
    own = partial(GetProfileRequest, player_id=player.id, with_ratings=True, even_banned=True)
    found = {pool: await profile_in_pool(own(pool=pool), backend) for pool in get_args(Pool)}
    profiles = {pool: profile_view(each) for pool, each in found.items()}
    if any(each.lacks_ratings for each in profiles.values()):
        raise Refused.unavailable()
    conduct = await backend.conduct.GetConduct(GetConductRequest(token=token))
    parts = {
        "profile": profiles[TURN],
        "ratings": _Ratings({pool: each.ratings for pool, each in profiles.items()}),
        "friends": await get_circle(player, backend),
        "tournaments": await listing.all_of(backend.tournaments, player.id),
        "training": await get_training(player, backend),
        "drills": await drills.all_of(backend, player.id),
        "equipment": inventory_view(found[TURN]),
        "tokens": await _tokens(pb.ListTokensRequest(token=token, even_banned=True), backend),
        "moderation": conduct_view(conduct),
    }

    collections = (await list_collections(player, backend)).collections

    async def as_json(games: Sequence[PlayedGame]) -> str:
        return ",\n".join(played_view(each).model_dump_json() for each in games)

    played = ListGamesRequest(player_id=player.id, even_banned=True)
    history = await exports.written(backend, played, as_json, ",\n")

    async def document() -> AsyncIterator[str]:
        yield "{" + "".join(f'"{name}":{part.model_dump_json()},\n' for name, part in parts.items())
        yield '"games":[\n'
        async for games in history:
            yield games
        yield '],\n"collections":[\n'
        async for part in export.as_json(backend, player.id, collections):
            yield part
        yield "]}\n"

    headers = {"Content-Disposition": 'attachment; filename="outflank.json"'}
    return StreamingResponse(document(), headers=headers, media_type="application/json")


@router.post("/delete", status_code=204)
async def delete_me(
    body: Annotated[schema.Deletion, Body(default_factory=schema.Deletion)],
    token: Token,
    address: Address,
    jar: Jar,
    backend: Backend,
) -> None:
    """For good. Opponents keep their games, with a deleted player in your place.

    A banned player may do it too, and is refused as before until the ban ends.
    """
    proof = pb.Proof(token=token, password=body.password, address=address)
    deleted = await backend.accounts.DeletePlayer(pb.DeletePlayerRequest(proof=proof))
    if not deleted.banned:  # else their browser could go on as a new guest
        jar.forget()


async def _tokens(request: pb.ListTokensRequest, backend: Backend) -> schema.Tokens:
    listed = await backend.accounts.ListTokens(request)
    return schema.Tokens(tokens=list(map(_info, listed.tokens)))


def _info(token: pb.TokenInfo) -> schema.TokenInfo:
    return schema.TokenInfo(
        id=token.id,
        label=token.label or None,
        created_at=token.created_at,
        current=token.current,
        push=subscription_view(token.push),
    )
