"""What goes into a backup comes back out of it."""

import asyncio
import stat
import time

import pytest

from cli.tests.backup.stores import (
    ANN,
    FORMAT_1,
    rewrite,
)
from outflank.backup.v1.backup_pb2 import Chunk
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.room.v1.state_pb2 import MODE_LOCAL, MODE_ONLINE, Room
from outflank_archive.dumps import merging
from outflank_archive.store import departures, tables
from outflank_profile import standing, weeks
from outflank_profile.store import players
from outflank_profile.store.entries import EntryStore
from outflank_room.store.records import room_key
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from tests.support.backups import back_up, outflank, restore
from tests.support.waiting import until

pytestmark = pytest.mark.slow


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
    assert target.rows().keys() == tables.METADATA.tables.keys() - {"unexplored", "unscreened"}


def test_a_postgresql_that_spells_bytes_the_old_way_is_saved_too(source, target, file):
    target.fill()
    target.postgres.ask("postgres", "ALTER ROLE outflank SET bytea_output = 'escape'")
    back_up(target, file)
    target.postgres.ask("postgres", "ALTER ROLE outflank RESET bytea_output")
    restore(source, file)
    assert source.rows() == target.rows()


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
