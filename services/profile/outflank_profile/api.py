"""gRPC in, gRPC out."""

from outflank.profile.v1 import profile_pb2 as pb
from outflank.profile.v1.player_pb2 import Player
from outflank.profile.v1.profile_pb2_grpc import ProfileServiceServicer
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_profile import credentials, names
from outflank_profile.store import PlayerStore
from outflank_runtime import ids
from outflank_runtime.refusal import Grounds, Refused
from outflank_runtime.rpc import Context


class ProfileApi(ProfileServiceServicer):
    def __init__(self, players: PlayerStore) -> None:
        self._players = players

    async def CreateGuest(
        self, request: pb.CreateGuestRequest, context: Context
    ) -> pb.CreateGuestResponse:
        now = await self._players.now()
        record = PlayerRecord(id=ids.new_id(), name=names.for_guest(), created_at=now)
        token = credentials.issue(record, now)
        await self._players.commit(record)
        return pb.CreateGuestResponse(player=_player(record), token=token)

    async def Authenticate(
        self, request: pb.AuthenticateRequest, context: Context
    ) -> pb.AuthenticateResponse:
        record = await self._players.load(credentials.owner(request.token))
        if record is None:
            raise credentials.unknown()
        credentials.require(record, request.token)
        return pb.AuthenticateResponse(player=_player(record))

    async def GetProfile(
        self, request: pb.GetProfileRequest, context: Context
    ) -> pb.GetProfileResponse:
        record = await self._players.load(request.player_id)
        if record is None:
            raise Refused(Grounds.NOT_FOUND, "no_such_player", "There is no such player.")
        return pb.GetProfileResponse(player=_player(record), progress=record.progress)


def _player(record: PlayerRecord) -> Player:
    return Player(id=record.id, name=record.name, guest=True, level=1, revision=record.revision)
