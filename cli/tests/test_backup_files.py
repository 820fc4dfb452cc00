"""Backing up and restoring, with Redis and the archive alone. tests/system has a whole site."""

import asyncio
import gzip
import os
import re
import sqlite3
import stat
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.backup.v1.backup_pb2 import Chunk
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.room.v1.state_pb2 import MODE_LOCAL, MODE_ONLINE, Room
from outflank_archive.dumps import BadDump, making, merging
from outflank_archive.store import departures, erasing, games, tables
from outflank_archive.store.database import Database
from outflank_cli.backup import files, kinds, save, scratch
from outflank_cli.backup.restore import Restore
from outflank_contracts import ids
from outflank_contracts.histories import rewards_in
from outflank_profile import standing, weeks
from outflank_profile.history import witness
from outflank_profile.store import players
from outflank_profile.store.entries import EntryStore
from outflank_room.store.records import room_key
from outflank_room.uptime import pulse
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import restoring, store
from tests.support.backups import back_up, outflank, restore, use_database
from tests.support.data import ROOT
from tests.support.generated import mixed_games
from tests.support.postgres import Postgres
from tests.support.running import Running
from tests.support.served import OUTFLANK
from tests.support.waiting import until

pytestmark = pytest.mark.slow

FORMAT_1 = ROOT / "tests/data/format-1/site.backup"
ANN, BOB, CY, DI = PLAYERS = [letter * 16 for letter in "abcd"]


class Stores(Running):
    def __init__(self, data, database_url):
        super().__init__(data)
        self.services, self.database_url = self.named("archive"), database_url
        use_database(self, database_url)

    def ask(self, question):
        async def asking():
            database = Database(self.database_url)
            async with database.writing() as connection:
                answer = await question(connection)
            await database.close()
            return answer

        return asyncio.run(asking())

    def rows(self):
        async def read(connection):
            return {
                name: rows
                for name, table in tables.METADATA.tables.items()
                if (rows := set(map(tuple, await connection.execute(table.select()))))
            }

        return self.ask(read)

    def lose_database(self):
        async def empty(connection):
            for table in reversed(tables.METADATA.sorted_tables):
                await connection.execute(table.delete())

        self.ask(empty)

    def emptied(self):
        self.redis.execute_command("ACL SETUSER default +@all")
        self.redis.flushall()
        self.lose_database()
        return self

    def add_player(self, player_id, **fields):
        record = PlayerRecord(id=player_id, revision=1, **{"account": {}} | fields)
        stored = {"revision": 1, "record": record.SerializeToString()}
        self.redis.hset(players.keys(player_id).player, mapping=stored)

    def record(self, player_id):
        return PlayerRecord.FromString(self.redis.hget(players.keys(player_id).player, "record"))

    def fill(self, count=40, seed=0):
        """Games with reviews, and a row for each player in every other table."""
        made = list(mixed_games(Random(seed), PLAYERS, count, 10**6))
        for player_id in PLAYERS:
            self.add_player(player_id)

        async def add(connection):
            await games.add(connection, made)
            await games.keep_reviews(connection, {it.id: Review(moves=[{}]) for it in made[::3]})
            for table in OWNED:
                for player_id in PLAYERS:
                    row = {it.name: sample(it, player_id, seed) for it in table.c}
                    await connection.execute(table.insert(), row)

        self.ask(add)
        return made

    def other_keys(self):
        """Than the one that a restore leaves."""
        return [each for each in self.redis.keys() if each != b"restored"]  # noqa: SIM118

    def contents(self):
        """What is restored, but for what a restore moves on."""
        moving = dict.fromkeys([b"state", b"record", b"version", b"revision"])
        read = {
            b"string": self.redis.get,
            b"hash": lambda key: self.redis.hgetall(key) | moving,
            b"zset": lambda key: self.redis.zrange(key, 0, -1, withscores=True),
            b"set": self.redis.smembers,
            b"list": lambda key: self.redis.lrange(key, 0, -1),
        }
        keys = filter(kinds.is_restored, self.redis.keys())
        return {it: read[self.redis.type(it)](it) for it in keys if b"unarchived" not in it}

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


OWNED = [it for it in tables.originals() if it.name not in ("departures", "games", "reviews")]


