"""Runs late, so that it sees the keys that the other tests have left."""

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.room.v1.state_pb2 import Room
from outflank_cli.backup import kinds
from outflank_contracts.stored import NEWEST_LAYOUT
from outflank_profile.store import games, players
from outflank_room.store.records import room_key
from outflank_runtime.redis import due, store
from tests.support.api import play, refusal
from tests.support.data import EDGE_GAMES
from tests.support.stored import games_held_in_redis, wait_until_archived
from tests.support.waiting import until


def test_a_backup_knows_what_to_do_with_every_kind_of_key(site, doubled):
    site.player().sign_up().create()
    stores = [doubled.redis, site.redis]
    found = {key: kinds.of(key) for each in stores for key in each.scan_iter(count=1000)}
    assert kinds.Kind.ROOM in found.values()
    unknown = [key for key, kind in found.items() if kind is kinds.Kind.UNKNOWN]
    assert unknown == [], "add them to outflank_cli/backup/kinds.py"


def test_records_of_a_newer_format_wait_untouched(doubled):
    ann, bob, stored = doubled.player(), doubled.player(), doubled.redis
    room = bob.create("local")
    # Were they read as this release's, both would have expired.
    newer = {"format_version": NEWEST_LAYOUT + 1}
    keys, due_key = players.keys(ann.id), due.rooms_key(store.shard_of(room["id"]))
    records = [
        (keys.player, "record", PlayerRecord(id=ann.id, revision=1, **newer), keys.upkeep),
        (room_key(room["id"]), "state", Room(id=room["id"], version=1, **newer), due_key),
    ]
    before = [stored.hget(key, field) for key, field, *_ in records]
    for key, field, record, schedule in records:
        stored.hset(key, field, record.SerializeToString())
        stored.zadd(schedule, {record.id: 1})
    until(lambda: all((stored.zscore(at, record.id) or 0) > 1 for *_, record, at in records))
    refusal(bob.http.get(f"/players/{ann.id}"), 503, "unavailable")
    refusal(bob.http.get(f"/rooms/{room['id']}"), 503, "unavailable")

    for (key, field, record, _), original in zip(records, before, strict=True):
        assert stored.hget(key, field) == record.SerializeToString()
        stored.hset(key, field, original)
    assert (ann.me()["id"], bob.move(room, "f5")["game"]["moves"]) == (ann.id, ["f5"])


def test_a_review_of_a_newer_format_is_not_shown_as_this_release_would_read_it(doubled):
    ann = doubled.player()
    newer = Review(format_version=NEWEST_LAYOUT + 1).SerializeToString()
    with games_held_in_redis(doubled):
        rooms = [play(ann.create("local"), [ann], EDGE_GAMES["shortest"]["moves"]) for _ in "ab"]
        game_id, other = (room["game"]["id"] for room in rooms)
        until(lambda: len(ann.fetch(f"/players/{ann.id}/games")["games"]) == 2)
        doubled.redis.hset(games.review_key(game_id), "review", newer)
    refusal(ann.http.post(f"/games/{game_id}/review"), 503, "unavailable")
    wait_until_archived(doubled, other)
    assert doubled.redis.hget(games.review_key(game_id), "review") == newer
    doubled.redis.delete(games.review_key(game_id))
