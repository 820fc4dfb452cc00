"""No dodging, and colours that even out: what a player's paired games mean for their next."""

import math

from outflank.room.v1.pairing_pb2 import Conduct
from outflank.room.v1.state_pb2 import (
    REASON_BOARD,
    REASON_DISCONNECTED,
    REASON_LEFT,
    REASON_VOID,
    Game,
)
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK
from outflank_contracts.refusal import Grounds, Refused, span
from outflank_room.game.facts import DAY, MINUTE, SECOND

# A dodge counts for a day, or until a game that is played out makes up for it.
REMEMBERED_FOR = DAY
FREE_DODGES = 2
FIRST_WAIT = 30 * SECOND
LONGEST_WAIT = 60 * MINUTE


def after(before: Conduct, game: Game, player_id: str, now: int) -> Conduct:
    """With one more of their paired games."""
    own = next(each for each in game.contestants if each.player.id == player_id)
    is_void = game.result.reason == REASON_VOID
    dodged_at = [at for at in before.dodged_at if at > now - REMEMBERED_FOR]
    if own.out and (is_void or own.out in (REASON_LEFT, REASON_DISCONNECTED)):
        dodged_at.append(game.result.at)
    elif game.result.reason == REASON_BOARD:
        del dodged_at[-1:]
    # A void game leaves the colour owed, so that nothing is gained by voiding it.
    colour = 0 if is_void else 1 if own.colour == COLOUR_BLACK else -1
    return Conduct(black_surplus=before.black_surplus + colour, dodged_at=dodged_at)


def require_no_wait(conduct: Conduct, now: int) -> None:
    dodged_at = [at for at in conduct.dodged_at if at > now - REMEMBERED_FOR]
    if len(dodged_at) <= FREE_DODGES:
        return
    wait = min(LONGEST_WAIT, FIRST_WAIT << len(dodged_at) - FREE_DODGES - 1)
    if (seconds := math.ceil((dodged_at[-1] + wait - now) / SECOND)) > 0:
        reason = (
            f"You have voided or abandoned {len(dodged_at)} paired games lately, so you must wait"
            f" {span(seconds)} for the next. Games that you play to the end shorten such waits."
        )
        raise Refused(Grounds.TOO_MANY, "dodging", reason, seconds)
