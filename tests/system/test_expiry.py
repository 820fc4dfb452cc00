import pytest
from websockets.exceptions import ConnectionClosed

from outflank.room.v1.state_pb2 import Room
from outflank_room.store.records import room_key
from outflank_runtime.redis import due, store
from tests.support.api import refusal


def test_an_idle_room_expires_closing_its_sockets_and_leaving_no_key(doubled):
    ann, redis = doubled.player(), doubled.redis
    room = ann.create(listed=True)
    with ann.socket(room) as socket:
        socket.wait()
        stored = Room.FromString(redis.hget(room_key(room["id"]), "state"))
        stored.active_at -= 24 * 3600 * 1000
        redis.hset(room_key(room["id"]), "state", stored.SerializeToString())
        redis.zadd(due.rooms_key(store.shard_of(room["id"])), {room["id"]: 0})
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.wait(lambda room: False)
    assert "expired" in refusal(ann.http.get(f"/rooms/{room['id']}"), 404, "no_such_room")
    assert list(redis.scan_iter(f"*{room['id']}*")) == []
    sorted_sets = redis.scan_iter(_type="zset")
    assert [key for key in sorted_sets if redis.zscore(key, room["id"]) is not None] == []
