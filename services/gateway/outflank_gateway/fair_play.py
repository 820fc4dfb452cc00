"""Asks the room service, which knows who is playing, before the engine works for a caller."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from fastapi import Depends

from outflank.ai_worker.v1.ai_worker_pb2 import CensorRequest
from outflank.ai_worker.v1.review_pb2 import Review
from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.room_pb2 import USE_PUZZLE, Use, UseEngineRequest
from outflank.rules.v1.records_pb2 import ReplayResponse
from outflank.rules.v1.rules_pb2 import Position
from outflank_gateway.backend import Backend, Services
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


async def shown_to(
    reader: Player, game: ReplayResponse, review: Review, backend: Services
) -> Review:
    """A stored review helps with a running game as much as a new one would."""
    # The last release goes by the use alone, and allows a puzzle.
    request = UseEngineRequest(player=reader, use=USE_PUZZLE, line=game.positions, is_stored=True)
    barred = (await backend.rooms.UseEngine(request)).barred
    return await censored(backend, game.start, game.moves, review, barred)


async def censored(
    backend: Services,
    start: Position,
    moves: Sequence[str],
    review: Review,
    barred: Sequence[Position],
) -> Review:
    """The review is of the last of the moves."""
    if not barred:
        return review
    request = CensorRequest(start=start, moves=moves, review=review, barred=barred)
    return (await backend.engine.Censor(request)).review
