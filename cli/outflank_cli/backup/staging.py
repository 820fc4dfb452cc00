"""Writes a backup under names that no service reads, and rebuilds what is derived from it."""

import re
from collections.abc import Iterator

from outflank.backup.v1 import backup_pb2 as pb
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank.room.v1.state_pb2 import Room
from outflank_cli.backup import kinds
from outflank_cli.backup.kinds import Kind
from outflank_contracts.modes import terms_of
from outflank_profile import standing
from outflank_profile.store import boards, players
from outflank_runtime.redis import due, restoring, store

Command = tuple[str | bytes | float, ...]

_WRITES = {
    pb.SHAPE_STRING: "SET",
    pb.SHAPE_HASH: "HSET",
    pb.SHAPE_ZSET: "ZADD",
    pb.SHAPE_SET: "SADD",
    pb.SHAPE_LIST: "RPUSH",
}
_HASH_TAG = re.compile(rb"[^{]*\{([^}]+)\}")


def pattern(run: str = "*") -> bytes:
    return f"{restoring.KEY}:{run}:*".encode()


def live_name(staged: bytes) -> bytes:
    return staged.partition(b"}")[2]


def is_given_time_back(room: Room) -> bool:
    """A game that waits for one player is kept. Rooms between people age, as in an outage."""
    return terms_of(room).can_be_put_aside


class Staging:
    def __init__(self, run: str, taken_at: int, now: int) -> None:
        self._prefix = pattern(run).removesuffix(b"*")
        self._now = now
        # Nobody could visit the backup, so its age is not held against them.
        self._gap = max(0, now - taken_at)

    def commands(self, entry: pb.Entry) -> Iterator[Command]:
        """Repeating them does no harm."""
        key, kind = self._name(entry.key), kinds.of(entry.key)
        if kind is Kind.PLAYER:
            yield from self._player(entry)
        elif kind is Kind.ROOM:
            yield from self._room(entry)
        if entry.changed or entry.shape == pb.SHAPE_LIST:
            yield "UNLINK", key
        if entry.shape == pb.SHAPE_ZSET:
            members = zip(entry.scores, entry.items, strict=True)
            yield "ZADD", key, *(each for score, member in members for each in (score, member))
        elif entry.shape:
            yield _WRITES[entry.shape], key, *entry.items
        if entry.life_ms:
            yield "PEXPIRE", key, entry.life_ms

    def _player(self, entry: pb.Entry) -> Iterator[Command]:
        player_id, record, upkeep_at = _id(entry), PlayerRecord(), None
        if entry.shape:
            place = _place(entry, b"record")
            record.ParseFromString(entry.items[place])
            if record.seen_at and standing.is_guest(record):
                record.seen_at += self._gap
                entry.items[place] = record.SerializeToString()
            is_unsettled = record.deleted or record.unannounced
            upkeep_at = self._now if is_unsettled else standing.expires_at(record)
        yield from self._index(entry, players.keys(player_id).upkeep, upkeep_at)

        for key, score, expires_at in boards.scores(record, self._now):
            if score or entry.changed:
                yield from self._index(entry, key, score or None)
                if expires_at:
                    yield "PEXPIREAT", self._name(key.encode()), expires_at

    def _room(self, entry: pb.Entry) -> Iterator[Command]:
        if entry.shape:
            place = _place(entry, b"state")
            room = Room.FromString(entry.items[place])
            if room.active_at and is_given_time_back(room):
                room.active_at += self._gap
                entry.items[place] = room.SerializeToString()
        # Due at once: a tick sends what the room is owed, and puts it in every index.
        key = due.rooms_key(store.shard_of(_id(entry)))
        yield from self._index(entry, key, self._now if entry.shape else None)

    def _index(self, entry: pb.Entry, key: str, score: int | None) -> Iterator[Command]:
        if score is not None:
            yield "ZADD", self._name(key.encode()), score, _id(entry)
        elif entry.changed:
            yield "ZREM", self._name(key.encode()), _id(entry)

    def _name(self, key: bytes) -> bytes:
        """In the key's own slot of a cluster, so that it can be renamed."""
        tag = match[1] if (match := _HASH_TAG.match(key)) else key.replace(b"}", b"")
        return b"%s{%s}%s" % (self._prefix, tag, key)


def _id(entry: pb.Entry) -> str:
    return entry.key.rpartition(b":")[2].decode()


def _place(entry: pb.Entry, field: bytes) -> int:
    """Where a hash's field has its value."""
    return 2 * entry.items[::2].index(field) + 1
