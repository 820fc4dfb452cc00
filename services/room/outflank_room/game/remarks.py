"""Friendly phrases. There is no free text."""

from outflank.room.v1.state_pb2 import Phrase, Room
from outflank_contracts.moderation import require_voice
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game import roster
from outflank_room.game.facts import SECOND

KEPT = 6
PAUSE = 2 * SECOND


def say(room: Room, player_id: str, phrase: Phrase.ValueType, now: int) -> None:
    member = roster.require_member(room, player_id)
    require_voice(member.player)
    if not phrase:
        raise Refused(Grounds.INVALID, "no_phrase", "Choose a phrase.")
    if now < member.spoke_at + PAUSE:
        raise Refused(Grounds.TOO_MANY, "too_chatty", "One phrase every two seconds, please.")
    member.spoke_at = now
    number = room.remarks[-1].number + 1 if room.remarks else 1
    room.remarks.add(number=number, player=member.player, phrase=phrase)
    del room.remarks[:-KEPT]