def sample(column, player_id, seed):
    """What is hardest to get through a text file."""
    if isinstance(column.type, tables.Id):
        return player_id if column.name == merging.OWNER else ids.of_key(f"{seed}")
    samples = {str: "\\N\t\\.\r\n007 é盤\b", bytes: bytes(range(256)), int: 2**15 - 1, bool: True}
    return None if column.nullable else samples[column.type.python_type]


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    first, second = (tmp_path_factory.mktemp("stores") for _ in range(2))
    with (
        Postgres() as postgres,
        Stores(first, f"sqlite:///{first}/archive.sqlite3") as on_sqlite,
        Stores(second, postgres.new_database()) as on_postgres,
    ):
        on_postgres.postgres = postgres
        yield on_sqlite, on_postgres


@pytest.fixture
def source(servers):
    return servers[0].emptied()


@pytest.fixture
def target(servers):
    return servers[1].emptied()


@pytest.fixture(params=["to postgres", "to sqlite"])
def both_ways(request, source, target):
    return (source, target) if request.param == "to postgres" else (target, source)


@pytest.fixture(autouse=True)
def no_room_service(monkeypatch):
    monkeypatch.setattr(pulse, "LONGEST_GAP", 0)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.backup"


def refusal(command, site, path, **options):
    with pytest.raises(SystemExit) as stopped:
        command(site, path, **options)
    assert "\n" not in str(stopped.value)
    return str(stopped.value)


def test_both_stores_come_back_whole_in_either_database(both_ways, file, capsys):
    source, target = both_ways
    restore(source, FORMAT_1)
    assert capsys.readouterr().err.startswith("Restored 9 players, 14 rooms, 7 finished games, as")
    source.fill(count=merging.BATCH + 1)
    source.ask(lambda connection: departures.note_deletion(connection, "e" * 16))
    file.write_text("last night's")
    saved = outflank("backup", file, "--data", source.data)
    assert saved.stderr.startswith("Saved the site, as of 20")
    assert (stat.S_IMODE(file.stat().st_mode), list(file.parent.iterdir())) == (0o600, [file])
    restore(target, file)
    assert capsys.readouterr().err.startswith("Restored 13 players, 14 rooms, 501 archived games")
    assert target.contents() == source.contents()
    assert target.rows() == source.rows()
    assert target.rows().keys() == tables.METADATA.tables.keys()


def test_a_postgresql_that_spells_bytes_the_old_way_is_saved_too(source, target, file):
    target.fill()
    target.postgres.ask("postgres", "ALTER ROLE outflank SET bytea_output = 'escape'")
    back_up(target, file)
    target.postgres.ask("postgres", "ALTER ROLE outflank RESET bytea_output")
    restore(source, file)
    assert source.rows() == target.rows()


def test_every_row_goes_with_a_player_or_with_another_row():
    loose = [it.name for it in OWNED if merging.OWNER not in it.c and not it.foreign_keys]
    assert loose == [], "say in dumps/merging.py what becomes of a deleted player's rows"


def test_keys_of_an_unknown_kind_are_kept_with_the_time_that_they_had_left(source, target, file):
    source.redis.hset("new:{a}", "field", "value")
    source.redis.zadd("new:}{", {"low": float("-inf"), "fine": 0.1})
    source.redis.sadd("new:set", "a", "b")
    source.redis.rpush("new:list", "b", "a", "b")
    source.redis.set("rate:guess:abc", 3)
    source.redis.set(b"new:\xff\n", b"", ex=500)
    restore(target, back_up(source, file))
    assert (len(target.other_keys()), target.contents()) == (5, source.contents())
    assert 200 < target.redis.ttl(b"new:\xff\n") <= 500


def rewrite(file, change):
    with file.open("rb") as opened:
        chunks = list(files.Backup(opened, "").chunks())
    with file.open("wb") as opened, files.writing(opened) as write:
        for chunk in change(chunks):
            write(chunk)


def test_a_key_that_has_expired_since_the_backup_comes_back(source, target, file):
    source.redis.set("brief", "yes", ex=2)
    back_up(source, file)
    until(lambda: not source.redis.exists("brief"))
    # As if it had been made earlier, so that the key has time enough left to be seen.
    rewrite(file, lambda chunks: [*chunks[:-1], Chunk(taken_at=chunks[-1].taken_at - 500_000)])
    restore(target, file)
    assert target.redis.get("brief") == b"yes"


def test_only_the_sites_own_numbered_database_is_restored(source, target, file, monkeypatch):
    source.redis.mset({"ours": 1, "theirs": 2})
    source.redis.move("ours", 3)
    monkeypatch.setitem(source.shared, "redis_url", f"{source.shared['redis_url']}/3")
    restore(target, back_up(source, file))
    assert target.other_keys() == [b"ours"]


