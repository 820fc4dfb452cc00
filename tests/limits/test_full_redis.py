import time
from contextlib import contextmanager

import pytest

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.room.v1.state_pb2 import Room
from outflank_profile.store import players
from outflank_room.store.records import room_key
from outflank_room.uptime import downtime, pulse
from outflank_runtime.redis import due, store
from outflank_runtime.redis.capacity import FRESH_SECONDS
from outflank_runtime.redis.restoring import BACKING_UP
from tests.support import clocks
from tests.support.api import PASSWORD, ok, play, refusal, rewards, start_game
from tests.support.data import EDGE_GAMES
from tests.support.stored import games_held_in_redis, wait_until_archived
from tests.support.waiting import until

SHORTEST = EDGE_GAMES["shortest"]["moves"]
DAY = 24 * 3600 * 1000


@pytest.fixture
def fill(stack):
    """Ballast makes the rest of what Redis holds too small to change the share."""
    redis = stack.redis
    redis.setbit("ballast", 8 * 64 * 2**20, 1)

    @contextmanager
    def to(share):
        redis.config_set("maxmemory", int(redis.info("memory")["used_memory"] / share))
        yield
        redis.config_set("maxmemory", 0)

    yield to
    redis.config_set("maxmemory", 0)
    redis.delete("ballast")
    until(stack.is_ready)
    time.sleep(FRESH_SECONDS)  # for which each service goes by its last reading


def is_full(response):
    return response.status_code == 503 and refusal(response, 503, "site_full")


def new_room(player):
    return player.http.post("/rooms", json={"mode": "local"})


def age(redis, key, field, kind, moment, days):
    stored = kind.FromString(redis.hget(key, field))
    setattr(stored, moment, getattr(stored, moment) - days * DAY)
    redis.hset(key, field, stored.SerializeToString())


def test_a_nearly_full_redis_takes_no_new_games_and_lets_those_begun_finish(stack, fill):
    ann, bob = stack.player().sign_up(), stack.player()
    room = ann.create(colours="fixed")
    with fill(0.92):
        reason = until(lambda: is_full(new_room(ann)))
        assert reason == "The site is full, so it takes no new games for now. Try again later."
        assert new_room(ann).headers["Retry-After"] == "60"
        assert is_full(ann.http.post("/queue")) == reason
        friend = stack.player()
        friend.do(room, "join")
    with fill(0.97):
        assert "no new players" in until(lambda: is_full(bob.http.post("/guests")))
        assert is_full(new_room(ann))
        room = play(ann.do(room, "start"), [ann, friend], SHORTEST)
        assert rewards(ann, room)["black"]["experience"] > 0
    with ann.socket(room) as socket, fill(0.993):
        while socket.receive(10) != {"type": "status", "paused": True}:
            pass
    until(lambda: new_room(ann).is_success and bob.http.post("/guests").is_success)


def test_a_full_redis_lets_its_games_go_to_the_archive_even_those_that_nobody_owes(stack, fill):
    ann, bob = stack.player(), stack.player()
    with games_held_in_redis(stack):
        rewards(ann, room := play(start_game(ann, bob), [ann, bob], SHORTEST))
        stack.redis.delete(*stack.redis.keys("unarchived:*"))  # as in format 1
        with stack.without("profile"):  # which searches once it has started
            pass
        with fill(1.2):
            stack.redis.delete(BACKING_UP)
            wait_until_archived(stack, room["game"]["id"])
            assert ann.fetch(f"/players/{bob.id}/games")["score"]["losses"] == 1


def test_a_full_redis_damages_nothing_can_be_emptied_and_carries_on(stack, fill):
    redis = stack.redis
    ann, bob, away, gone = (stack.player() for _ in range(4))
    leaving, signed_in = stack.player().sign_up(), stack.player().sign_up()
    idle = bob.create()
    age(redis, room_key(idle["id"]), "state", Room, "active_at", 1)
    for guest, days in ((away, 2), (gone, 40)):
        age(redis, players.keys(guest.id).player, "record", PlayerRecord, "seen_at", days)
    room = play(start_game(ann, bob, turn_seconds=clocks.LONG_TURN), [ann, bob], SHORTEST[:4])
    move = {"type": "move", "square": SHORTEST[4:6], "turn": room["game"]["turn"]}

    with ann.socket(room) as socket, fill(1.2):
        refused = socket.ask(move)["problem"]
        assert (refused["status"], refused["code"]) == (503, "site_full")
        assert "nothing can be saved" in is_full(ann.send(room, "resign"))
        assert is_full(new_room(ann))
        assert is_full(ann.http.post("/guests"))
        assert is_full(ann.http.post("/sign-up", json={"name": "Full", "password": PASSWORD}))

        assert away.me()["id"] == away.id
        for path in ("/rooms", "/me/rooms", "/me/export", "/leaderboards/rating", "/puzzles/1"):
            ann.fetch(path)
        with bob.socket(room) as reloaded:
            assert reloaded.wait() == bob.get(room) == room

        make_due = "redis.call('ZREM', KEYS[1], ARGV[1]) redis.call('ZADD', KEYS[1], 0, ARGV[1])"
        redis.eval(make_due, 1, due.rooms_key(store.shard_of(idle["id"])), idle["id"])
        redis.eval(make_due, 1, players.keys(gone.id).upkeep, gone.id)
        assert signed_in.http.post("/sign-out").status_code == 204
        assert leaving.http.post("/me/delete", json={"password": PASSWORD}).status_code == 204
        freed = [room_key(idle["id"]), *(players.keys(each.id).player for each in (gone, leaving))]
        until(lambda: not redis.exists(*freed))

        until(lambda: clocks.now(stack) > int(redis.hget(pulse.KEY, "gateway")) + downtime.GAP)
        deadline = clocks.set_deadline(stack, room, -1000)
        assert ann.get(room)["game"] == room["game"] | {"deadline": deadline}

    resumed = ann.wait(room, lambda it: it["game"]["deadline"] != deadline)["game"]
    assert (resumed["moves"], resumed["result"]) == (room["game"]["moves"], None)
    room = play(room, [ann, bob], SHORTEST[4:])
    assert room["game"]["automatic"] == []
    assert rewards(ann, room)["black"]["experience"] > 0
    assert ann.sign_up("Full").me()["games_played"] == 1
    until(lambda: new_room(ann).is_success and ok(ann.http.post("/guests")))
