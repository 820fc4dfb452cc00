"""A notice, from a service to the public."""

from outflank.player.v1.notice_pb2 import Notice
from outflank_gateway.notices import frames


def notice_view(notice: Notice) -> frames.Notice | frames.CatchUp:
    match notice.WhichOneof("kind"):
        case "paired":
            return frames.Paired(
                room=notice.paired.room_id,
                correspondence=notice.paired.correspondence,
                tournament=notice.paired.tournament_id or None,
            )
        case "your_turn":
            return frames.YourTurn(room=notice.your_turn.room_id, turn=notice.your_turn.turn)
        case "room_changed":
            return frames.RoomChanged(room=notice.room_changed.room_id)
        case "profile_changed":
            return frames.ProfileChanged()
        case "challenged":
            return frames.Challenged(challenge=notice.challenged.challenge_id)
        case "challenge_ended":
            return frames.ChallengeEnded(challenge=notice.challenge_ended.challenge_id)
        case "reminder":
            return frames.Reminder(room=notice.reminder.room_id)
    return frames.CatchUp()  # a kind that only a newer release knows