def test_a_folder_gets_dated_files_and_only_keep_deletes_old_ones(source, tmp_path):
    def names():
        return sorted(each.name for each in tmp_path.iterdir())

    old = [f"outflank-2020010{day}-000000.backup" for day in (1, 2, 3)]
    killed, others = f"{old[0]}.x.partial", ["mine.backup", f"{old[1]}.x.partial"]
    for name in [*old, killed, *others]:
        (tmp_path / name).touch()
    os.utime(tmp_path / killed, (0, 0))
    back_up(source, tmp_path)
    (first,) = set(names()) - {*old, killed, *others}
    assert len(names()) == 7
    (tmp_path / first).unlink()

    source.redis.set(restoring.KEY, "a run")
    assert "a restore is unfinished" in refusal(back_up, source, tmp_path, keep=1)
    assert len(names()) == 6
    source.redis.delete(restoring.KEY)
    assert outflank("backup", tmp_path, "--keep", "2", "--data", source.data).returncode == 0
    *kept, newest = names()
    assert (kept, newest > old[2]) == ([*others, old[2]], True)
    assert "needs a folder" in refusal(back_up, source, tmp_path / newest, keep=2)


def test_a_failed_backup_names_its_cause_and_leaves_the_last_one_alone(target, file, monkeypatch):
    file.write_text("last night's")
    (archive,) = target.services
    with target.without("archive"):
        assert "the archive failed (it or its database is down)" in refusal(back_up, target, file)
        assert "the archive failed" in refusal(restore, target, FORMAT_1)
        assert target.redis.keys() == []
        monkeypatch.setitem(archive.env, "PATH", str(folder := file.with_name("bin")))
    until(lambda: "needs pg_dump on its PATH" in refusal(back_up, target, file))

    folder.mkdir()
    (folder / "pg_dump").write_text('#!/bin/sh\necho "too\nold: $*" >&2; exit 1\n')
    (folder / "pg_dump").chmod(0o700)
    said = refusal(back_up, target, file)
    assert ("too old: " in said, "outflank@" in said) == (True, True)
    assert target.postgres.password not in said
    monkeypatch.undo()
    with target.without("redis", "archive"):
        assert "Redis failed" in refusal(back_up, target, file)
    until(lambda: outflank("backup", "-", "--data", target.data).returncode == 0)

    assert (file.read_text(), set(file.parent.iterdir())) == ("last night's", {file, folder})
    assert "No such file" in refusal(back_up, target, file.parent / "nowhere/site")
    assert "is not a file" in refusal(back_up, target, Path("/dev/null"))
    assert not target.redis.exists(restoring.BACKING_UP)


def test_a_full_disk_is_named(source):
    with Path("/dev/full").open("wb") as full:
        command = [OUTFLANK, "backup", "-", "--data", source.data]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.stderr == "outflank: can't write standard output: No space left on device\n"


def test_a_full_redis_can_be_saved(source, target, file):
    source.redis.set("kept", "yes")
    with source.configured(maxmemory=1):
        back_up(source, file)
    restore(target, file)
    assert target.other_keys() == [b"kept"]


def test_where_redis_sends_no_snapshot_the_archive_can_be_saved_alone(source, target, file):
    source.fill()
    source.redis.execute_command("ACL SETUSER default -psync")
    assert "allow REPLCONF and PSYNC" in refusal(back_up, source, file)
    back_up(source, file, archive_only=True)
    assert "add --archive-only" in refusal(restore, target, file)
    for player_id in PLAYERS:
        target.add_player(player_id)
    restore(target, file, archive_only=True)
    assert target.rows() == source.rows()


@pytest.fixture
def after_dump(monkeypatch):
    """What is put here happens once, between the archive's dump and Redis's snapshot."""
    steps, dump = [], save._dump

    async def dump_and_wait(*args):
        await dump(*args)
        if steps:
            await asyncio.to_thread(steps.pop())

    monkeypatch.setattr(save, "_dump", dump_and_wait)
    return steps


def test_the_hold_on_games_is_renewed_and_a_backup_that_loses_it_fails(
    source, file, after_dump, monkeypatch
):
    def lose_it_after_a_renewal():
        ends = source.redis.pexpiretime(restoring.BACKING_UP)
        until(lambda: source.redis.pexpiretime(restoring.BACKING_UP) > ends > 0)
        source.redis.delete(restoring.BACKING_UP)

    monkeypatch.setattr(save, "LEASE_MS", 6000)
    after_dump.append(lose_it_after_a_renewal)
    assert "lost its hold" in refusal(back_up, source, file)
    assert not file.exists()


