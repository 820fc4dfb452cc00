"""Backing up and restoring against a bare Redis. tests/system has them with a whole site."""

import asyncio
import gzip
import os
import stat
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
import redis

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.room.v1.state_pb2 import MODE_LOCAL, MODE_ONLINE, Room
from outflank_cli import children, folders, stores
from outflank_cli.backup import Failed, archive, commands, kinds, nodes, snapshot
from outflank_cli.backup.restore import Restore
from outflank_cli.stack import free_ports
from outflank_profile import standing, weeks
from outflank_profile.store import players
from outflank_room.store.records import room_key
from outflank_room.uptime import pulse
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import restoring, store
from tests.support.backups import back_up, outflank, restore
from tests.support.data import ROOT
from tests.support.waiting import until

pytestmark = pytest.mark.slow

FORMAT_1 = ROOT / "tests/data/format-1/site.backup"


class Store:
    def __init__(self, data):
        self.data = data
        self.child, url = stores.redis(data, next(free_ports()))
        self.shared = {"redis_url": url}
        self.settings = Settings(**self.shared)
        self.redis = redis.Redis.from_url(url)
        folders.publish_addresses(data, self.shared)

    def is_up(self):
        try:
            return self.redis.ping()
        except redis.ConnectionError:
            return False

    def contents(self):
        """What a backup saves, but for the times that a restore moves on."""
        read = {
            b"string": self.redis.get,
            b"hash": lambda key: self.redis.hgetall(key) | {b"state": b"", b"record": b""},
            b"zset": lambda key: self.redis.zrange(key, 0, -1, withscores=True),
            b"set": self.redis.smembers,
            b"list": lambda key: self.redis.lrange(key, 0, -1),
        }
        keys = filter(kinds.is_saved, self.redis.keys())
        return {key: read[self.redis.type(key)](key) for key in keys}

    @contextmanager
    def configured(self, **settings):
        names = {name.replace("_", "-"): value for name, value in settings.items()}
        before = {name: self.redis.config_get(name)[name] for name in names}
        try:
            for name, value in names.items():
                self.redis.config_set(name, value)
            yield
        finally:
            for name, value in before.items():
                self.redis.config_set(name, value)


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    both = [Store(tmp_path_factory.mktemp("store")) for _ in range(2)]
    try:
        for each in both:
            each.child.start()
            until(each.is_up)
        yield both
    finally:
        children.stop(each.child for each in both)


@pytest.fixture
def source(servers):
    servers[0].redis.flushall()
    return servers[0]


@pytest.fixture
def target(servers, monkeypatch):
    monkeypatch.setattr(pulse, "LONGEST_GAP", 0)  # no room service has to hear of the outage
    servers[1].redis.flushall()
    return servers[1]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.backup"


def refusal(command, site, path):
    with pytest.raises(SystemExit) as stopped:
        command(site.settings, path)
    return str(stopped.value)


def test_the_file_is_private_and_the_command_says_what_it_holds(source, target, file, capsys):
    restore(source, FORMAT_1)
    file.write_text("last night's")
    saved = outflank("backup", file, "--data", source.data)
    assert saved.stderr.startswith("Saved 10 players, 7 finished games and 14 rooms, as of 20")
    assert (stat.S_IMODE(file.stat().st_mode), list(file.parent.iterdir())) == (0o600, [file])
    commands.restore(target.settings, file)
    assert capsys.readouterr().err.startswith("Restored 10 players, 7 finished games and 14 rooms")
    assert target.contents() == source.contents()


def test_keys_of_an_unknown_kind_are_kept_with_their_expiry(source, target, file):
    source.redis.set(b"new:\xff\n", b"", ex=500)
    source.redis.hset("new:{a}", "field", "value")
    source.redis.zadd("new:}{", {"low": float("-inf"), "fine": 0.1})
    source.redis.sadd("new:set", "a", "b")
    source.redis.rpush("new:list", "b", "a", "b")
    source.redis.set("rate:guess:abc", 3)
    restore(target, back_up(source, file))
    assert (len(target.redis.keys()), target.contents()) == (5, source.contents())
    assert 200 < target.redis.ttl(b"new:\xff\n") <= 500


def test_a_failed_backup_leaves_the_last_one_alone(source, file):
    file.write_text("last night's")
    source.redis.xadd("events", {"a": "b"})
    assert "the key events: Outflank stores no stream" in refusal(commands.backup, source, file)
    source.redis.rename("events", restoring.KEY)
    assert "a restore is unfinished" in refusal(commands.backup, source, file)
    assert (file.read_text(), list(file.parent.iterdir())) == ("last night's", [file])
    assert "No such file" in refusal(commands.backup, source, file.parent / "nowhere/site")
    assert "is not a file" in refusal(commands.backup, source, file.parent)


