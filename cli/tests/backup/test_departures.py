"""Whoever was deleted or banned stays so after a restore."""

import pytest

from cli.tests.backup.stores import ANN, BOB, CY, DI, FORMAT_1, OWNED, PLAYERS, owners, refusal
from outflank_archive.dumps import merging
from outflank_archive.store import departures, erasing
from outflank_profile.store import players
from tests.support.backups import back_up, restore

pytestmark = pytest.mark.slow


def test_every_row_goes_with_a_player_or_with_another_row():
    loose = [it.name for it in OWNED if merging.OWNER not in it.c and not it.foreign_keys]
    # A tournament is everyone's, and has its players in their own rows.
    assert loose == ["puzzle_ratings", "tournaments"], (
        "say in dumps/merging.py what becomes of a deleted player's rows"
    )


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
