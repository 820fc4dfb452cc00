"""gRPC in, gRPC out."""

from outflank.room.v1 import social_pb2 as pb
from outflank.room.v1.social_pb2_grpc import SocialServiceServicer
from outflank_room.social.bots import Bots
from outflank_room.social.challenges import Challenges
from outflank_room.social.circles import Circles
from outflank_room.store.ties import Ties
from outflank_runtime.rpc.calls import Context


class SocialApi(SocialServiceServicer):
    def __init__(self, challenges: Challenges, circles: Circles, ties: Ties, bots: Bots) -> None:
        self._challenges = challenges
        self._circles = circles
        self._ties = ties
        self._bots = bots

    async def CreateChallenge(
        self, request: pb.CreateChallengeRequest, context: Context
    ) -> pb.CreateChallengeResponse:
        return pb.CreateChallengeResponse(challenge=await self._challenges.create(request))

    async def GetChallenge(
        self, request: pb.GetChallengeRequest, context: Context
    ) -> pb.GetChallengeResponse:
        challenge = await self._challenges.get(request.challenge_id, request.viewer_id)
        return pb.GetChallengeResponse(challenge=challenge)

    async def ListChallenges(
        self, request: pb.ListChallengesRequest, context: Context
    ) -> pb.ListChallengesResponse:
        return pb.ListChallengesResponse(challenges=await self._challenges.of(request.player_id))

    async def AcceptChallenge(
        self, request: pb.AcceptChallengeRequest, context: Context
    ) -> pb.AcceptChallengeResponse:
        room = await self._challenges.accept(request.challenge_id, request.maker, request.taker)
        return pb.AcceptChallengeResponse(room=room)

    async def DeclineChallenge(
        self, request: pb.DeclineChallengeRequest, context: Context
    ) -> pb.DeclineChallengeResponse:
        challenge = await self._challenges.decline(request.challenge_id, request.player_id)
        return pb.DeclineChallengeResponse(challenge=challenge)

    async def WithdrawChallenge(
        self, request: pb.WithdrawChallengeRequest, context: Context
    ) -> pb.WithdrawChallengeResponse:
        challenge = await self._challenges.withdraw(request.challenge_id, request.player_id)
        return pb.WithdrawChallengeResponse(challenge=challenge)

    async def LeaveChallenge(
        self, request: pb.LeaveChallengeRequest, context: Context
    ) -> pb.LeaveChallengeResponse:
        await self._challenges.leave(request.challenge_id, request.player_id)
        return pb.LeaveChallengeResponse()

    async def SetTie(self, request: pb.SetTieRequest, context: Context) -> pb.SetTieResponse:
        await self._circles.set_tie(request)
        return pb.SetTieResponse()

    async def SetChallengers(
        self, request: pb.SetChallengersRequest, context: Context
    ) -> pb.SetChallengersResponse:
        await self._ties.set_challengers(request.player_id, request.challengers)
        return pb.SetChallengersResponse()

    async def GetCircle(
        self, request: pb.GetCircleRequest, context: Context
    ) -> pb.GetCircleResponse:
        return await self._circles.of(request.player_id)

    async def ListBots(self, request: pb.ListBotsRequest, context: Context) -> pb.ListBotsResponse:
        return pb.ListBotsResponse(bots=await self._bots.listed())
