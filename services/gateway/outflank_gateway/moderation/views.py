"""Reports and acts, from the profile service to moderators and to players."""

from collections.abc import Mapping
from typing import Any

from outflank.moderation.v1 import state_pb2 as pb
from outflank.player.v1.player_pb2 import Player
from outflank.profile.v1.moderation_pb2 import GetConductResponse, GetDossierResponse
from outflank_contracts.enums import Words
from outflank_gateway.moderation import schema
from outflank_gateway.wire.shapes import Person
from outflank_gateway.wire.views import person, pool_word

MEASURE, STAGE, TOPIC = Words(pb.Measure), Words(pb.Stage), Words(pb.Topic)
_STATES: dict[int, Any] = {pb.MEASURE_UNSPECIFIED: "open", pb.MEASURE_DISMISS: "dismissed"}

Players = Mapping[str, Player]


def report_view(report: pb.Report, players: Players) -> schema.FiledReport:
    return schema.FiledReport(
        **_own_report(report),
        player=_person(report.player_id, players),
        reporter=_person(report.reporter_id, players) if report.reporter_id else None,
        figures=[schema.Figure(name=each.name, value=each.value) for each in report.figures],
        state=_STATES.get(report.closed_as, "closed"),
        closed_by=report.closed_by or None,
    )


def act_view(act: pb.Act, players: Players) -> schema.LoggedAct:
    return schema.LoggedAct(
        **_done(act.id, act),
        moderator=_person(act.moderator_id, players) if act.moderator_id else None,
        player=_person(act.player_id, players),
        former_name=act.former_name or None,
        report=act.report_id or None,
        bar_until=act.bar_until or None,
        losses=[_loss(each, players) for each in act.losses],
        undoes=act.undoes or None,
        undone_by=act.undone_by or None,
        stage=STAGE.word_or_unknown(act.stage),
    )


def dossier_view(dossier: GetDossierResponse) -> schema.Dossier:
    rulings = [each for each in dossier.rulings if each.measure != pb.MEASURE_APPOINT]
    return schema.Dossier(
        player=Person(**person(dossier.player)),
        joined_at=dossier.created_at or None,
        games_played=dossier.games_played,
        moderator=len(rulings) < len(dossier.rulings),
        rulings=[
            schema.Ruling(
                act=each.act_id or None,
                measure=MEASURE.word_or_unknown(each.measure),
                reason=each.reason,
                until=each.until or None,
            )
            for each in rulings
        ],
        unread=list(dossier.unread),
        can_bar_network=dossier.has_network,
        losses=[_loss(each, dossier.players) for each in dossier.losses],
    )


def message_view(letter: pb.Letter) -> schema.ModeratorMessage:
    given = list(map(_credit, letter.credits))
    return schema.ModeratorMessage(**_done(letter.act_id, letter), credits=given)


def conduct_view(own: GetConductResponse) -> schema.OwnConduct:
    """It names no moderator, and no report about the player."""
    return schema.OwnConduct(
        reports=[schema.OwnReport(**_own_report(each)) for each in own.reports],
        acts=[schema.ActDone(**_done(each.id, each)) for each in own.acts],
        credits=list(map(_credit, own.credits)),
    )


def _own_report(report: pb.Report) -> dict[str, Any]:
    return {
        "id": report.id,
        "at": report.at,
        "about": TOPIC.word_or_unknown(report.topic),
        "reason": report.reason,
        "name": report.name,
        "games": list(report.game_ids),
        "tournament": report.tournament_id or None,
    }


def _done(act_id: str, act: pb.Act | pb.Letter) -> dict[str, Any]:
    return {
        "id": act_id,
        "at": act.at,
        "measure": _measure(act),
        "is_undo": act.is_undo,
        "reason": act.reason,
        "until": act.until or None,
        "name": act.name or None,
        "tournament": act.tournament_id or None,
    }


def _measure(act: pb.Act | pb.Letter) -> str:
    if act.tournament_id:
        return "rename_entrant" if act.entrant else "rename_tournament"
    return str(MEASURE.word_or_unknown(act.measure))


def _loss(loss: pb.Loss, players: Players) -> schema.RatingLoss:
    return schema.RatingLoss(
        game=loss.game_id,
        player=_person(loss.player_id, players),
        pool=pool_word(loss.pool),
        points=loss.points,
        finished_at=loss.finished_at,
    )


def _credit(credit: pb.Credit) -> schema.RatingCredit:
    return schema.RatingCredit(at=credit.at, pool=pool_word(credit.pool), points=credit.points)


def _person(player_id: str, players: Players) -> Person:
    return Person(**person(players.get(player_id) or Player(id=player_id)))
