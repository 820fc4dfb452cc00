"""The site's trouble is charged to nobody, though it be brief or touch only a few players."""

import pytest

from outflank_room.store.records import room_key
from outflank_room.uptime import pulse
from outflank_room.uptime.downtime import Beat
from tests.faults import wired
from tests.support import clocks
from tests.support.api import play, refusal, start_game
from tests.support.waiting import until


def white_to_move(stack):
    ann, bob = stack.player(), stack.player()
    return play(start_game(ann, bob, turn_seconds=clocks.LONG_TURN), [ann, bob], "f5"), bob


def expect_a_fresh_turn(stack, room, mover):
    clocks.use_up_turn(stack, room)
    assert mover.move(room, "f6")["game"]["automatic"] == []


def test_a_redis_that_stops_answering_does_not_use_up_a_turn(stack):
    room, bob = white_to_move(stack)
    (redis,) = stack.named("redis")
    wired.pause(redis)
    try:
        refusal(bob.http.get(f"/rooms/{room['id']}"), 503, "unavailable")
    finally:
        wired.resume(redis)
    until(lambda: bob.is_served(room))
    expect_a_fresh_turn(stack, room, bob)


@pytest.mark.parametrize("source", ["gateway", "timer"])
def test_one_missed_heartbeat_starts_a_turn_afresh(stack, source):
    room, bob = white_to_move(stack)
    stack.redis.hset(pulse.KEY, source, clocks.now(stack) - 2001)
    started_at = room["game"]["turn_started_at"]
    bob.wait(room, lambda now: now["game"]["turn_started_at"] > started_at)
    expect_a_fresh_turn(stack, room, bob)


def test_one_frozen_gateway_stops_the_clocks_of_its_own_players_alone(stack):
    (room, bob), (other, _) = white_to_move(stack), white_to_move(stack)
    frozen = stack.named("gateway")[1]

    def has_missed_a_heartbeat():
        (lease,) = stack.redis.hscan_iter(room_key(room["id"]), f"lease:{bob.id}:?*")
        beat = stack.redis.hget(pulse.KEY, b"gateway:" + lease[0].split(b":")[2])
        return Beat(*map(int, beat.split())).is_overdue(clocks.now(stack))

    with bob.socket(room, stack.urls[1]) as socket:
        socket.wait()
        wired.pause(frozen)
        try:
            until(has_missed_a_heartbeat)
            assert clocks.time_out(stack, other)["game"]["automatic"] == [2]
            expect_a_fresh_turn(stack, room, bob)
        finally:
            wired.resume(frozen)


def test_a_player_who_is_locked_out_while_profile_is_down_loses_no_turn(stack):
    room, bob = white_to_move(stack)
    # The other gateway has never met him, so only profile could say who he is.
    elsewhere = f"{stack.urls[1]}/api/v1/rooms/{room['id']}"

    def is_excused():
        refusal(bob.http.get(elsewhere), 503, "unavailable")
        return int(stack.redis.hget(pulse.KEY, "resumed")) > room["game"]["turn_started_at"]

    with stack.without("profile"):
        until(is_excused)
        expect_a_fresh_turn(stack, room, bob)


def test_a_turn_that_nats_failed_to_bring_is_not_charged_until_it_is_shown(stack):
    ann, bob = stack.player(), stack.player(gateway=1)
    room = play(start_game(ann, bob, clock={"initial": 300}), [ann, bob], "f5d6")
    (nats,) = stack.named("nats")
    with bob.socket(room) as socket:
        socket.wait()
        wired.pause(nats)
        try:
            moved = ann.move(room, "c3")["game"]
            shown = socket.wait(lambda now: now["game"]["turn"] == moved["turn"])["game"]
        finally:
            wired.resume(nats)
    assert shown["turn_started_at"] > moved["turn_started_at"]
    assert shown["deadline"] >= shown["turn_started_at"] + 300_000