def test_two_backups_at_once_take_turns(source, target, file, after_dump):
    later, command = [], [OUTFLANK, "backup", file.with_name("later"), "--data", source.data]

    def start_another():
        later.append(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        assert later[0].stderr.readline() == "Waiting for another backup.\n"
        source.redis.set("meanwhile", "yes")

    after_dump.append(start_another)
    back_up(source, file)
    assert later[0].communicate()[1].startswith("Saved")
    for each in (file, command[2]):
        restore(target.emptied(), each)
        assert target.other_keys() == [b"meanwhile"]


def test_a_backup_that_is_told_to_stop_tidies_up(source, file):
    source.redis.set(restoring.BACKING_UP, "another")
    command = [OUTFLANK, "backup", file, "--data", source.data]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as waiting:
        assert waiting.stderr.readline() == "Waiting for another backup.\n"
        waiting.terminate()
        assert waiting.stderr.read() == "outflank: interrupted, so the backup was not made\n"
    assert (list(file.parent.iterdir()), source.redis.get(restoring.BACKING_UP)) == ([], b"another")


def test_a_backup_waits_for_a_snapshot_that_began_before_it(source, target, file):
    source.redis.mset({"first": 1, "second": 2})
    earlier = source.redis.connection_pool.make_connection()
    with source.configured(rdb_key_save_delay=1_500_000):
        earlier.send_command("SYNC")
        until(lambda: source.redis.info("persistence")["rdb_bgsave_in_progress"])
    source.redis.set("later", 3)
    restore(target, back_up(source, file))
    earlier.disconnect()
    assert target.redis.get("later") == b"3"


def owners(site):
    rows = site.rows()
    held = (rewards_in(games.game_in(*row)) for row in rows["games"])
    found = {player_id for each in held for player_id in each}
    named = [it for it in tables.METADATA.sorted_tables if merging.OWNER in it.c]
    for table in set(named) - {tables.DEPARTURES}:
        found |= {row[table.c.keys().index(merging.OWNER)] for row in rows[table.name]}
    return found


def test_a_player_who_is_deleted_during_the_backup_leaves_nothing(source, target, file, after_dump):
    source.fill()
    after_dump.append(lambda: source.redis.delete(players.keys(ANN).player))
    restore(target, back_up(source, file))
    assert owners(target) == {BOB, CY, DI}


def test_what_the_archive_has_learnt_since_the_backup_stands(both_ways, file, capsys):
    source, target = both_ways
    source.fill()
    source.ask(lambda connection: departures.note_ban(connection, DI, True))  # since lifted
    back_up(source, file)
    target.fill(seed=1)
    target.redis.flushall()

    async def depart(connection):
        while not await erasing.some_of(connection, ANN):
            pass
        await departures.note_ban(connection, BOB, True)

    target.ask(depart)
    restore(target, file)
    assert "kept out: 1 deleted and 1 banned" in capsys.readouterr().err
    states = [(it.deleted, it.account.banned) for it in map(target.record, PLAYERS)]
    assert states == [(True, False), (False, True), (False, False), (False, False)]
    assert owners(target) == {BOB, CY, DI}

    # It is as if both lots of games had been played on one site.
    source.fill(seed=1)
    source.ask(lambda connection: departures.note_ban(connection, DI, False))
    source.ask(depart)
    assert target.rows() == source.rows()


def test_a_lost_database_is_filled_without_those_whom_redis_has_lost(both_ways, file):
    site, other = both_ways
    site.fill()
    back_up(site, file)
    other.add_player("e" * 16)
    assert "none of the backup's players" in refusal(restore, other, file, archive_only=True)
    assert "has format 1" in refusal(restore, other, FORMAT_1, archive_only=True)
    assert other.rows() == {}

    site.redis.delete(players.keys(ANN).player)
    site.add_player(BOB, account={"banned": True}, ban_is_noted=True)
    site.lose_database()
    before = site.contents()
    restore(site, file, archive_only=True)
    assert (owners(site), site.contents()) == ({BOB, CY, DI}, before)
    assert site.rows()["departures"] == {(ANN, True), (BOB, False)}


def test_nobody_counts_as_deleted_who_is_only_missing_from_an_earlier_backup(source, tmp_path):
    source.add_player(ANN)
    earlier = back_up(source, tmp_path / "earlier")
    source.fill()
    later, everything = back_up(source, tmp_path / "later"), source.rows()
    restore(source, earlier, replace=True)
    restore(source, later, archive_only=True)
    restore(source, later, replace=True)
    assert (source.record(BOB).deleted, source.rows()) == (False, everything)


def test_no_good_backup_makes_way_for_one_of_an_emptied_database(source, file, capsys):
    game = source.fill()[0]
    source.redis.set(witness.KEY, f"{game.id} {next(iter(rewards_in(game)))}")
    good = back_up(source, file).read_bytes()
    source.lose_database()
    assert "lacks games" in refusal(back_up, source, file)
    assert "lacks games" in refusal(back_up, source, file.parent, keep=1)
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], good)
    back_up(source, file.with_name("new"))
    assert "Warning: the archive lacks games" in capsys.readouterr().err
    restore(source, file, archive_only=True)
    back_up(source, file)


