"""Asks the room service, which knows who is playing, before the engine works for a caller."""

from typing import Annotated

from fastapi import Depends

from outflank.room.v1.room_pb2 import Use, UseEngineRequest
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Address, Caller


class Allowance:
    def __init__(self, player: Caller, address: str, backend: Backend) -> None:
        self._request = UseEngineRequest(player=player, address=address)
        self._rooms = backend.rooms

    async def spend(self, use: Use.ValueType, give_up_rewards: bool = False) -> None:
        self._request.use, self._request.give_up_rewards = use, give_up_rewards
        await self._rooms.UseEngine(self._request)


async def _allowance(player: Caller, address: Address, backend: Backend) -> Allowance:
    return Allowance(player, address, backend)


Allowed = Annotated[Allowance, Depends(_allowance)]
