"""The push service: gRPC in, gRPC out."""

import asyncio

from outflank.profile.v1 import push_pb2 as pb
from outflank.profile.v1.push_pb2_grpc import PushServiceServicer
from outflank_profile.gatekeeper import Gatekeeper
from outflank_profile.push import protocol, subscriptions
from outflank_profile.push.subscriptions import PushHosts
from outflank_profile.records import Records
from outflank_profile.store.push_key import PushKey
from outflank_runtime.rpc.calls import Context


class PushApi(PushServiceServicer):
    def __init__(self, key: PushKey, hosts: PushHosts, records: Records, gate: Gatekeeper) -> None:
        self._key = key
        self._hosts = hosts
        self._records = records
        self._gate = gate

    async def GetPush(self, request: pb.GetPushRequest, context: Context) -> pb.GetPushResponse:
        record = await self._gate.by_token(request.token)
        return pb.GetPushResponse(
            key=await asyncio.to_thread(protocol.public_key, await self._key.get()),
            subscription=subscriptions.of_session(record, request.token),
        )

    async def SetPush(self, request: pb.SetPushRequest, context: Context) -> pb.SetPushResponse:
        token, wanted = request.token, request.subscription
        player_id, change = (await self._gate.by_token(token)).id, self._records.change
        if request.HasField("subscription"):
            self._hosts.require(wanted.endpoint)
            await asyncio.to_thread(protocol.require_keys, wanted)
            await change(player_id, lambda it, _: subscriptions.subscribe(it, token, wanted))
        else:
            await change(player_id, lambda it, _: subscriptions.unsubscribe(it, token))
        return pb.SetPushResponse()
