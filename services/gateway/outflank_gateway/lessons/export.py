"""All of a player's drills, for the export of their data."""

from pydantic import RootModel

from outflank.archive.v1.training_pb2 import ListDrillsRequest
from outflank_gateway.backend import Services
from outflank_gateway.lessons.schema import DrillSummary
from outflank_gateway.lessons.views import summary_view

AT_ONCE = 1000
AllDrills = RootModel[list[DrillSummary]]


async def all_of(backend: Services, player_id: str) -> AllDrills:
    request = ListDrillsRequest(player_id=player_id, now=backend.clock.now(), count=AT_ONCE)
    drills: list[DrillSummary] = []
    while len(drills) == request.skip:
        listed = await backend.lessons.ListDrills(request)
        drills += (summary_view(each, request.now) for each in listed.drills)
        request.skip += AT_ONCE
    return AllDrills(drills)
