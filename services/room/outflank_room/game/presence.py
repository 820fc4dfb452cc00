"""Who is connected. Leases live beside the room, so renewing one doesn't make a new version."""

from collections.abc import Sequence

from outflank.room.v1.state_pb2 import Contestant, Member, Room
from outflank_contracts.modes import terms_of
from outflank_room.game import roster
from outflank_room.game.facts import SECOND, Facts, Lease

LEASE = 20 * SECOND
# From a player's last sign of life until the room stops waiting for them.
COUNTDOWN = 60 * SECOND
EXCUSED_DISCONNECTIONS = 2


def visit(leases: Sequence[Lease], player_id: str, holder: str, now: int) -> list[Lease]:
    others = [lease for lease in leases if lease[:2] != (player_id, holder)]
    return [*others, Lease(player_id, holder, now, now + LEASE)]


def release(leases: Sequence[Lease], player_id: str, holder: str, heard_at: int) -> list[Lease]:
    """A connection is over from when it was last heard, however late that is noticed."""
    # A socket's end is later news than any request that its page made.
    ended = ((player_id, holder), (player_id, ""))
    # A running lease of a socket tells only when its gateway last vouched for it.
    signs = [
        lease.seen
        for lease in leases
        if lease[:2] in ended and (not lease.holder or lease.until == lease.seen)
    ]
    seen = max([heard_at, *signs])
    others = [lease for lease in leases if lease[:2] not in ended]
    return [*others, Lease(player_id, holder, seen, seen)]


def matters(room: Room) -> bool:
    """For the running game, or else for the next."""
    terms = terms_of(room)
    if roster.is_running(room):
        return terms.is_live
    return terms.needs_two_teams and not room.settings.days


def worth_keeping(room: Room, leases: Sequence[Lease], now: int) -> list[Lease]:
    """Members' running leases, and each one's last sign of life."""
    if not matters(room):
        return []
    seated = {member.player.id for member in room.members}
    newest = {lease.player_id: lease for lease in sorted(leases, key=lambda lease: lease.seen)}
    return [
        lease
        for lease in leases
        if lease.player_id in seated and (lease.until > now or newest[lease.player_id] is lease)
    ]


def last_sign(member: Member, facts: Facts) -> tuple[int, int]:
    """When a member was last seen, and until when they count as connected."""
    player_id, newest, until = member.player.id, None, 0
    for lease in facts.leases:
        if lease.player_id == player_id:
            newest = newest if newest and newest.seen >= lease.seen else lease
            until = until if until > lease.until else lease.until
    if newest is None:
        return facts.now, 0
    seen = newest.seen
    if not member.gone_at and newest.until > newest.seen:
        # They were here when the site went down, and nobody could renew their lease.
        up_since = facts.now if facts.site_is_down else facts.resumed_at
        return max(seen, up_since), max(until, up_since + LEASE)
    return seen, until


def has_socket(member: Member, facts: Facts) -> bool:
    return any(
        lease.player_id == member.player.id and lease.holder and lease.until > facts.now
        for lease in facts.leases
    )


def is_excused(room: Room, contestant: Contestant) -> bool:
    """For a turn that a dropped connection has cut into, even if they are back by its end."""
    is_away = roster.require_member(room, contestant.player.id).gone_at
    was_away = contestant.came_back_at > room.game.turn_started_at
    return bool(is_away or was_away) and contestant.disconnections <= EXCUSED_DISCONNECTIONS


def observe(room: Room, facts: Facts) -> None:
    if not matters(room):
        for member in room.members:
            member.gone_at = 0
        return
    for member in room.members:
        seen, until = last_sign(member, facts)
        if until > facts.now and member.gone_at:
            _come_back(room, member, facts.now)
        elif until <= facts.now and not member.gone_at:
            _drop(room, member, seen)


def _come_back(room: Room, member: Member, now: int) -> None:
    member.gone_at = 0
    if contestant := roster.contestant(room, member.player.id):
        contestant.absent, contestant.came_back_at = False, now


def _drop(room: Room, member: Member, since: int) -> None:
    member.gone_at = since + COUNTDOWN
    member.wants_rematch = False  # no game starts without them
    contestant = roster.contestant(room, member.player.id)
    if contestant is None:
        return
    game = room.game
    if since < game.started_at and not roster.has_moved_by_hand(game, contestant):
        contestant.absent = True
        member.gone_at = game.started_at + COUNTDOWN
        return
    contestant.disconnections += 1
    if since < contestant.timed_out_at and is_excused(room, contestant):
        contestant.timed_out_last_turn = False
