"""Twenty minutes of crowds that come and go, to see whether anything piles up.

    .venv/bin/python -m tests.benchmarks.soak [MINUTES]

After each crowd its rooms are made a month older, so that they expire, and what is left is counted.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import httpx
import psutil

from outflank.room.v1.state_pb2 import Room
from outflank_cli.stack import free_ports
from outflank_contracts.parts import PARTS
from outflank_runtime.redis import due, store
from tests.benchmarks.crowd import load
from tests.support import metrics
from tests.support.running import Running
from tests.support.waiting import until

CROWD = "--games 300 --mix people=80,idle=5,timeouts=5,easy=8,hard=2 --watchers 50 --pace 3"
MONTH_MS = 31 * 24 * 3600 * 1000
# Guests are meant to stay.
KEPT = (b"player:", b"upkeep:", b"rate:", b"pulse", b"push:")
# A plain HSET would bring back part of a room that had expired since it was read.
_SWAP = """if redis.call('HGET', KEYS[1], 'state') == ARGV[1] then
  redis.call('HSET', KEYS[1], 'state', ARGV[2])
end"""


def expire_rooms(redis):
    keys = list(redis.scan_iter("room:*", count=1000))
    for key in keys:
        if state := redis.hget(key, "state"):
            room = Room.FromString(state)
            room.active_at -= MONTH_MS
            redis.eval(_SWAP, 1, key, state, room.SerializeToString())
            redis.zadd(due.rooms_key(store.shard_of(room.id)), {room.id: 0})
    return not keys


def leftovers(site, monitor):
    keys = (key for key in site.redis.scan_iter(count=1000) if not key.startswith(KEPT))
    nats = {
        page: httpx.get(f"{monitor}/{page}", trust_env=False).json() for page in ("connz", "jsz")
    }
    return {
        "keys": dict(Counter(key.partition(b":")[0].decode() for key in keys)),
        "tasks": {part: int(metrics.total(site.data, part, "outflank_tasks")) for part in PARTS},
        "subscriptions": sum(each["subscriptions"] for each in nats["connz"]["connections"]),
        "queued": nats["jsz"]["messages"] - 1,  # the secret of addresses' aliases stays
        "MB": {
            child.name: round(psutil.Process(child.process.pid).memory_info().rss / 1e6)
            for child in site.children
        },
    }


def soak(minutes):
    with tempfile.TemporaryDirectory() as folder:
        site, port = Running(Path(folder)), next(free_ports())
        site.named("nats")[0].command += ["--http_port", str(port)]
        with site:
            started, moves, errors = time.monotonic(), 0, Counter()
            while True:
                time.sleep(6)  # for sockets to be released, and the gauges to be read again
                done = (time.monotonic() - started) / 60
                left = json.dumps(leftovers(site, f"http://127.0.0.1:{port}"))
                print(f"{done:4.1f} min, {moves} moves, errors {dict(errors)}: {left}", flush=True)
                if done >= minutes:
                    return
                run = load(site, f"{CROWD} --seconds 90")
                moves += run["moves"]
                errors.update(run["errors"])
                until(lambda: expire_rooms(site.redis), 120)


if __name__ == "__main__":
    soak(float(sys.argv[1]) if sys.argv[1:] else 20)
