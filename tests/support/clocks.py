"""Makes a turn run out when a test says so. Give the game `LONG_TURN`, so that none does by itself.

The site's one clock is Redis's, and a jump in it would count as an outage. So the room moves
instead: its deadline is brought forward in the store.
"""

import httpx

from outflank.room.v1.state_pb2 import Room
from outflank_room.game.clocks import GRACE
from outflank_room.store.records import room_key
from outflank_runtime.redis import due, store
from tests.support.api import ok
from tests.support.waiting import until

LONG_TURN = 120

_COMMIT = """
if redis.call('HGET', KEYS[1], 'version') + 1 ~= tonumber(ARGV[2]) then return 0 end
redis.call('ZREM', KEYS[2], ARGV[1]) -- a full Redis runs a script that starts by removing
redis.call('HSET', KEYS[1], 'version', ARGV[2], 'state', ARGV[3])
redis.call('ZADD', KEYS[2], 0, ARGV[1])
return 1"""


def now(site):
    """Milliseconds on the site's clock."""
    return site.redis.eval(store._PRELUDE + "return now", 1, "any")


def stored_room(site, room):
    """Reading it here is no sign of life, and lets no time pass."""
    return Room.FromString(site.redis.hget(room_key(room["id"]), "state"))


def change_room(site, room, change):
    """Commit what `change` does to the stored room, as the room service would, and make it due."""
    keys = room_key(room["id"]), due.rooms_key(store.shard_of(room["id"]))
    while True:
        stored = stored_room(site, room)
        before = stored.SerializeToString(deterministic=True)
        change(stored)
        if stored.SerializeToString(deterministic=True) == before:
            return stored
        stored.version += 1
        state = stored.SerializeToString()
        if site.redis.eval(_COMMIT, 2, *keys, room["id"], stored.version, state):
            return stored


def set_deadline(site, room, ms_from_now):
    """Unless the turn that `room` shows is over, or has started afresh. Returns the deadline."""
    shown = room["game"]["turn"], room["game"]["turn_started_at"]

    def move(stored):
        if (stored.game.turn, stored.game.turn_started_at) == shown:
            stored.game.deadline = now(site) + ms_from_now

    return change_room(site, room, move).game.deadline


def use_up_turn(site, room):
    """From now on a move is too late, unless the site finds itself to blame."""
    set_deadline(site, room, -GRACE - 1)


def time_out(site, room):
    """Let the mover's time run out, and return the room once that turn is over."""
    turn = room["game"]["turn"]

    def use_up(stored):
        # Again, if a busy machine has made the site start the turn afresh.
        if stored.game.turn == turn and stored.game.deadline > (instant := now(site)):
            stored.game.deadline = instant - GRACE - 1

    until(lambda: change_room(site, room, use_up).game.turn != turn)
    return ok(httpx.get(f"{site.url}/api/v1/rooms/{room['id']}", trust_env=False, verify=False))
