"""A player's circle: whom they follow and block, and what they may see of their friends."""

from outflank.room.v1 import social_pb2 as pb
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.pairing.seeking import Seeking
from outflank_room.social.challenges import Challenges
from outflank_room.store.directory import Directory
from outflank_room.store.online import Online
from outflank_room.store.ties import Ties


class Circles:
    def __init__(
        self,
        ties: Ties,
        online: Online,
        directory: Directory,
        seeking: Seeking,
        challenges: Challenges,
    ) -> None:
        self._ties = ties
        self._online = online
        self._directory = directory
        self._seeking = seeking
        self._challenges = challenges

    async def set_tie(self, request: pb.SetTieRequest) -> None:
        own, other = request.player_id, request.other_id
        if own == other:
            raise Refused(Grounds.INVALID, "own_tie", "You can't follow or block yourself.")
        if request.undo:
            await self._ties.end(own, other, request.tie)
        elif request.tie == pb.TIE_FOLLOW:
            await self._ties.follow(own, other)
        else:
            await self._ties.block(own, other)
            await self._challenges.end_all(own, only_with=other)
        await self._seeking.update_blocks(own)

    async def of(self, player_id: str) -> pb.GetCircleResponse:
        following = await self._ties.all_of(player_id, pb.TIE_FOLLOW)
        blocked = await self._ties.all_of(player_id, pb.TIE_BLOCK)
        tied = {*following, *blocked}
        others = [each for each in await self._ties.latest_followers(player_id) if each not in tied]
        followers = await self._ties.followers_among(player_id, following + others)
        online = await self._online.among([each for each in following if each in followers])
        circle = pb.GetCircleResponse(
            blocked=blocked,
            challengers=await self._ties.challengers(player_id),
            followers=[each for each in others if each in followers],
        )
        for each in following:
            games = await self._directory.live_games(each) if each in online else []
            circle.following.add(
                player_id=each,
                friend=each in followers,
                online=each in online,
                room_id=games[0].id if games else "",
            )
        return circle