@pytest.fixture
def transfers(source, monkeypatch):
    """Accounts whose total never changes. After every read, one is used up in a transfer."""
    unused = [f"account:{each}" for each in range(1, 1000)]
    source.redis.mset(dict.fromkeys(["account:0", *unused], 10))
    script = "redis.call('INCR', KEYS[1]) redis.call('DECR', KEYS[2])"
    connection, read = source.redis.connection_pool.make_connection(), snapshot._read

    async def read_and_transfer(*args, **options):
        chunk = await read(*args, **options)
        if unused:
            connection.send_command("EVAL", script, 2, "account:0", unused.pop())
            # Redis answers at once, unless it is holding writes.
            until(lambda: connection.can_read() or source.redis.info()["blocked_clients"])
            if connection.can_read():
                connection.read_response()
        return chunk

    monkeypatch.setattr(snapshot, "_read", read_and_transfer)
    yield unused
    connection.disconnect()
    source.redis.execute_command("ACL SETUSER default +@all")


def balances(site):
    return [int(each) for each in site.redis.mget(site.redis.keys())]


def test_a_store_that_never_rests_is_saved_as_it_was_at_one_moment(source, target, file, transfers):
    restore(target, back_up(source, file))
    assert len(transfers) > 900, "it never had to wait for the transfers to end"
    assert (len(balances(target)), sum(balances(target))) == (1000, 10_000)
    assert max(balances(target)) > 10


def test_where_holds_are_forbidden_it_waits_for_a_quiet_moment(source, target, file, transfers):
    source.redis.execute_command("ACL SETUSER default -client +client|id +client|tracking")
    del transfers[20:]
    restore(target, back_up(source, file))
    assert sorted(balances(target)) == [9] * 20 + [10] * 979 + [30]


def test_a_backup_that_can_find_no_one_moment_says_why(source, file, transfers, monkeypatch):
    monkeypatch.setattr(snapshot, "PATIENCE_SECONDS", 0)
    source.redis.execute_command("ACL SETUSER default -client +client|id +client|tracking")
    assert "changes faster than it can be read" in refusal(commands.backup, source, file)
    source.redis.execute_command("ACL SETUSER default -client")
    assert "needs CLIENT TRACKING" in refusal(commands.backup, source, file)


def test_a_backup_that_may_have_missed_a_change_fails(source, file):
    source.redis.set("count", 0)
    with pytest.raises(redis.ConnectionError):
        back_up(source, file, lambda _: source.redis.client_kill_filter(_type="pubsub"))
    with pytest.raises(Failed, match="emptied"):
        back_up(source, file, lambda _: source.redis.flushall())
    with file.open("rb") as saved, pytest.raises(Failed, match="cut short"):
        archive.Archive(saved, "")


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "is empty"),
        (lambda data: data[:20], "is cut short"),
        (lambda data: data[:-1], "is cut short"),
        (lambda data: gzip.compress(gzip.decompress(data)[:-8]), "is cut short"),
        (lambda data: flipped(data, len(data) // 2), "is damaged"),
        (lambda data: flipped(data, len(data) - 6), "is damaged"),
        (lambda data: data.replace(b"\n", b"\r\n"), "is damaged"),
        (lambda data: data + b"Saved 9 players\n", "is damaged"),
        (lambda data: data.decode("latin-1").encode("utf-16"), "is not an Outflank backup"),
        (lambda data: b"REDIS0011", "is not an Outflank backup"),
        (lambda data: gzip.compress(b"f5d6c3\n"), "is not an Outflank backup"),
        (lambda data: gzip.compress(b"Outflank backup 2\n"), "has format 2"),
    ],
)
def test_a_bad_file_is_refused_by_name_before_anything_is_written(target, file, spoil, cause):
    file.write_bytes(spoil(FORMAT_1.read_bytes()))
    writes = target.redis.info("persistence")["rdb_changes_since_last_save"]
    assert refusal(commands.restore, target, file).startswith(f"outflank: {file} {cause}")
    assert target.redis.info("persistence")["rdb_changes_since_last_save"] == writes


def test_a_site_with_data_is_left_as_it_is(target):
    restore(target, FORMAT_1)
    for what, kind in (("accounts", "name"), ("finished games", "game"), ("players or", "")):
        before = {key: target.redis.dump(key) for key in target.redis.scan_iter()}
        assert f"already has {what}" in refusal(commands.restore, target, FORMAT_1)
        assert {key: target.redis.dump(key) for key in target.redis.scan_iter()} == before
        target.redis.delete("none", *target.redis.keys(f"{kind}:*"))
    assert "No such file" in refusal(commands.restore, target, Path("nothing.backup"))


