"""How soon two seekers are in a game, and how long a wave takes with 5,000.

.venv/bin/python -m tests.benchmarks.pairing
"""

import json
import statistics
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random

from outflank.room.v1.pairing_pb2 import Seeker
from outflank.room.v1.state_pb2 import Room
from outflank_contracts import ids
from outflank_room.pairing.keys import UNOPENED, Queue
from tests.support import clocks, metrics
from tests.support.running import Running
from tests.support.waiting import until

PAIRS, SEEKERS, WAVES = 100, 5000, 5
SEEK = json.dumps({"type": "seek", "pool": "blitz", "rated": False})


def until_paired(site):
    """Seconds from the second seek until both have been told of their game."""
    first, second = site.player(), site.player()
    with first.own_socket() as waiting, second.own_socket() as arriving:
        waiting.connection.send(SEEK)
        waiting.next("queue")
        start = time.monotonic()
        arriving.connection.send(SEEK)
        assert waiting.next("paired")["room"] == arriving.next("paired")["room"]
        return time.monotonic() - start


def crowd_waits(site, random):
    """All at once, which no crowd that came by the API would be: the first would be paired."""
    now, entries = clocks.now(site), {}
    for number in range(SEEKERS):
        seeker = Seeker(since=now - random.randrange(10_000), seen_at=now + 3000)
        seeker.player.id, seeker.player.name = ids.new_id(), f"Seeker {number}"
        seeker.player.rating.value = random.gauss(1500, 300)
        entries[seeker.player.id] = seeker.SerializeToString()
    site.redis.hset(Queue("blitz", True).key, mapping=entries)


def wave(site, random, askers):
    """Returns the waves' seconds, the seconds until every room is made, and games by player."""

    def spent():
        return metrics.total(site.data, "room", "outflank_pairing_wave_seconds_sum", pool="blitz")

    accounts = [site.player().sign_up() for _ in range(askers)]
    crowd_waits(site, random)
    before, start = spent(), time.monotonic()
    with ThreadPoolExecutor(askers) as pool:
        list(pool.map(lambda each: each.http.post("/queue", json={"pool": "blitz"}), accounts))
    until(lambda: not site.redis.hlen(UNOPENED), 120)
    opened = time.monotonic() - start
    rooms = (site.redis.hget(key, "state") for key in site.redis.scan_iter("room:*", 1000, "hash"))
    games = Counter(each.player.id for state in rooms for each in Room.FromString(state).members)
    return spent() - before, opened, games


@contextmanager
def fresh(rooms):
    with tempfile.TemporaryDirectory() as folder, Running(Path(folder), {"room": rooms}) as site:
        yield site


if __name__ == "__main__":
    with fresh(1) as site:
        waits = sorted(1000 * until_paired(site) for _ in range(PAIRS))
    print(f"two seekers, ms: median {statistics.median(waits):.0f}, most {waits[-1]:.0f}")
    # The last has two replicas race for the same seekers.
    for seed, (rooms, askers) in enumerate([(1, 1)] * WAVES + [(2, 8)]):
        with fresh(rooms) as site:
            seconds, opened, games = wave(site, Random(seed), askers)
        print(
            f"{rooms} room replicas: waves {1000 * seconds:.0f} ms; {len(games)} players in games"
            f" after {opened:.1f} s; most games for one {max(games.values())}"
        )
