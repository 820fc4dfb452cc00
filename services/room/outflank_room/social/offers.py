"""What a challenge may ask for, of whom, and for how long. These decisions are pure."""

from typing import NamedTuple

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1 import social_pb2 as pb
from outflank_contracts.modes import terms_asked_for
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.room_settings import bad_setting
from outflank_contracts.terms import Source, Terms, terms_in
from outflank_room.game import presence, roster
from outflank_room.game.facts import DAY, MINUTE, SECOND

LIVE_LIFE = 60 * MINUTE
CORRESPONDENCE_LIFE = 14 * DAY
# A link is sent from another app, so its maker may be away for a while and still mean it.
LINK_PATIENCE = 5 * MINUTE
# A page can't tell a reload from its end. This is longer than a closed one counts as online.
RELOAD_PATIENCE = 15 * SECOND
CHECK_EVERY = 3 * SECOND


class Door(NamedTuple):
    """How one player stands to another who would challenge them."""

    challengers: pb.Challengers.ValueType
    is_blocked: bool
    is_friend: bool


def terms_of(request: pb.CreateChallengeRequest) -> Terms:
    terms = terms_asked_for(request.settings, Source.CHALLENGE, request.rated)
    if request.rated and request.colour:
        raise bad_setting("In a rated game, colours are drawn.")
    roster.require_accounts(terms, [request.maker])
    return terms


def require_match(terms: Terms, maker: Player, taker: Player) -> None:
    if maker.id == taker.id:
        raise Refused(Grounds.INVALID, "own_challenge", "You can't challenge yourself.")
    roster.require_accounts(terms, (maker, taker))
    if terms.rated and maker.bot != taker.bot:
        raise bad_setting("A game between a person and a bot is never rated.")


def require_welcome(door: Door, maker: Player) -> None:
    is_welcome = {
        pb.CHALLENGERS_EVERYONE: True,
        pb.CHALLENGERS_ACCOUNTS: not maker.guest or door.is_friend,
        pb.CHALLENGERS_FRIENDS: door.is_friend,
    }.get(door.challengers)
    if door.is_blocked or not is_welcome:
        raise not_accepting()


def not_accepting() -> Refused:
    """The same for a block as for a setting, so that a blocked player is not told."""
    return Refused(Grounds.FORBIDDEN, "not_accepting", "This player isn't taking challenges.")


def state_at(challenge: pb.Challenge, is_online: bool, now: int) -> pb.ChallengeState.ValueType:
    """`is_online` is of its maker."""
    if challenge.state != pb.CHALLENGE_STATE_OPEN:
        return challenge.state
    if now >= ends_at(challenge):
        return pb.CHALLENGE_STATE_LAPSED
    if now < challenge.left_at + RELOAD_PATIENCE and is_live(challenge):
        return pb.CHALLENGE_STATE_MAKER_AWAY
    if is_online or now < challenge.seen_at + presence.LEASE or not is_live(challenge):
        return pb.CHALLENGE_STATE_OPEN
    waits = not challenge.taker_id and now < challenge.seen_at + LINK_PATIENCE
    return pb.CHALLENGE_STATE_MAKER_AWAY if waits else pb.CHALLENGE_STATE_LAPSED


def require_open(state: pb.ChallengeState.ValueType) -> None:
    if state == pb.CHALLENGE_STATE_MAKER_AWAY:
        reason = "The challenger is away. You can accept once they are back."
        raise Refused(Grounds.CONFLICT, "challenger_away", reason)
    if state != pb.CHALLENGE_STATE_OPEN:
        ending = {
            pb.CHALLENGE_STATE_ACCEPTED: "was already accepted",
            pb.CHALLENGE_STATE_DECLINED: "was declined",
            pb.CHALLENGE_STATE_WITHDRAWN: "was withdrawn",
        }.get(state, "has lapsed")
        raise Refused(Grounds.CONFLICT, "challenge_over", f"This challenge {ending}.")


def is_live(challenge: pb.Challenge) -> bool:
    return terms_in(challenge.terms).is_live


def ends_at(challenge: pb.Challenge) -> int:
    return challenge.made_at + (LIVE_LIFE if is_live(challenge) else CORRESPONDENCE_LIFE)


def due_at(challenge: pb.Challenge, now: int) -> int:
    return now + CHECK_EVERY if is_live(challenge) else ends_at(challenge)
