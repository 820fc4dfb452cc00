"""What the services agree on about reports and the moderators' log. Times are in milliseconds."""

from outflank.moderation.v1 import state_pb2 as pb
from outflank.player.v1.player_pb2 import Player
from outflank_contracts.refusal import Grounds, Refused

HOUR = 3600 * 1000
DAY = 24 * HOUR

REPORTS_AN_HOUR = 10
# From when it was made, or closed.
REPORT_LIFE = 180 * DAY
ACT_LIFE = 730 * DAY
# Well within the life of the act that says that a game has been refunded.
REFUNDABLE_FOR = 90 * DAY
MOST_REFUNDED = 500

ON_REPORTS = (pb.MEASURE_CLOSE, pb.MEASURE_DISMISS)
# These hold until they end or are undone.
LASTING = (pb.MEASURE_MUTE, pb.MEASURE_BAN, pb.MEASURE_APPOINT)


def stands(act: pb.Act) -> bool:
    return not (act.is_undo or act.undone_by or act.stage == pb.STAGE_FAILED)


def require_undoable(act: pb.Act) -> None:
    if not stands(act):
        reason = "That is itself an undo, or was undone already, or came to nothing."
        raise Refused(Grounds.CONFLICT, "cannot_undo", reason)


def require_voice(player: Player) -> None:
    if player.muted:
        reason = (
            "A moderator has muted you, so you can't send phrases or challenges,"
            " or name a tournament or its players."
        )
        raise Refused(Grounds.FORBIDDEN, "muted", reason)


def no_such_act() -> Refused:
    return Refused(Grounds.NOT_FOUND, "no_such_act", "The log has no such entry.")


def no_such_report() -> Refused:
    return Refused(Grounds.NOT_FOUND, "no_such_report", "There is no such report.")
