import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.api import refusal
from tests.support.clocks import change_room


def idle_for_a_day(room):
    room.active_at -= 24 * 3600 * 1000


def test_an_idle_room_expires_closing_its_sockets_and_leaving_no_key(doubled):
    ann, redis = doubled.player(), doubled.redis
    room = ann.create(listed=True)
    with ann.socket(room) as socket:
        socket.wait()
        change_room(doubled, room, idle_for_a_day)
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.wait(lambda room: False)
    assert "expired" in refusal(ann.http.get(f"/rooms/{room['id']}"), 404, "no_such_room")
    assert list(redis.scan_iter(f"*{room['id']}*")) == []
    sorted_sets = redis.scan_iter(_type="zset")
    assert [key for key in sorted_sets if redis.zscore(key, room["id"]) is not None] == []
