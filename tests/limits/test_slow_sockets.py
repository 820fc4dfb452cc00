import json
import socket
from contextlib import suppress

from websockets.frames import Opcode

from tests.limits.wire import PING, Wire, masked


def keep_playing(player, room, versions):
    """Each move and each undo must reach both the mover and a watcher before the next is sent."""
    with player.socket(room) as mover, player.socket(room) as watcher:
        for _ in range(versions // 2):
            move = {"type": "move", "square": "f5", "turn": mover.wait()["game"]["turn"]}
            for frame in (move, {"type": "undo"}):
                version = mover.ask(frame)["version"]
                while watcher.wait()["version"] < version:
                    watcher.receive()
                assert watcher.room == mover.room
        return mover.room


def test_a_socket_that_never_reads_delays_nobody_and_is_owed_only_the_newest_version(stack):
    ann = stack.player()
    room = ann.create("local")
    with Wire(stack.url, room, receive_bytes=1024) as slow:
        last, versions = keep_playing(ann, room, 200), [room["version"]]
        while versions[-1] < last["version"]:
            versions.append(slow.receive().get("version", versions[-1]))
    # What fitted in the buffers, and then straight to the end.
    assert versions[-2] < 100
    assert versions[-1] == 201


def test_a_socket_that_floods_and_never_reads_is_no_longer_read_and_delays_nobody(stack):
    """From an exempt address, since any other is closed long before."""
    ann = stack.player()
    room = ann.create("local")
    flood = (PING + masked(Opcode.TEXT, json.dumps({"x" * 2000: 1}).encode())) * 10_000
    with Wire(stack.url, room, receive_bytes=1024) as flooder:
        flooder.tcp.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)
        flooder.tcp.settimeout(0.5)
        sent = 0
        with suppress(TimeoutError):
            while sent < len(flood):
                sent += flooder.tcp.send(memoryview(flood)[sent:])
        assert sent < len(flood) / 2
        assert keep_playing(ann, room, 20)["version"] == 21
