"""A data folder outlives the server that wrote it."""

import hashlib
import json
import shutil

import redis

from outflank_cli import children, stores
from outflank_cli.stack import free_ports
from tests.support.data import ROOT
from tests.support.waiting import until

WRITTEN = ROOT / "tests/data/redis-8.8"


def lasting(server):
    """A digest of each key that never expires."""
    readers = {
        b"string": server.get,
        b"hash": lambda key: sorted(server.hgetall(key).items()),
        b"list": lambda key: server.lrange(key, 0, -1),
        b"set": lambda key: sorted(server.smembers(key)),
        b"zset": lambda key: [tuple(each) for each in server.zrange(key, 0, -1, withscores=True)],
    }
    return {
        key.decode(): hashlib.sha256(repr(readers[server.type(key)](key)).encode()).hexdigest()[:16]
        for key in sorted(server.keys())
        if server.ttl(key) == -1
    }


def test_what_redis_wrote_opens_whole_and_is_rewritten_as_plain_commands(tmp_path):
    shutil.unpack_archive(WRITTEN / "log.tar.gz", tmp_path / "redis")
    child, url = stores.redis(tmp_path, next(free_ports()))
    server = redis.Redis.from_url(url)

    def has_loaded():
        assert child.is_running, child.log.read_text()
        try:
            return server.ping()
        except redis.ConnectionError:
            return False

    child.start()
    try:
        until(has_loaded)
        assert lasting(server) == json.loads((WRITTEN / "keys.json").read_text())
        server.bgrewriteaof()
        until(lambda: not server.info("persistence")["aof_rewrite_in_progress"])
    finally:
        children.stop([child])
    assert not list(tmp_path.rglob("*.rdb"))
