"""Reaches behind the API, to make a player's record as time or an older release would have."""

from contextlib import contextmanager

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_profile.store import games, players
from outflank_runtime.redis import restoring
from tests.support.waiting import until


def record_of(site, player):
    return PlayerRecord.FromString(site.redis.hget(players.keys(player.id).player, "record"))


@contextmanager
def stored_player(site, player):
    record = record_of(site, player)
    yield record
    site.redis.hset(players.keys(player.id).player, "record", record.SerializeToString())


@contextmanager
def unknown_to(site, player):
    """Meanwhile the site has never heard of the player, as when it runs on the wrong data."""
    key = players.keys(player.id).player
    kept = site.redis.hgetall(key)
    site.redis.delete(key)
    yield
    site.redis.hset(key, mapping=kept)


def has_let_go(site):
    """Whether Redis holds nothing of any finished game."""
    patterns = "game:*", "review:*", "player:*:games", "player:*:ratings", "unarchived:*"
    return not any(next(site.redis.scan_iter(each, count=10_000), None) for each in patterns)


def wait_until_archived(site, *game_ids):
    """And gone from Redis."""
    until(lambda: not any(site.redis.exists(games.game_key(each)) for each in game_ids), 60)


@contextmanager
def games_held_in_redis(site):
    """As during a backup."""
    site.redis.set(restoring.BACKING_UP, "a test")
    try:
        yield
    finally:
        site.redis.delete(restoring.BACKING_UP)
