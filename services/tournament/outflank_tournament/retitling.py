"""A moderator renames a tournament or one of its entrants, wherever it has got to."""

from outflank.archive.v1.tournaments_pb2 import KeepTournamentRequest
from outflank.archive.v1.tournaments_pb2_grpc import TournamentArchiveServiceStub
from outflank.tournament.v1.state_pb2 import Tournament
from outflank.tournament.v1.tournament_pb2 import RetitleRequest
from outflank_contracts.refusal import Grounds, Refused
from outflank_tournament.event import orders, reports
from outflank_tournament.finding import Finder
from outflank_tournament.store.tournaments import Tournaments


class Retitler:
    def __init__(
        self, tournaments: Tournaments, finder: Finder, archive: TournamentArchiveServiceStub
    ) -> None:
        self._tournaments = tournaments
        self._finder = finder
        self._archive = archive

    async def retitle(self, request: RetitleRequest) -> None:
        try:
            await self._tournaments.apply(request.tournament_id, request)
        except Refused as refusal:
            if refusal.grounds is not Grounds.NOT_FOUND:
                raise
            await self._in_archive(request)

    async def _in_archive(self, request: RetitleRequest) -> None:
        """It keeps only the first of each version, so this looks again to see that it took."""
        while True:
            event = Tournament()
            event.CopyFrom(await self._finder.archived(request.tournament_id))
            if not orders.retitle(event, request):
                return
            event.version += 1
            kept = KeepTournamentRequest(tournament=event, summary=reports.summary(event))
            await self._archive.KeepTournament(kept)
