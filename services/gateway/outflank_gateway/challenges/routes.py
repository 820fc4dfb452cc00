"""Challenges, to one player or as a link."""

from typing import Annotated

from fastapi import APIRouter, Path

from outflank.room.v1 import social_pb2 as pb
from outflank_contracts import ids
from outflank_gateway.backend import Backend
from outflank_gateway.callers import TOKEN_IS_OPTIONAL, Address, Anyone, Caller
from outflank_gateway.challenges import schema
from outflank_gateway.challenges.views import challenge_view, challenge_views, pool_of
from outflank_gateway.limits.shedding import NEW_GAME
from outflank_gateway.players import lookup
from outflank_gateway.rooms.schema import Room
from outflank_gateway.wire.enums import COLOUR
from outflank_gateway.wire.terms import chosen

router = APIRouter(tags=["challenges"])

ChallengeId = Annotated[str, Path(max_length=64)]


@router.post("/challenges", dependencies=[NEW_GAME])
async def create_challenge(
    body: schema.NewChallenge, player: Caller, address: Address, backend: Backend
) -> schema.Challenge:
    """It takes the place of any that you have open to the same player.

    For a live game it lapses when you leave: keep a socket open, or ask about it every few seconds.
    """
    request = pb.CreateChallengeRequest(
        key=body.command_id or ids.new_id(),
        maker=player,
        taker=await lookup.one_player(backend, body.to) if body.to else None,
        settings=chosen(body),
        rated=body.rated,
        colour=COLOUR.value(None if body.colour == "random" else body.colour),
        address=address,
    )
    return await challenge_view(backend, (await backend.social.CreateChallenge(request)).challenge)


@router.get("/challenges")
async def list_challenges(player: Caller, backend: Backend) -> schema.Challenges:
    listed = await backend.social.ListChallenges(pb.ListChallengesRequest(player_id=player.id))
    return schema.Challenges(challenges=await challenge_views(backend, listed.challenges))


@router.get("/challenges/{challenge_id}", openapi_extra=TOKEN_IS_OPTIONAL)
async def get_challenge(
    challenge_id: ChallengeId, player: Anyone, backend: Backend
) -> schema.Challenge:
    """Anyone with the id may look, until a day after it has ended."""
    request = pb.GetChallengeRequest(
        challenge_id=challenge_id, viewer_id=player.id if player else ""
    )
    return await challenge_view(backend, (await backend.social.GetChallenge(request)).challenge)


@router.post("/challenges/{challenge_id}/accept")
async def accept_challenge(challenge_id: ChallengeId, player: Caller, backend: Backend) -> Room:
    """The game starts at once. Accepting again gives the same room."""
    found = await backend.social.GetChallenge(pb.GetChallengeRequest(challenge_id=challenge_id))
    maker_id = found.challenge.maker_id
    both = await lookup.players(backend, (maker_id, player.id), pool_of(found.challenge))
    request = pb.AcceptChallengeRequest(
        challenge_id=challenge_id, maker=both[maker_id], taker=both[player.id]
    )
    return backend.show((await backend.social.AcceptChallenge(request)).room)


@router.post("/challenges/{challenge_id}/decline")
async def decline_challenge(
    challenge_id: ChallengeId, player: Caller, backend: Backend
) -> schema.Challenge:
    """One that has already ended stays as it is."""
    request = pb.DeclineChallengeRequest(challenge_id=challenge_id, player_id=player.id)
    return await challenge_view(backend, (await backend.social.DeclineChallenge(request)).challenge)


@router.post("/challenges/{challenge_id}/withdraw")
async def withdraw_challenge(
    challenge_id: ChallengeId, player: Caller, backend: Backend
) -> schema.Challenge:
    """If it was accepted first, the answer says so, and names the room."""
    request = pb.WithdrawChallengeRequest(challenge_id=challenge_id, player_id=player.id)
    answer = await backend.social.WithdrawChallenge(request)
    return await challenge_view(backend, answer.challenge)


@router.post("/challenges/{challenge_id}/leave", status_code=204)
async def leave_challenge(challenge_id: ChallengeId, player: Caller, backend: Backend) -> None:
    """For a page that is closing. A live challenge waits for you to ask about it again."""
    request = pb.LeaveChallengeRequest(challenge_id=challenge_id, player_id=player.id)
    await backend.social.LeaveChallenge(request)
