"""A player's own socket."""

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from outflank_room.pairing.keys import Queue
from tests.support.api import Socket, ok, play, start_game
from tests.support.link import Link
from tests.support.waiting import until


@pytest.fixture
def pair(doubled):
    return doubled.player().sign_up(), doubled.player(gateway=1).sign_up()


def is_queued(stack, player):
    return stack.redis.hexists(Queue("turn", rated=True).key, player.id)


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next("none")
    return closed.value.rcvd.code


def test_a_player_hears_of_their_turn_and_their_rewards_on_any_gateway(doubled, pair):
    ann, bob = pair
    stranger = doubled.player()
    with bob.own_socket(ann.url) as own, stranger.own_socket() as strangers:
        assert own.receive() == strangers.receive() == {"type": "catch_up"}
        room = play(start_game(ann, bob), pair, "f5")
        assert own.next("your_turn") == {
            "type": "your_turn",
            "room": room["id"],
            "turn": room["game"]["turn"],
        }
        room = bob.move(room, "f6")
        own.next("room_changed", room=room["id"])
        ann.do(room, "resign")
        own.next("profile_changed")
        assert bob.me()["games_played"] == 1
        assert strangers.ask({"type": "ping"})["type"] == "pong"  # and nothing came before it


def test_a_socket_holds_a_place_in_the_queue_until_it_is_paired(doubled, pair):
    ann, bob = pair
    with ann.own_socket() as seeking, ann.own_socket(bob.url) as other_device:
        other_device.next("catch_up")
        seeking.send("seek")
        places = [seeking.next("queue")["waiting"] for _ in range(2)]
        assert places[0]["since"] == places[1]["since"]
        assert places[0]["window"] < places[1]["window"]
        room = until(lambda: ok(bob.http.post("/queue"))["room"])
        assert seeking.next("paired")["room"] == other_device.next("paired")["room"] == room["id"]
        seeking.send("stop_seeking")
        assert seeking.next("paired")["room"] == room["id"]


def test_stopping_or_closing_gives_the_place_up(doubled, pair):
    ann, _ = pair
    with ann.own_socket() as own:
        own.send("seek")
        assert own.next("queue")["waiting"]
        own.send("stop_seeking")
        own.next("queue", waiting=None)
        assert not is_queued(doubled, ann)
        own.send("seek")
        assert own.next("queue")["waiting"]
    until(lambda: not is_queued(doubled, ann))


def test_a_silent_socket_is_out_of_the_queue_until_it_is_heard_again(doubled, pair):
    ann, _ = pair
    with Link(doubled.named("gateway")[0].port) as link, ann.own_socket(link.url) as own:
        own.send("seek")
        assert own.next("queue")["waiting"]
        link.stall()
        until(lambda: not is_queued(doubled, ann))
        link.mend()
        until(lambda: is_queued(doubled, ann))
    until(lambda: not is_queued(doubled, ann))


def test_a_guests_seek_and_a_wrong_frame_are_refused_with_their_reasons(doubled):
    with doubled.player().own_socket() as own:
        own.send("move")
        assert own.next("refusal")["problem"]["code"] == "malformed"
        own.send("seek")
        assert own.next("refusal")["problem"]["code"] == "needs_account"


def test_it_is_for_a_known_player_on_our_own_pages(doubled, pair):
    ann, _ = pair
    with Socket(ann.url, None) as nobody:
        assert close_code(nobody) == 4401
    with pytest.raises(InvalidStatus, match="403"):
        Socket(ann.url, None, {"Cookie": f"outflank={ann.token}", "Origin": "http://other.test"})
    with ann.own_socket() as own:
        own.send("seek")
        own.next("queue")
        assert ann.http.post("/sign-out", json={}).is_success
        assert close_code(own) == 4401
    until(lambda: not is_queued(doubled, ann))
