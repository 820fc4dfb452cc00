"""From players' ids to who they are now."""

from collections.abc import Iterable

from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1.profile_pb2 import GetPlayersRequest
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.backend import Services


async def players(backend: Services, ids: Iterable[str], pool: str = "") -> dict[str, Player]:
    """With their ratings in the pool. Whoever is deleted or banned has no name."""
    found = {each: Player(id=each) for each in ids}
    if found:
        answer = await backend.profiles.GetPlayers(GetPlayersRequest(player_ids=found, pool=pool))
        found.update((each.id, each) for each in answer.players)
    return found


async def one_player(backend: Services, player_id: str, pool: str = "") -> Player:
    player = (await players(backend, [player_id], pool))[player_id]
    if not player.name:
        raise Refused(Grounds.NOT_FOUND, "no_such_player", "There is no such player.")
    return player
