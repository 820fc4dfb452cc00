"""Who may do what to whom, and what an undo amounts to."""

from collections.abc import Sequence

from outflank.moderation.v1 import state_pb2 as pb
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts.moderation import ON_REPORTS, no_such_report
from outflank_contracts.refusal import Grounds, Refused
from outflank_profile import standing

# In place of a moderator's id.
OPERATOR = ""


def require_moderator(record: PlayerRecord) -> None:
    if not standing.is_moderator(record):
        raise Refused(Grounds.FORBIDDEN, "not_moderator", "That is for moderators.")


def require_reach(act: pb.Act, subject: PlayerRecord | None) -> None:
    if act.moderator_id == OPERATOR:
        return
    if act.measure in ON_REPORTS:
        if act.player_id == act.moderator_id:
            raise no_such_report()  # they must not learn of it
    elif act.measure == pb.MEASURE_APPOINT or (subject and standing.is_moderator(subject)):
        raise _for_operator()


def undo_of(act: pb.Act, moderator_id: str) -> pb.Act:
    """With its details, since it may outlast the entry that it undoes."""
    if act.moderator_id == OPERATOR != moderator_id:
        raise _for_operator()
    subject = "player_id", "tournament_id", "entrant", "report_id"
    details = "measure", *subject, "until", "bar_until", "losses"
    return pb.Act(**{each: getattr(act, each) for each in details}, is_undo=True, undoes=act.id)


def name_after_undoing(act: pb.Act, current: str, log: Sequence[pb.Act]) -> str:
    """Empty if the name has changed again since. `log` has the renames, the newest first."""
    if current != act.name:
        return ""
    name = act.former_name
    for each in log:
        is_alike = (each.tournament_id, each.entrant) == (act.tournament_id, act.entrant)
        if is_alike and each.at <= act.at and each.undone_by and each.name == name:
            name = each.former_name
    return name


def _for_operator() -> Refused:
    reason = "Only the site's operator can act on a moderator, or undo what the operator did."
    return Refused(Grounds.FORBIDDEN, "for_operator", reason)
