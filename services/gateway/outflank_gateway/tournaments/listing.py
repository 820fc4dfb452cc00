"""Lists of tournaments."""

import itertools

from pydantic import RootModel

from outflank.tournament.v1.tournament_pb2 import ListTournamentsRequest
from outflank.tournament.v1.tournament_pb2_grpc import TournamentServiceStub
from outflank_gateway.shared_reading import SharedReading
from outflank_gateway.tournaments import schema
from outflank_gateway.tournaments.views import listed_view

PAGE = 20


async def unfinished(tournaments: TournamentServiceStub, player_id: str = "") -> schema.Tournaments:
    """Those that are running, then those that start soonest, and then the largest."""
    found = await tournaments.ListTournaments(ListTournamentsRequest(player_id=player_id))
    shown = [listed_view(each, player_id) for each in found.tournaments]

    def place(it: schema.ListedTournament) -> tuple[bool, bool, int, int]:
        is_open = it.state == "open"
        return is_open, is_open and not it.starts_at, is_open * (it.starts_at or 0), -it.players

    return schema.Tournaments(tournaments=sorted(shown, key=place), has_more=False)


async def finished(
    tournaments: TournamentServiceStub, page: int, player_id: str = ""
) -> schema.Tournaments:
    request = ListTournamentsRequest(
        player_id=player_id, finished=True, skip=(page - 1) * PAGE, count=PAGE + 1
    )
    found = (await tournaments.ListTournaments(request)).tournaments
    shown = [listed_view(each, player_id) for each in found[:PAGE]]
    return schema.Tournaments(tournaments=shown, has_more=len(found) > PAGE)


async def all_of(
    tournaments: TournamentServiceStub, player_id: str
) -> RootModel[list[schema.ListedTournament]]:
    found = (await unfinished(tournaments, player_id)).tournaments
    for page in itertools.count(1):
        more = await finished(tournaments, page, player_id)
        found += more.tournaments
        if not more.has_more:
            break
    return RootModel[list[schema.ListedTournament]](found)


class Billboard(SharedReading[schema.Tournaments]):
    def __init__(self, tournaments: TournamentServiceStub) -> None:
        super().__init__()
        self._tournaments = tournaments

    async def _fetch(self) -> schema.Tournaments:
        return await unfinished(self._tournaments)
