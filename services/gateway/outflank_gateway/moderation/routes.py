"""For moderators. The profile service checks the role on every call, so it is never stale."""

import math
from typing import Annotated

from fastapi import APIRouter, Body, Depends, Path, Query

from outflank.profile.v1 import moderation_pb2 as pb
from outflank_contracts import ids
from outflank_gateway.backend import Backend
from outflank_gateway.callers import Caller, Token
from outflank_gateway.moderation import bodies, schema, views
from outflank_gateway.wire.shapes import Person
from outflank_gateway.wire.views import person

router = APIRouter(prefix="/moderation", tags=["moderation"])

PAGE = 20


async def _asker(token: Token, _: Caller) -> pb.Asker:
    """A bad token is refused before a bad request is."""
    return pb.Asker(token=token)


Asker = Annotated[pb.Asker, Depends(_asker)]
InPath = Annotated[str, Path(max_length=64)]


@router.get("/reports")
async def list_reports(
    wanted: Annotated[bodies.ReportSearch, Query()], asker: Asker, backend: Backend
) -> schema.FiledReports:
    """Without any that are about you."""
    is_open = None if wanted.state == "all" else wanted.state == "open"
    request = pb.ReadReportsRequest(asker=asker, search=_search(wanted), open=is_open)
    found = await backend.moderation.ReadReports(request)
    reports = [views.report_view(each, found.players) for each in found.reports]
    return schema.FiledReports(reports=reports, **_counts(found.total))


@router.get("/players")
async def find_subjects(
    name: Annotated[str, Query(min_length=1, max_length=100)], asker: Asker, backend: Backend
) -> schema.Subjects:
    """By how an account's name begins. A guest needs their id, and the banned a whole name."""
    found = await backend.moderation.FindSubjects(pb.FindSubjectsRequest(asker=asker, text=name))
    return schema.Subjects(players=[Person(**person(each)) for each in found.players])


@router.get("/players/{player_id}")
async def get_dossier(player_id: InPath, asker: Asker, backend: Backend) -> schema.Dossier:
    request = pb.GetDossierRequest(asker=asker, player_id=player_id)
    return views.dossier_view(await backend.moderation.GetDossier(request))


@router.get("/acts")
async def list_acts(
    wanted: Annotated[bodies.LogSearch, Query()], asker: Asker, backend: Backend
) -> schema.ActLog:
    """The log. Nothing changes an entry or takes it out."""
    found = await backend.moderation.ReadLog(pb.ReadLogRequest(asker=asker, search=_search(wanted)))
    acts = [views.act_view(each, found.players) for each in found.acts]
    return schema.ActLog(acts=acts, **_counts(found.total))


@router.post("/acts")
async def impose(body: bodies.NewAct, asker: Asker, backend: Backend) -> schema.LoggedAct:
    """It is in the log before it takes effect. No moderator can act on a moderator."""
    request = pb.ImposeRequest(
        asker=asker,
        command_id=body.command_id or ids.new_id(),
        measure=views.MEASURE.value(body.measure.partition("_")[0]),
        player=body.player or "",
        tournament_id=body.tournament or "",
        entrant=int(body.entrant or 0),
        report_id=body.report or "",
        reason=body.reason,
        hours=body.hours or 0,
        bar_network=body.bar_network,
        name=body.name or None,
        game_ids=body.games,
    )
    done = await backend.moderation.Impose(request)
    return views.act_view(done.act, done.players)


@router.post("/acts/{act_id}/undo")
async def undo_act(
    act_id: InPath,
    body: Annotated[bodies.Undoing, Body(default_factory=bodies.Undoing)],
    asker: Asker,
    backend: Backend,
) -> schema.LoggedAct:
    """The undo is a new entry. Other acts on the same player stay in force."""
    request = pb.UndoRequest(
        asker=asker, command_id=body.command_id or ids.new_id(), act_id=act_id, reason=body.reason
    )
    done = await backend.moderation.Undo(request)
    return views.act_view(done.act, done.players)


def _search(wanted: bodies.LogSearch) -> pb.Search:
    skip = (wanted.page - 1) * PAGE
    return pb.Search(player_id=wanted.player or "", text=wanted.text, skip=skip, count=PAGE)


def _counts(total: int) -> dict[str, int]:
    return {"total": total, "pages": math.ceil(total / PAGE)}
