"""What moderation asks of the tournament service."""

from collections.abc import Awaitable

from grpc.aio import AioRpcError

from outflank.moderation.v1.state_pb2 import Act
from outflank.tournament.v1 import tournament_pb2 as pb
from outflank.tournament.v1.state_pb2 import Summary
from outflank.tournament.v1.tournament_pb2_grpc import DirectingServiceStub, TournamentServiceStub
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.rpc.refusals import refusal_in

_LEAST = pb.Window(count=1, last_rounds=1, last_acts=0)


class Events:
    def __init__(self, reading: TournamentServiceStub, directing: DirectingServiceStub) -> None:
        self._reading = reading
        self._directing = directing

    async def of_a_player(self, tournament_id: str) -> Summary:
        request = pb.GetTournamentRequest(tournament_id=tournament_id, window=_LEAST)
        try:
            summary = (await self._reading.GetTournament(request)).report.summary
        except AioRpcError as error:
            raise refusal_in(error) from None
        if not summary.director:
            raise Refused(Grounds.CONFLICT, "sites_own", "That tournament is the site's own.")
        return summary

    async def rename(self, act: Act) -> bool:
        """False if the tournament is gone."""
        request = pb.RetitleRequest(tournament_id=act.tournament_id, name=act.name, act_id=act.id)
        return await _is_granted(self._directing.Retitle(request))

    async def withdraw(self, act: Act) -> None:
        own = pb.ListTournamentsRequest(player_id=act.player_id)
        for each in (await self._reading.ListTournaments(own)).tournaments:
            order = pb.OrderRequest(
                tournament_id=each.summary.id,
                command_id=act.id,
                window=_LEAST,
                withdraw=pb.Withdraw(),
            )
            order.player.id = act.player_id
            await _is_granted(self._directing.Order(order))


async def _is_granted(call: Awaitable[object]) -> bool:
    try:
        await call
    except AioRpcError as error:
        if refusal_in(error).grounds is Grounds.UNAVAILABLE:
            raise
        return False
    return True
