"""What a game against the computer asks of the heavy pool. Times are in milliseconds."""

from statistics import fmean

from outflank.ai_worker.v1.ai_worker_pb2 import LevelCost
from outflank.room.v1.state_pb2 import Game
from outflank_room.game import roster
from outflank_room.game.facts import SECOND

# A player is taken to think for this long, until their own last few moves say otherwise.
USUAL_THOUGHT, LONGEST_THOUGHT = 10 * SECOND, 30 * SECOND
GUESSES, LAST_MOVES = 2, 8
# What a reply may wait for a slot.
WAIT = SECOND
# How long a game counts as being played after its player's last act.
WITH_SOCKET, LEAST_LIFE = 60 * SECOND, 10 * SECOND


def thought(game: Game) -> float:
    own = (
        min(ply.took_ms, LONGEST_THOUGHT)
        for ply in game.plies
        if game.contestants[ply.mover].player.id != roster.COMPUTER
    )
    return fmean([*[USUAL_THOUGHT] * GUESSES, *own][-LAST_MOVES:])


def slots(game: Game, cost: LevelCost) -> float:
    """The share of a slot that it keeps busy. Nobody moves again before they have their reply."""
    empties = 64 - (game.position.black | game.position.white).bit_count()
    search = cost.ending_ms if empties <= cost.ending_empties else cost.move_ms
    return search / (thought(game) + WAIT + search)


def life(game: Game, has_socket: bool) -> int:
    """A socket says when its player leaves. Plain requests only stop coming."""
    return WITH_SOCKET if has_socket else max(LEAST_LIFE, round(1.5 * thought(game)))
