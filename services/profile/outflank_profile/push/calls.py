"""Passes each of room's calls on to the browsers in which its player has subscribed."""

import asyncio
import hashlib
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from outflank.player.v1 import notice_pb2 as pb
from outflank.profile.v1.push_pb2 import Subscription
from outflank_contracts.refusal import Refused
from outflank_profile.push import protocol, subscriptions
from outflank_profile.push.subscriptions import PushHosts
from outflank_profile.records import Records
from outflank_profile.store import Stores
from outflank_runtime.nats.consumer import Delivery
from outflank_runtime.process.logs import log

AT_ONCE = 16
RETRY_SECONDS = 2
_GONE = (404, 410)
_OCCASIONS = {
    pb.OCCASION_YOUR_TURN: "your_turn",
    pb.OCCASION_REMINDER: "reminder",
    pb.OCCASION_GAME_OVER: "game_over",
    pb.OCCASION_CHALLENGE: "challenge",
}


class Calls:
    def __init__(
        self, stores: Stores, records: Records, hosts: PushHosts, contact: str | None
    ) -> None:
        self._stores = stores
        self._records = records
        self._hosts = hosts
        self._contact = contact
        # Its own, so that a slow push service holds up nothing else.
        self._threads = ThreadPoolExecutor(AT_ONCE, "push")

    async def pass_on(self, delivery: Delivery) -> None:
        call = pb.Call.FromString(delivery.payload)
        players = await self._stores.players.load_all([call.player_id, call.other_id])
        if call.player_id not in players or call.occasion not in _OCCASIONS:
            return
        name = players[call.other_id].name if call.other_id in players else None
        await asyncio.gather(
            *(
                self._send(call.player_id, each, _message(call, name, each.language))
                for each in subscriptions.all_of(players[call.player_id])
            )
        )

    async def _send(self, player_id: str, to: Subscription, message: protocol.Message) -> None:
        if (origin := self._hosts.origin_of(to.endpoint)) is None:
            return  # the operator has since taken its host off the list
        status = await self._try(to, message)
        if status is None or status >= 500:
            await asyncio.sleep(RETRY_SECONDS)
            status = await self._try(to, message)
        if status in _GONE:
            with suppress(Refused):  # the player has just been deleted
                await self._records.change(
                    player_id, lambda it, _: subscriptions.drop(it, to.endpoint)
                )
        elif status is None or status >= 300:
            # The rest of an endpoint is a secret.
            log.warning("a notification was not taken", service=origin, status=status)

    async def _try(self, to: Subscription, message: protocol.Message) -> int | None:
        key = await self._stores.push_key.get()
        return await asyncio.get_running_loop().run_in_executor(
            self._threads, protocol.send, to, message, key, self._contact
        )


def _message(call: pb.Call, name: str | None, language: str) -> protocol.Message:
    path = f"/{'c' if call.occasion == pb.OCCASION_CHALLENGE else 'r'}/{call.subject_id}"
    body = {"occasion": _OCCASIONS[call.occasion], "path": path, "name": name, "language": language}
    # The push service can read a topic, and a room's id is its key.
    topic = hashlib.sha256(f"{call.player_id}{path}".encode()).hexdigest()[:32]
    return protocol.Message(json.dumps(body), topic)
