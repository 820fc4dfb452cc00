"""Fills a site's heavy pool with players who have opened a game and are yet to move."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.support import metrics
from tests.support.waiting import until

MASTER = {"mode": "computer", "level": "master"}
AT_ONCE = 4


def gauge(site, name):
    """The lowest of the room replicas' figures."""
    samples = metrics.samples(site.data, "room")
    return min(each.value for each in samples if each.name == f"outflank_heavy_slots_{name}")


@contextmanager
def master_full(site):
    """Gives each of those players, with their room and its socket."""
    seated = []

    def come_until_refused(_):
        while (answer := (player := site.player()).http.post("/rooms", json=MASTER)).is_success:
            socket = player.socket(answer.json())
            seated.append((player, answer.json(), socket))
            socket.connection.recv()
            assert len(seated) < 1000, "nobody is refused"
        assert answer.json()["code"] == "level_full"

    until(lambda: gauge(site, "bookable") > 0)
    # Other tests' games would lapse meanwhile, and leave a place.
    for each in site.redis.zrange("heavy:{h}:lapses", 0, -1):
        site.redis.zadd("heavy:{h}:lapses", {each: 0}, xx=True)
    try:
        with ThreadPoolExecutor(AT_ONCE) as threads:
            list(threads.map(come_until_refused, range(AT_ONCE)))
        # However slow the machine, none of these lapses during the test.
        for each in site.redis.zrange("heavy:{h}:lapses", 0, -1):
            if each.startswith(b"room:"):
                site.redis.zadd("heavy:{h}:lapses", {each: 600_000}, xx=True, incr=True)
        yield seated
    finally:
        for player, room, socket in seated:
            player.send(room, "resign")
            socket.close()
