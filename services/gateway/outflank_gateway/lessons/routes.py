"""Drills and insights. Nobody else can see a player's."""

import math
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.archive.v1 import training_pb2 as pb
from outflank.room.v1.room_pb2 import USE_PRACTICE, USE_PUZZLE
from outflank_contracts import squares
from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Address, Caller
from outflank_gateway.fair_play import Allowed, censored
from outflank_gateway.lessons import schema
from outflank_gateway.lessons.views import drill_view, insights_view, summary_view
from outflank_gateway.limits.tallies import Quota
from outflank_gateway.lines import replay
from outflank_gateway.wire.enums import COLOUR

router = APIRouter(prefix="/me", tags=["learning"])

PAGE = 24
# In one window. Each reads many games.
SURVEYS_OF_PLAYER = Quota("surveys", 30, "requests for drills and insights")

DrillId = Annotated[str, Path(max_length=32, pattern=r"^[a-z0-9-]+$")]


async def _count(player: Caller, address: Address, backend: Backend) -> None:
    if address:
        backend.tallies.spend((SURVEYS_OF_PLAYER, player.id))


@router.get("/insights", dependencies=[Depends(_count)])
async def get_insights(player: Caller, backend: Backend) -> schema.Insights:
    """Where you lose discs."""
    request = pb.GetInsightsRequest(player_id=player.id)
    return insights_view(await backend.lessons.GetInsights(request))


@router.get("/drills", dependencies=[Depends(_count)])
async def list_drills(
    player: Caller, backend: Backend, page: Annotated[int, Query(ge=1, le=100_000)] = 1
) -> schema.Drills:
    """The worst mistakes in your last 20 games, once those are reviewed, and your openings."""
    request = pb.ListDrillsRequest(
        player_id=player.id, now=backend.clock.now(), skip=(page - 1) * PAGE, count=PAGE
    )
    listed = await backend.lessons.ListDrills(request)
    return schema.Drills(
        drills=[summary_view(each, request.now) for each in listed.drills],
        due=listed.due,
        total=listed.total,
        pages=math.ceil(listed.total / PAGE),
    )


@router.post("/drills")
async def add_opening_drill(
    body: schema.NewOpeningDrill, player: Caller, allowed: Allowed, backend: Backend
) -> schema.DrillSummary:
    """A line in which you are to remember one side's moves. It is safe to send again."""
    await allowed.spend(USE_PUZZLE)
    line, colour = await replay(backend, body.start, body.moves), COLOUR.value(body.colour)
    if all(each.to_move != colour for each in line.positions[:-1]):
        reason = f"{body.colour.title()} has no move in that line, so there is nothing to drill."
        raise Refused(Grounds.INVALID, "nothing_to_drill", reason)
    drill = pb.Drill(colour=colour, moves="".join(line.moves), name=line.opening)
    drill.due = backend.clock.now()
    if body.start:
        mark = "X" if COLOUR.word(line.start.to_move) == "black" else "O"
        drill.start = f"{squares.diagram(line.start.black, line.start.white)} {mark}"
    added = await backend.lessons.AddOpening(pb.AddOpeningRequest(player_id=player.id, drill=drill))
    return summary_view(added.drill, drill.due)


@router.get("/drills/{drill_id}")
async def get_drill(
    drill_id: DrillId, player: Caller, allowed: Allowed, backend: Backend
) -> schema.Drill:
    """With its answer, which is engine help."""
    request = pb.GetDrillRequest(player_id=player.id, drill_id=drill_id)
    drill = (await backend.lessons.GetDrill(request)).drill
    line = await replay(backend, drill.start, squares.split(drill.moves))
    barred = await allowed.spend(USE_PRACTICE, line=line.positions)
    if drill.HasField("mistake"):
        mistake, review = drill.mistake, Review(moves=[drill.mistake.review])
        shown = await censored(backend, line.position, [mistake.played], review, barred)
        mistake.review.CopyFrom(shown.moves[0])
    return drill_view(drill, backend.clock.now())


@router.post("/drills/{drill_id}/answers")
async def answer_drill(
    drill_id: DrillId, body: schema.DrillAnswer, player: Caller, allowed: Allowed, backend: Backend
) -> schema.DrillSummary:
    """Says how it went, which sets when it is due again."""
    await allowed.spend(USE_PUZZLE)
    request = pb.AnswerDrillRequest(
        player_id=player.id,
        drill_id=drill_id,
        right=body.right,
        answers=body.answers,
        now=backend.clock.now(),
    )
    return summary_view((await backend.lessons.AnswerDrill(request)).drill, request.now)


@router.delete("/drills/{drill_id}", status_code=204)
async def drop_drill(drill_id: DrillId, player: Caller, allowed: Allowed, backend: Backend) -> None:
    """It also succeeds if you have no such drill."""
    await allowed.spend(USE_PUZZLE)
    await backend.lessons.DropDrill(pb.DropDrillRequest(player_id=player.id, drill_id=drill_id))