def test_a_redis_that_is_too_small_is_left_empty_for_another_try(source, target, file):
    source.redis.mset({f"large:{each}": os.urandom(2000) for each in range(1000)})
    back_up(source, file)
    with target.configured(maxmemory=target.redis.info("memory")["used_memory"] + 1_000_000):
        assert "Redis is too small" in refusal(commands.restore, target, file)
        with target.configured(maxmemory_policy="allkeys-lru"):
            assert "noeviction" in refusal(commands.restore, target, file)
        assert target.redis.keys() == []
    restore(target, file)
    assert target.contents() == source.contents()


@pytest.mark.parametrize("step", ["_write", "_move", "_end_outage"])
def test_a_restore_that_was_killed_can_be_run_again(source, target, file, monkeypatch, step):
    restore(source, FORMAT_1)
    real = getattr(Restore, step)

    async def die_after(self, *args):
        await real(self, *args)
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(nodes, "BATCH", 10)
        patch.setattr(Restore, step, die_after)
        patch.setattr(Restore, "_undo_staging", lambda self: asyncio.sleep(0))
        assert "until you run it again" in refusal(commands.restore, target, FORMAT_1)
    assert target.redis.exists(restoring.KEY)
    assert target.redis.keys("due:*") + target.redis.keys("upkeep:*") == []
    if step != "_write":
        other = back_up(source, file)
        assert "another backup is unfinished" in refusal(commands.restore, target, other)

    restore(target, FORMAT_1)
    assert sorted(target.redis.keys()) == sorted(source.redis.keys())
    assert target.contents() == source.contents()


def test_a_sign_up_that_slips_in_as_the_site_closes_stops_the_restore(target, monkeypatch):
    write = Restore._write

    async def sign_up_and_write(self):
        target.redis.set("name:abc", "someone 1")
        await write(self)

    monkeypatch.setattr(Restore, "_write", sign_up_and_write)
    assert "already has accounts" in refusal(commands.restore, target, FORMAT_1)
    assert target.redis.keys() == [b"name:abc"]


def test_of_two_restores_at_once_the_later_wins(source, target, file, monkeypatch):
    source.redis.set("later", "yes")
    back_up(source, file)
    write = Restore._write

    async def overtaken(self):
        monkeypatch.setattr(Restore, "_write", write)
        await write(self)
        await asyncio.to_thread(restore, target, file)

    monkeypatch.setattr(Restore, "_write", overtaken)
    assert "another restore has taken over" in refusal(commands.restore, target, FORMAT_1)
    assert target.redis.keys() == [b"later"]


def test_a_year_in_a_backup_is_not_held_against_guests_or_solo_games(
    source, target, file, monkeypatch
):
    then = int(time.time() * 1000) - 365 * weeks.DAY
    guest = PlayerRecord(id="a" * 16, seen_at=then - weeks.DAY)
    source.redis.hset(players.keys(guest.id).player, "record", guest.SerializeToString())
    for name, mode in (("solo", MODE_LOCAL), ("people", MODE_ONLINE)):
        room = Room(id=name, mode=mode, active_at=then)
        source.redis.hset(room_key(name), "state", room.SerializeToString())
    with monkeypatch.context() as patch:
        patch.setattr(store, "now", lambda _: asyncio.sleep(0, then))
        back_up(source, file)
    restore(target, file)

    def days_after(moment):
        return round((moment - then) / weeks.DAY)

    keys = players.keys(guest.id)
    guest = PlayerRecord.FromString(target.redis.hget(keys.player, "record"))
    assert days_after(guest.seen_at) == 364
    assert target.redis.zscore(keys.upkeep, guest.id) == standing.expires_at(guest)
    states = [target.redis.hget(room_key(name), "state") for name in ("solo", "people")]
    assert [days_after(Room.FromString(each).active_at) for each in states] == [365, 0]


def test_history_that_another_release_encoded_can_be_erased(source):
    player_id, reward_first = "a" * 16, b"\x12\x00\x0a\x04game"
    source.redis.zadd(players.keys(player_id).games, {reward_first: 1})

    async def erase():
        async with store.connect(source.settings) as client:
            stored = players.PlayerStore(client)
            await stored.drop_history(player_id, await stored.history(player_id, 20))

    asyncio.run(erase())
    assert source.redis.keys() == []
