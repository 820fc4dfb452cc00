"""The site's trouble is charged to nobody, though it be brief or touch only a few players."""

import time

from tests.faults import wired
from tests.support.api import play, start_game
from tests.support.waiting import until


def until_past(instant):
    """The site runs on this machine, and so on its clock."""
    until(lambda: time.time() * 1000 > instant)


def test_an_outage_of_three_seconds_does_not_use_up_a_turn_of_three(stack):
    ann, bob = stack.player(), stack.player()
    room = play(start_game(ann, bob, turn_seconds=3), [ann, bob], "f5")
    (redis,) = stack.named("redis")
    wired.pause(redis)
    until_past(room["game"]["turn_started_at"] + 2500)
    wired.resume(redis)
    until_past(room["game"]["deadline"] + 600)
    assert bob.move(room, "f6")["game"]["automatic"] == []


def test_one_frozen_gateway_stops_the_clocks_of_its_own_players_alone(stack):
    ann, bob, cat, dan = (stack.player() for _ in range(4))
    frozen = stack.named("gateway")[1]
    room, other = start_game(ann, bob, turn_seconds=3), start_game(cat, dan, turn_seconds=3)
    with bob.socket(room, stack.urls[1]) as socket:
        socket.wait()
        room, other = ann.move(room, "f5"), cat.move(other, "f5")
        wired.pause(frozen)
        try:
            cat.wait(other, lambda other: other["game"]["automatic"])
            until_past(room["game"]["deadline"] + 600)
            assert bob.move(room, "f6")["game"]["automatic"] == []
        finally:
            wired.resume(frozen)


def test_a_player_who_is_locked_out_while_profile_is_down_loses_no_turn(stack):
    ann, bob = stack.player(), stack.player()
    room = play(start_game(ann, bob, turn_seconds=3), [ann, bob], "f5")
    # The other gateway has never met him, so only profile could say who he is.
    elsewhere = f"{stack.urls[1]}/api/v1/rooms/{room['id']}"
    with stack.without("profile"):
        while time.time() * 1000 < room["game"]["deadline"] + 600:
            assert bob.http.get(elsewhere).status_code == 503
            time.sleep(0.5)
        assert bob.move(room, "f6")["game"]["automatic"] == []