async def test_a_damaged_sqlite_file_is_not_saved_as_a_good_one(tmp_path):
    database = Database(url := f"sqlite:///{tmp_path / 'archive'}")
    async with database.writing() as connection:
        await games.add(connection, list(mixed_games(Random(0), PLAYERS, 40, 10**6)))
    await database.close()
    assert [each async for each in making.pieces(url)]
    with (tmp_path / "archive").open("r+b") as stored:
        stored.seek(3 * 4096)
        stored.write(bytes(4096))
    with pytest.raises(BadDump, match="archive is damaged"):
        await anext(making.pieces(url))


def with_dump(file, change):
    def changed(chunks):
        dump = change(b"".join(each.dump for each in chunks))
        return [Chunk(dump=dump), *(each for each in chunks if not each.dump)]

    rewrite(file, changed)


def edited(dump, folder, *statements):
    (path := folder / "edited").write_bytes(dump)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(";".join(statements))
    return path.read_bytes()


def test_a_dump_of_an_older_schema_is_loaded_and_a_newer_one_is_refused(both_ways, file):
    source, target = both_ways
    source.fill()
    later = [each.name for each in reversed(OWNED)]

    def as_of(revision, dump):
        if dump.startswith(b"SQLite"):
            statements = [f"DROP TABLE {each}" for each in later]
            statements += [f"UPDATE alembic_version SET version_num = '{revision}'"]
            return edited(dump, file.parent, *statements)
        for name in later:
            dump = re.sub(rb"(?s)COPY public.%s .*?\n\\\.\n" % name.encode(), b"", dump)
        return re.sub(rb"(version_num\) FROM stdin;\n)\d+", rb"\g<1>" + revision.encode(), dump)

    whole = back_up(source, file).read_bytes()
    with_dump(file, lambda dump: as_of("9999", dump))
    assert "newer format 9999" in refusal(restore, target, file)
    with_dump(file, lambda dump: dump[:40] + bytes(5000))
    assert "can't be unpacked" in refusal(restore, target, file)
    assert (target.redis.keys(), target.rows()) == ([], {})

    file.write_bytes(whole)
    with_dump(file, lambda dump: as_of("0001", dump))
    restore(target, file)
    assert target.rows() == {name: it for name, it in source.rows().items() if name not in later}


def test_a_snapshot_that_valkey_cannot_open_is_refused(source, target, file):
    source.fill()
    back_up(source, file)
    rewrite(file, lambda chunks: [Chunk(rdb=it.rdb[:-30]) if it.rdb else it for it in chunks])
    assert f"Valkey can't open {file}: " in refusal(restore, target, file)
    assert (target.redis.keys(), target.rows()) == ([], {})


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
        (lambda data: gzip.compress(b"Outflank backup 3\n"), "has format 3"),
    ],
)
def test_a_bad_file_is_refused_by_name_before_anything_is_written(target, file, spoil, cause):
    file.write_bytes(spoil(FORMAT_1.read_bytes()))
    writes = target.redis.info("persistence")["rdb_changes_since_last_save"]
    assert refusal(restore, target, file).startswith(f"outflank: {file} {cause}")
    assert target.redis.info("persistence")["rdb_changes_since_last_save"] == writes


