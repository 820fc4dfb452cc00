"""Finding, following and blocking players."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from outflank.profile.v1.profile_pb2 import FindPlayersRequest
from outflank.room.v1 import social_pb2 as pb
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Caller
from outflank_gateway.friends import schema
from outflank_gateway.players import lookup
from outflank_gateway.wire.enums import CHALLENGERS
from outflank_gateway.wire.shapes import Person
from outflank_gateway.wire.views import person

router = APIRouter(tags=["friends"])

PlayerId = Annotated[str, Path(max_length=64)]


@router.get("/players")
async def find_players(
    name: Annotated[str, Query(min_length=1, max_length=100)], backend: Backend
) -> schema.Found:
    """The accounts whose names begin like this, in any case or width."""
    found = await backend.profiles.FindPlayers(FindPlayersRequest(name=name))
    return schema.Found(players=[Person(**person(each)) for each in found.players])


@router.get("/me/friends")
async def get_circle(player: Caller, backend: Backend) -> schema.Circle:
    circle = await backend.social.GetCircle(pb.GetCircleRequest(player_id=player.id))
    followed = [each.player_id for each in circle.following]
    known = await lookup.players(backend, [*followed, *circle.followers, *circle.blocked])
    return schema.Circle(
        following=[
            schema.Followed(
                **person(known[each.player_id]),
                friend=each.friend,
                online=each.online,
                room=each.room_id or None,
            )
            for each in circle.following
        ],
        followers=[Person(**person(known[each])) for each in circle.followers if known[each].name],
        blocked=[Person(**person(known[each])) for each in circle.blocked],
        challengers=CHALLENGERS.word_or_unknown(circle.challengers),
    )


@router.patch("/me/friends")
async def choose_challengers(
    body: schema.WhoMayChallenge, player: Caller, backend: Backend
) -> schema.Circle:
    who = CHALLENGERS.value(body.challengers)
    await backend.social.SetChallengers(
        pb.SetChallengersRequest(player_id=player.id, challengers=who)
    )
    return await get_circle(player, backend)


def _add_tie(word: str, tie: pb.Tie.ValueType, description: str) -> None:
    async def make(player_id: PlayerId, player: Caller, backend: Backend) -> schema.Done:
        await lookup.one_player(backend, player_id)
        await backend.social.SetTie(
            pb.SetTieRequest(player_id=player.id, other_id=player_id, tie=tie)
        )
        return schema.Done()

    async def end(player_id: PlayerId, player: Caller, backend: Backend) -> schema.Done:
        await backend.social.SetTie(
            pb.SetTieRequest(player_id=player.id, other_id=player_id, tie=tie, undo=True)
        )
        return schema.Done()

    path = f"/players/{{player_id}}/{word}"
    router.add_api_route(path, make, methods=["POST"], name=word, description=description)
    router.add_api_route(path, end, methods=["DELETE"], name=f"un{word}")


_add_tie("follow", pb.TIE_FOLLOW, "Two who follow each other are friends. It ends a block.")
_add_tie(
    "block",
    pb.TIE_BLOCK,
    "They can't challenge you, join your room or be paired with you, and are not told.",
)
