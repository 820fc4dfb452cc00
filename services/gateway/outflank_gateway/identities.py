"""Who a token belongs to."""

from cachetools import TTLCache
from grpc.aio import AioRpcError

from outflank.profile.v1.player_pb2 import Player
from outflank.profile.v1.profile_pb2 import AuthenticateRequest
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceStub
from outflank_runtime.refusal import Grounds, Refused


class Identities:
    """Asks the profile service every time. While that is down, games go on with its last word."""

    def __init__(self, profiles: ProfileServiceStub) -> None:
        self._profiles = profiles
        self._last_known: TTLCache[str, bytes] = TTLCache(maxsize=50_000, ttl=3600)

    async def player(self, token: str) -> Player:
        request = AuthenticateRequest(token=token)
        try:
            player = (await self._profiles.Authenticate(request, timeout=2)).player
        except AioRpcError as error:
            refusal = Refused.from_rpc(error)
            if refusal.grounds is Grounds.UNAVAILABLE and (known := self._last_known.get(token)):
                return Player.FromString(known)
            self._last_known.pop(token, None)
            raise refusal from None
        self._last_known[token] = player.SerializeToString()
        return player
