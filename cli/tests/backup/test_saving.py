"""Making a backup: its files, its failures, and others that run meanwhile."""

import os
import subprocess
from pathlib import Path
from random import Random

import pytest

from cli.tests.backup.stores import FORMAT_1, PLAYERS, refusal
from outflank_archive.dumps import BadDump, making
from outflank_archive.store import games
from outflank_archive.store.database import Database
from outflank_cli.backup import save
from outflank_contracts.histories import rewards_in
from outflank_profile.history import witness
from outflank_runtime.redis import restoring
from tests.support.backups import back_up, outflank, restore
from tests.support.generated import mixed_games
from tests.support.served import OUTFLANK
from tests.support.waiting import until

pytestmark = pytest.mark.slow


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
