"""What moderation asks of the tournament service."""

from collections.abc import Awaitable

from grpc.aio import AioRpcError

from outflank.moderation.v1.state_pb2 import Act
from outflank.tournament.v1 import tournament_pb2 as pb
from outflank.tournament.v1.state_pb2 import NAMING_ALONE, Summary
from outflank.tournament.v1.tournament_pb2_grpc import DirectingServiceStub, TournamentServiceStub
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.rpc.refusals import refusal_in

_LEAST = pb.Window(count=1, last_rounds=1, last_acts=0)


class Events:
    def __init__(self, reading: TournamentServiceStub, directing: DirectingServiceStub) -> None:
        self._reading = reading
        self._directing = directing

    async def of_a_player(self, tournament_id: str) -> Summary:
        summary = (await self._report(tournament_id)).summary
        if not summary.director:
            raise Refused(Grounds.CONFLICT, "sites_own", "That tournament is the site's own.")
        return summary

    async def name_now(self, act: Act) -> str:
        """Of the tournament or the entrant that it renames."""
        report = await self._report(act.tournament_id, act.entrant)
        if not act.entrant:
            return report.summary.rules.name
        entrant = report.entrants[act.entrant].entrant
        if entrant.naming != NAMING_ALONE:
            reason = "That entrant is a player on the site. Rename or mute the player."
            raise Refused(Grounds.NOT_FOUND, "no_such_entrant", reason)
        return entrant.name

    async def rename(self, act: Act) -> bool:
        """False if the tournament is gone, or another entrant has the name."""
        request = pb.RetitleRequest(
            tournament_id=act.tournament_id, entrant=act.entrant, name=act.name, act_id=act.id
        )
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

    async def _report(self, tournament_id: str, entrant: int = 0) -> pb.Report:
        request = pb.GetTournamentRequest(tournament_id=tournament_id, window=_LEAST)
        request.window.entrant = entrant
        try:
            return (await self._reading.GetTournament(request)).report
        except AioRpcError as error:
            raise refusal_in(error) from None


async def _is_granted(call: Awaitable[object]) -> bool:
    try:
        await call
    except AioRpcError as error:
        if refusal_in(error).grounds is Grounds.UNAVAILABLE:
            raise
        return False
    return True
