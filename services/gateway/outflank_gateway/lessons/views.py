"""Drills and insights, from the archive to the public."""

from collections.abc import Iterable

from outflank.archive.v1 import training_pb2 as pb
from outflank_contracts import squares
from outflank_gateway.analysis.views import explanation_view, values_view
from outflank_gateway.lessons import schema
from outflank_gateway.wire.enums import COLOUR

# A move this near the best is right too, unless it changes a solved result.
NEAR_DISCS = 2


def summary_view(drill: pb.Drill, now: int) -> schema.DrillSummary:
    return schema.DrillSummary(
        id=drill.id,
        kind="mistake" if drill.HasField("mistake") else "opening",
        colour=COLOUR.word(drill.colour),
        start=drill.start or None,
        moves=squares.split(drill.moves),
        name=drill.name or None,
        game=drill.mistake.game_id or None,
        due=drill.due if drill.answers else None,
        due_in=max(0, drill.due - now) if drill.answers else None,
        answers=drill.answers,
    )


def drill_view(drill: pb.Drill, now: int) -> schema.Drill:
    mistake = _mistake(drill.mistake) if drill.HasField("mistake") else None
    return schema.Drill(**dict(summary_view(drill, now)), mistake=mistake)


def _mistake(mistake: pb.Mistake) -> schema.DrilledMistake:
    values = values_view(mistake.review)
    best = values[0].score
    least = best - NEAR_DISCS
    if mistake.review.exact and best >= 0:
        least = max(least, min(best, 1))
    return schema.DrilledMistake(
        played=mistake.played,
        good=[each.square for each in values if each.score >= least],
        values=values,
        explanation=explanation_view(mistake.review.explanation),
    )


def insights_view(found: pb.GetInsightsResponse) -> schema.Insights:
    return schema.Insights(
        games=_losses(found.games),
        phases=_losses(found.phases),
        openings=_losses(found.openings),
        themes=_losses(found.themes),
        times=_losses(found.times),
        unreviewed=found.unreviewed[:],
    )


def _losses(some: Iterable[pb.Losses]) -> list[schema.Losses]:
    shown = [schema.Losses.model_validate(each, from_attributes=True) for each in some]
    return [each.model_copy(update={"discs": round(each.discs, 1)}) for each in shown]