def test_a_site_with_data_is_left_as_it_is(target):
    def refuses(what):
        before = {key: target.redis.dump(key) for key in target.redis.scan_iter()}
        said = refusal(restore, target, FORMAT_1)
        assert (f"already has {what}" in said, "--replace" in said) == (True, True)
        assert {key: target.redis.dump(key) for key in target.redis.scan_iter()} == before

    restore(target, FORMAT_1)
    refuses("accounts")
    keys = [key for key in target.redis.scan_iter() if kinds.of(key) is kinds.Kind.PLAYER]
    guest = next(it for it in keys if standing.is_guest(target.record(it[-16:].decode())))
    target.redis.delete(*set(keys) - {guest})
    refuses("finished games")
    target.redis.delete(*target.redis.keys("game:*"))
    refuses("players who are in the backup")
    target.redis.hset(guest, "archived_through", 1)
    refuses("finished games")
    assert "No such file" in refusal(restore, target, Path("nothing.backup"))


def test_a_redis_that_is_too_small_is_left_as_it_is_for_another_try(source, target, file):
    source.redis.mset({f"large:{each}": os.urandom(2000) for each in range(4000)})
    back_up(source, file)
    target.add_player(ANN)
    with target.configured(maxmemory=target.redis.info("memory")["used_memory"] + 1_000_000):
        assert "Redis is too small" in refusal(restore, target, file, replace=True)
        with target.configured(maxmemory_policy="allkeys-lru"):
            assert "noeviction" in refusal(restore, target, file, replace=True)
        assert target.redis.keys() == [players.keys(ANN).player.encode()]
    restore(target, file, replace=True)
    assert target.contents() == source.contents()


@pytest.mark.parametrize(
    ("step", "replace"), [("_send", False), ("_end_outage", False), ("_empty", True)]
)
def test_a_restore_that_was_killed_can_be_run_again(
    source, target, file, monkeypatch, step, replace
):
    restore(source, FORMAT_1)
    source.fill()
    back_up(source, file)
    if replace:  # the archive has yet to hear of either
        target.add_player(ANN, deleted=True)
        target.add_player(BOB, account={"banned": True})
    real = getattr(Restore, step)

    async def die_after(self, *args):
        await real(self, *args)
        raise asyncio.CancelledError

    with monkeypatch.context() as patch:
        patch.setattr(scratch, "BATCH", 10)
        patch.setattr(Restore, step, die_after)
        assert "until you run it again" in refusal(restore, target, file, replace=replace)
    assert target.redis.exists(restoring.KEY)
    assert target.redis.keys("due:*") + target.redis.keys("upkeep:*") == []
    assert "another restore is unfinished" in refusal(restore, target, FORMAT_1)

    restore(target, file, replace=replace)
    assert (target.contents(), target.redis.exists(restoring.KEY)) == (source.contents(), 0)
    assert (target.record(ANN).deleted, target.record(BOB).account.banned) == (replace, replace)
    assert owners(target) == set(PLAYERS[replace:])


def test_a_sign_up_that_slips_in_as_the_site_closes_stops_the_restore(target, monkeypatch):
    load = Restore._load

    async def sign_up_and_load(self, *args):
        target.add_player(ANN)
        return await load(self, *args)

    monkeypatch.setattr(Restore, "_load", sign_up_and_load)
    assert "already has accounts" in refusal(restore, target, FORMAT_1)
    assert target.redis.keys() == [players.keys(ANN).player.encode()]


def test_of_two_restores_at_once_the_later_wins(source, target, file, monkeypatch):
    source.redis.set("later", "yes")
    back_up(source, file)
    copy, command = Restore._copy, ["restore", file, "--replace", "--data", target.data]

    async def overtaken(self, *args):
        await asyncio.to_thread(outflank, *command)
        await copy(self, *args)

    monkeypatch.setattr(Restore, "_copy", overtaken)
    assert "another restore has taken over" in refusal(restore, target, FORMAT_1)
    assert target.other_keys() == [b"later"]


def test_a_year_in_a_backup_is_not_held_against_guests_or_solo_games(
    source, target, file, monkeypatch
):
    then = int(time.time() * 1000) - 365 * weeks.DAY
    guest = PlayerRecord(id="a" * 16, seen_at=then - weeks.DAY)
    source.add_player(guest.id, seen_at=guest.seen_at, account=None)
    for name, mode in (("solo", MODE_LOCAL), ("people", MODE_ONLINE)):
        room = Room(id=name, mode=mode, active_at=then)
        source.redis.hset(room_key(name), mapping={"version": 1, "state": room.SerializeToString()})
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
    reward_first = b"\x12\x00\x0a\x04game"
    source.redis.zadd(players.keys(ANN).games, {reward_first: 1})

    async def erase():
        async with store.connect(Settings(**source.shared)) as client:
            stored = EntryStore(client)
            await stored.erase(ANN, await stored.oldest(ANN, 20))

    asyncio.run(erase())
    assert source.redis.keys() == []
