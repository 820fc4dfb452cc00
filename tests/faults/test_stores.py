"""Starting again, when Redis or NATS is not as it was left."""

import asyncio

from outflank_runtime.nats.bus import Bus
from outflank_runtime.process.settings import Settings
from tests.support.api import play, start_game
from tests.support.waiting import until


def test_services_that_start_while_nats_is_down_let_people_play(stack):
    ann, bob = stack.player(), stack.player()
    room = start_game(ann, bob)
    with stack.without("nats"):
        with stack.without("gateway", "room", "profile", "ai-light", wait=False):
            pass
        until(lambda: ann.is_served(room))
        socket = bob.socket(room)
        socket.wait()
        solo = ann.create("computer", level="easy", colour="white")
        ann.move(room, "f5")
        socket.wait(lambda room: room["game"]["moves"])
    socket.close()
    ann.wait(solo, lambda room: room["game"]["moves"])


def test_redis_starts_with_every_acknowledged_move_though_its_last_write_was_torn(stack):
    ann, bob = stack.player(), stack.player()
    room = play(start_game(ann, bob), [ann, bob], "f5f6")
    with stack.without("redis"):
        newest = max((stack.data / "redis").rglob("*.aof"), key=lambda each: each.stat().st_mtime)
        with newest.open("ab") as log:
            log.write(b"*1\r\n$5\r\nMULTI\r\n*4\r\n$4\r\nHSET\r\n$20\r\nroom:")
    assert play(ann.get(room), [ann, bob], "e6")["game"]["moves"] == ["f5", "f6", "e6"]


async def test_a_subscription_from_before_nats_was_first_reached_gets_its_messages(stack):
    bus, heard = Bus(Settings(**stack.shared)), asyncio.Queue()
    await (await bus.subscribe("test.dropped", heard.put_nowait)).unsubscribe()
    await bus.subscribe("test.kept", heard.put_nowait)
    await bus.connect("test")
    for subject in ("test.dropped", "test.kept"):
        await bus.publish(subject, subject.encode())
    assert await heard.get() == b"test.kept"
    await bus.close()
