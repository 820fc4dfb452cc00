"""No pestering: whoever was twice told no can't ask the same person again for now."""

from collections.abc import Iterable

from outflank.room.v1.state_pb2 import Game, Rebuff, Room
from outflank_contracts.refusal import Grounds, Refused
from outflank_room.game.facts import MINUTE

ENOUGH = 2
REMATCH_REST = 10 * MINUTE
KEPT = 64


def note_takeback(game: Game, now: int) -> None:
    game.rebuffs.add(asked_by=game.takeback.asked_by, asked_of=game.takeback.asked_of, at=now)


def require_takeback_welcome(game: Game, asked_by: str, asked_of: str) -> None:
    if len(_between(game.rebuffs, asked_by, asked_of)) >= ENOUGH:
        reason = "They have refused two takebacks, so you can't ask again in this game."
        raise Refused(Grounds.CONFLICT, "takebacks_refused", reason)


def note_rematch(room: Room, asked_by: str, asked_of: str, now: int) -> None:
    room.rebuffs.add(asked_by=asked_by, asked_of=asked_of, at=now)
    del room.rebuffs[:-KEPT]


def require_rematch_welcome(room: Room, asked_by: str, now: int) -> None:
    """Accepting the offer of someone who had declined is no pestering."""
    for member in room.members:
        noes = _between(room.rebuffs, asked_by, member.player.id)
        if len(noes) >= ENOUGH and now < noes[-1].at + REMATCH_REST and not member.wants_rematch:
            reason = "They have declined two rematches. Let them offer one, or wait ten minutes."
            raise Refused(Grounds.CONFLICT, "rematches_refused", reason)


def _between(rebuffs: Iterable[Rebuff], asked_by: str, asked_of: str) -> list[Rebuff]:
    return [each for each in rebuffs if (each.asked_by, each.asked_of) == (asked_by, asked_of)]
