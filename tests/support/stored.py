"""Reaches behind the API, to make a player's record as time or an older release would have."""

from contextlib import contextmanager

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_profile.store import players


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
