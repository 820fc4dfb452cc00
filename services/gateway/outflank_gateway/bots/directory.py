"""The bots that are online and take challenges, with their names and ratings."""

import asyncio

from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1.profile_pb2 import GetPlayersRequest
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceStub
from outflank.room.v1 import social_pb2 as pb
from outflank.room.v1.social_pb2_grpc import SocialServiceStub
from outflank_contracts.pools import POOLS, TURN
from outflank_gateway.bots import schema
from outflank_gateway.shared_reading import SharedReading
from outflank_gateway.wire.views import person, pool_word, rating_view


class BotDirectory(SharedReading[schema.Bots]):
    def __init__(self, social: SocialServiceStub, profiles: ProfileServiceStub) -> None:
        super().__init__()
        self._social = social
        self._profiles = profiles

    async def _fetch(self) -> schema.Bots:
        online = (await self._social.ListBots(pb.ListBotsRequest())).bots
        if not online:
            return schema.Bots(bots=[])
        ids = [each.player_id for each in online]
        found = await asyncio.gather(*(self._players(ids, pool) for pool in POOLS))
        by_pool = dict(zip(POOLS, found, strict=True))
        bots = [
            _view(each, {pool: players[each.player_id] for pool, players in by_pool.items()})
            for each in online
            if all(each.player_id in players for players in found)
        ]
        return schema.Bots(bots=sorted(bots, key=lambda bot: bot.name.casefold()))

    async def _players(self, ids: list[str], pool: str) -> dict[str, Player]:
        """Without any who were deleted or banned since they were last heard from."""
        found = await self._profiles.GetPlayers(GetPlayersRequest(player_ids=ids, pool=pool))
        return {each.id: each for each in found.players if each.name}


def _view(online: pb.OnlineBot, by_pool: dict[str, Player]) -> schema.Bot:
    return schema.Bot(
        **person(by_pool[TURN]),
        ratings={
            pool_word(pool): rating_view(player.rating)
            for pool, player in by_pool.items()
            if player.rating.at
        },
        playing=online.playing,
        takes_guests=online.challengers == pb.CHALLENGERS_EVERYONE,
    )
