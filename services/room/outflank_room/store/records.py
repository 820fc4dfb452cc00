"""How rooms are kept: a hash each, holding the version, the state and a field for each lease."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from redis.asyncio import Redis

from outflank.room.v1.state_pb2 import Room
from outflank_room.game import presence, roster, settings
from outflank_room.game.facts import Lease
from outflank_runtime.redis import formats, store
from outflank_runtime.redis.due import rooms_key

_LEASE = "lease:"


def room_key(room_id: str) -> str:
    return f"room:{{r{store.shard_of(room_id)}}}:{room_id}"


def listed_key(shard: int) -> str:
    """The rooms for the home page, by when they were made."""
    return f"listed:{{r{shard}}}"


def running_key(shard: int) -> str:
    """The rooms with a running game, by when someone last acted in them."""
    return f"running:{{r{shard}}}"


def by_shard(room_ids: Iterable[str]) -> dict[int, list[str]]:
    shards = defaultdict(list)
    for room_id in room_ids:
        shards[store.shard_of(room_id)].append(room_id)
    return shards


@dataclass(frozen=True, slots=True)
class Loaded:
    # At version 0 if there is no such room.
    room: Room
    leases: Sequence[Lease]
    now: int
    server: bytes


class RoomStore:
    def __init__(self, redis: Redis) -> None:
        self._load = store.script(redis, __package__, "load")
        self._glance = store.script(redis, __package__, "load", is_tentative=True)
        self._commit = store.script(redis, __package__, "commit")
        self._renew = store.script(redis, __package__, "renew")

    async def load(self, room_id: str) -> Loaded:
        return _loaded(room_id, *await self._load([room_key(room_id)]))

    async def glance(self, room_id: str) -> Loaded:
        """Only to decide a commit, whose own wait for Redis's replicas then covers this too."""
        return _loaded(room_id, *await self._glance([room_key(room_id)]))

    async def commit(
        self,
        loaded: Loaded,
        room: Room,
        state: bytes,
        leases: Sequence[Lease],
        due: int,
        reschedule: bool,
    ) -> bool:
        """`state` is the room encoded, or empty if it is as it was loaded.

        False if another commit came first. Then nothing was written. It runs even with nothing to
        write, since a repeated command may have found a receipt that no replica has yet.
        """
        old, new = _fields(loaded.leases), _fields(leases)
        changes = dict.fromkeys(old, "") | new
        changes = {field: value for field, value in changes.items() if old.get(field) != value}
        action = "store" if state else "schedule" if reschedule else "renew"
        scores = [
            due,
            room.created_at if settings.is_listed(room) else "",
            room.active_at if roster.is_running(room) else "",
        ]
        pairs = [each for change in changes.items() for each in change]
        return await self._run(loaded, action, room.version, state, *scores, *pairs)

    async def delete(self, loaded: Loaded) -> bool:
        return await self._run(loaded, "delete", 0, b"", "", "", "")

    async def renew(self, holder: str, players: Mapping[str, Sequence[str]]) -> dict[str, int]:
        """Renew the leases of `players`, by room. Returns the rooms' versions, 0 for one gone."""
        # A shard at a time, so that moves get to Redis in between.
        versions: dict[str, int] = {}
        for room_ids in by_shard(players).values():
            fields = [",".join(_field(each, holder) for each in players[room]) for room in room_ids]
            keys = [room_key(room_id) for room_id in room_ids]
            found = await self._renew(keys, [presence.LEASE, *fields])
            versions.update(zip(room_ids, found, strict=True))
        return versions

    async def _run(self, loaded: Loaded, *args: str | bytes | int) -> bool:
        room_id = loaded.room.id
        shard = store.shard_of(room_id)
        keys = [room_key(room_id), rooms_key(shard), listed_key(shard), running_key(shard)]
        return bool(await self._commit(keys, [room_id, loaded.room.version, loaded.server, *args]))


def _loaded(room_id: str, now: int, server: bytes, flat: Sequence[bytes]) -> Loaded:
    room, leases = Room(id=room_id), []
    for field, value in zip(flat[::2], flat[1::2], strict=True):
        if field == b"state":
            room = formats.parse(Room, value) or room
        elif (name := field.decode()).startswith(_LEASE):
            player_id, holder = name.removeprefix(_LEASE).split(":")
            leases.append(Lease(player_id, holder, *map(int, value.split())))
    return Loaded(room, leases, now, server)


def _field(player_id: str, holder: str) -> str:
    return f"{_LEASE}{player_id}:{holder}"


def _fields(leases: Sequence[Lease]) -> dict[str, str]:
    return {_field(each.player_id, each.holder): f"{each.seen} {each.until}" for each in leases}
