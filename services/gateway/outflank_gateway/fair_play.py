"""Asks the room service, which knows who is playing, before the engine works for a caller."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from fastapi import Depends

from outflank.room.v1.room_pb2 import Use, UseEngineRequest
from outflank.rules.v1.rules_pb2 import Position
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Address, Caller


class Allowance:
    def __init__(self, player: Caller, address: str, backend: Backend) -> None:
        self._request = UseEngineRequest(player=player, address=address)
        self._backend = backend

    async def spend(
        self, use: Use.ValueType, give_up_rewards: bool = False, line: Iterable[Position] = ()
    ) -> Sequence[Position]:
        """The positions from which no line may be shown to them."""
        request = UseEngineRequest(use=use, give_up_rewards=give_up_rewards, line=line)
        request.MergeFrom(self._request)
        return (await self._backend.rooms.UseEngine(request)).barred


async def _allowance(player: Caller, address: Address, backend: Backend) -> Allowance:
    return Allowance(player, address, backend)


Allowed = Annotated[Allowance, Depends(_allowance)]
