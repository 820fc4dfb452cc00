"""Challenges, from the room service to the public."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1 import social_pb2 as pb
from outflank_contracts import pools
from outflank_contracts.terms import terms_in
from outflank_gateway.backend import Services
from outflank_gateway.challenges import schema
from outflank_gateway.players import lookup
from outflank_gateway.wire.enums import CHALLENGE_STATE, COLOUR
from outflank_gateway.wire.terms import opening_view
from outflank_gateway.wire.views import person, rating_view, terms_view


def pool_of(challenge: pb.Challenge) -> str:
    return pools.nearest(terms_in(challenge.terms))


async def challenge_views(
    backend: Services, challenges: Sequence[pb.Challenge]
) -> list[schema.Challenge]:
    named: dict[str, set[str]] = defaultdict(set)
    for each in challenges:
        named[pool_of(each)].update(filter(None, (each.maker_id, each.taker_id)))
    players = {pool: await lookup.players(backend, ids, pool) for pool, ids in named.items()}
    return [_view(each, players[pool_of(each)]) for each in challenges]


async def challenge_view(backend: Services, challenge: pb.Challenge) -> schema.Challenge:
    return (await challenge_views(backend, [challenge]))[0]


def _view(challenge: pb.Challenge, players: Mapping[str, Player]) -> schema.Challenge:
    return schema.Challenge(
        id=challenge.id,
        state=CHALLENGE_STATE.word_or_unknown(challenge.state),
        challenger=_challenger(players[challenge.maker_id]),
        to=_challenger(players[challenge.taker_id]) if challenge.taker_id else None,
        terms=terms_view(challenge.terms),
        opening=opening_view(challenge.terms.given),
        colour=COLOUR.word(challenge.colour) or "random",
        made_at=challenge.made_at,
        room=challenge.room_id or None,
    )


def _challenger(player: Player) -> schema.Challenger:
    rating = rating_view(player.rating) if player.HasField("rating") else None
    return schema.Challenger(**person(player), rating=rating)
