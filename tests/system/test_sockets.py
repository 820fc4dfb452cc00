from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from outflank_gateway.live.audience import AT_A_TURN
from tests.support.api import Socket, ok, play, start_game


def close_code(socket):
    with socket, pytest.raises(ConnectionClosed) as closed:
        socket.wait(lambda room: False)
    return closed.value.rcvd.code


def test_every_tab_and_watcher_gets_each_move(site, ann, bob):
    room = start_game(ann, bob)
    with ann.socket(room) as one, ann.socket(room) as two, Socket(site.url, room) as watcher:
        assert one.wait() == two.wait() == watcher.wait() == room
        move = {"type": "move", "square": "f5", "turn": room["game"]["turn"], "command_id": "m"}
        assert one.ask(move) == {"type": "ack", "command_id": "m", "version": room["version"] + 1}
        assert one.room["game"]["moves"] == ["f5"], "the room comes before its acknowledgement"
        room = bob.move(one.room, "f6")
        for socket in (one, two, watcher):
            assert socket.wait(lambda seen: seen["version"] == room["version"]) == room


def test_each_of_a_crowd_of_watchers_ends_on_the_newest_version(site, ann, bob):
    room = start_game(ann, bob)
    with ExitStack() as sockets:
        watchers = [sockets.enter_context(Socket(site.url, room)) for _ in range(3 * AT_A_TURN)]
        room = play(room, [ann, bob], "f5f6e6f4")
        for watcher in watchers:
            assert watcher.wait(lambda seen: seen["version"] == room["version"]) == room


def test_a_returning_socket_catches_up_and_its_resent_move_is_harmless(ann, bob):
    room = start_game(ann, bob)
    move = {"type": "move", "square": "f5", "turn": room["game"]["turn"], "command_id": "m"}
    with ann.socket(room) as socket:
        socket.ask(move)
    room = play(ann.get(room), [bob], "f6")
    with ann.socket(room) as socket:
        assert socket.ask(move)["type"] == "ack"
        assert socket.room == room


@pytest.mark.parametrize(
    ("frame", "command_id", "code"),
    [
        ("f5", None, "malformed"),
        ("[]", None, "malformed"),
        (b"\xff\x00", None, "malformed"),
        ({"type": "castle", "command_id": "a"}, "a", "malformed"),
        ({"type": "move", "square": "z9", "turn": 1, "command_id": "b"}, "b", "malformed"),
        ({"type": "move", "square": "a1", "turn": 1, "command_id": "c"}, "c", "illegal_move"),
        ({"type": "move", "square": "f5", "turn": 0}, None, "stale_turn"),
    ],
)
def test_a_bad_frame_is_refused_and_the_socket_lives_on(ann, bob, frame, command_id, code):
    room = start_game(ann, bob)
    with ann.socket(room) as socket:
        answer = socket.ask(frame)
        assert (answer["command_id"], answer["problem"]["code"]) == (command_id, code)
        assert socket.ask({"type": "ping"})["now"] >= room["game"]["turn_started_at"] - 100
        assert socket.room == room


def test_a_watcher_with_no_identity_can_only_watch(site, ann):
    with Socket(site.url, ann.create()) as socket:
        assert socket.ask({"type": "join"})["problem"]["status"] == 401


@pytest.mark.parametrize("room_id", ["aaaaaaaaaaaaaaaa", "*", "a.%3E"])
def test_a_socket_to_no_room_is_closed_saying_so(ann, room_id):
    assert close_code(ann.socket({"id": room_id})) == 4404


def test_a_socket_with_a_bad_token_is_closed_saying_so(site, ann):
    assert close_code(Socket(site.url, ann.create(), {"Authorization": "Bearer no"})) == 4401


def test_another_sites_page_can_neither_open_a_socket_nor_send_a_command(site, ann):
    room = ann.create()
    headers = {"Cookie": f"outflank={ann.token}", "Origin": "https://elsewhere.example"}
    with pytest.raises(InvalidStatus, match="403"):
        Socket(site.url, room, headers)
    leave = f"{site.url}/api/v1/rooms/{room['id']}/leave"
    assert httpx.post(leave, headers=headers).json()["code"] == "foreign_origin"
    assert ok(httpx.post(leave, headers=headers | {"Origin": site.url}))["members"] == []
