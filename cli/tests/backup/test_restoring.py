"""A restore that is refused, killed or overtaken."""

import asyncio
import os
from pathlib import Path

import pytest

from cli.tests.backup.stores import (
    ANN,
    BOB,
    FORMAT_1,
    PLAYERS,
    owners,
    refusal,
)
from outflank_cli.backup import kinds, scratch
from outflank_cli.backup.restore import Restore
from outflank_profile import standing
from outflank_profile.store import players
from outflank_runtime.redis import restoring
from tests.support.backups import back_up, outflank, restore

pytestmark = pytest.mark.slow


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
