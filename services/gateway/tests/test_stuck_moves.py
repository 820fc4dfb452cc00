"""A move that keeps failing, while the site's heartbeats get through."""

import asyncio
from types import SimpleNamespace

import pytest

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.command_pb2 import Command
from outflank.room.v1.room_pb2 import GetRoomResponse
from outflank_contracts.refusal import Refused
from outflank_gateway.live.feed import Feed
from outflank_gateway.live.feeds import Feeds
from outflank_room.game import machine
from services.room.tests.table import Table


@pytest.mark.parametrize(
    ("sender", "seconds", "is_afresh"), [("ann", 3, True), ("ann", 2, False), ("bob", 3, False)]
)
async def test_it_gives_its_mover_a_fresh_turn(sender, seconds, is_afresh):
    table, spawned = Table.playing(moves="f5f6"), []
    began = table.game.turn_started_at

    async def fail(_):
        raise Refused.unavailable()

    async def get_room(request):
        table.resumed_at = table.now if machine.is_turn_unknown(table.room, request) else 0
        table.apply(request)
        return GetRoomResponse(room=table.room)

    clock = SimpleNamespace(now=lambda: table.now)
    rooms = SimpleNamespace(Act=None, ActMany=None, GetRoom=get_room)
    feeds = Feeds(
        rooms, SimpleNamespace(connection=1), clock, SimpleNamespace(spawn=spawned.append)
    )
    feeds._act, feed = fail, Feed("room", clock, lambda *_: None)
    feed.offer(table.room)
    for _ in range(2):
        move = {"turn": table.game.turn, "square": "e6", "arrived_at": table.now}
        with pytest.raises(Refused):
            await feeds.act(feed, None, Player(id=sender), Command(move=move))
        await asyncio.gather(*spawned)
        table.now += 1000 * seconds
    assert table.game.turn_started_at == began + 1000 * seconds * is_afresh
