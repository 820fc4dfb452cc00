"""A tournament in Redis: a hash of parts, so that one result rewrites one round and not them all.

All share a slot. Each commit has a random stamp, by which a replica knows that its copy is current.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import cast

from cachetools import TTLCache
from redis.asyncio import Redis

from outflank.tournament.v1.state_pb2 import Summary, Tournament
from outflank_contracts import ids
from outflank_runtime.redis import formats, store
from outflank_tournament.event import reports

DUE = "tournaments:{e}:due"
LISTED = "tournaments:{e}:listed"
# How the stamp begins of one that is just as a backup had it.
RESTORED = "restored-"
COPIES = 200
COPY_SECONDS = 60
_ROUND = "round:"


def tournament_key(tournament_id: str) -> str:
    return f"tournament:{{e}}:{tournament_id}"


@dataclass(frozen=True)
class Loaded:
    # Its version is 0 if there is none. It is shared, so it must not be changed.
    event: Tournament
    stamp: str
    parts: Mapping[str, bytes]
    now: int


def parts_of(event: Tournament) -> dict[str, bytes]:
    head = Tournament()
    head.CopyFrom(event)
    parts = {
        f"{_ROUND}{index:04}": each.SerializeToString() for index, each in enumerate(event.rounds)
    }
    head.ClearField("rounds")
    for name in ("entrants", "log"):
        parts[name] = Tournament(**{name: getattr(event, name)}).SerializeToString()
        head.ClearField(name)
    parts["head"] = head.SerializeToString()
    parts["summary"] = reports.summary(event).SerializeToString()
    return {name: part for name, part in parts.items() if part}


def put_together(parts: Mapping[str, bytes]) -> Tournament:
    whole = b"".join(parts.get(name, b"") for name in ("head", "entrants", "log"))
    event = formats.understood(Tournament.FromString(whole))
    for name in sorted(parts):
        if name.startswith(_ROUND):
            event.rounds.add().MergeFromString(parts[name])
    return event


class TournamentStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._load = store.script(redis, __package__, "load")
        self._commit = store.script(redis, __package__, "commit")
        self._copies: TTLCache[str, Loaded] = TTLCache(COPIES, COPY_SECONDS)

    async def load(self, tournament_id: str) -> Loaded:
        known = self._copies.get(tournament_id)
        keys = [tournament_key(tournament_id)]
        now, stamp, flat = await self._load(keys, [known.stamp if known else "none"])
        if known and stamp.decode() == known.stamp:
            return replace(known, now=now)
        parts = {name.decode(): part for name, part in zip(flat[::2], flat[1::2], strict=True)}
        parts.pop("stamp", None)
        loaded = Loaded(put_together(parts), stamp.decode(), parts, now)
        loaded.event.id = tournament_id
        if parts:
            self._copies[tournament_id] = loaded
        return loaded

    async def commit(self, loaded: Loaded, event: Tournament, due: int, is_attended: bool) -> bool:
        """False if another commit came first. Only attending to it can put its due time off."""
        parts = loaded.parts if event == loaded.event else parts_of(event)
        changes = [
            each
            for name in loaded.parts.keys() | parts.keys()
            if parts.get(name) != loaded.parts.get(name)
            for each in (name, parts.get(name, b""))
        ]
        stamp = ids.new_id() if changes else loaded.stamp
        is_listed = event.rules.listed and not event.times.finished_at
        # The site's own come first, and then those with the most players.
        rank = len(event.entrants) + (0 if event.director else 10**6)
        args: list[str | bytes | int] = [event.id, loaded.stamp, stamp, due, int(is_attended)]
        if await self._commit(_keys(event.id), [*args, rank if is_listed else "", *changes]):
            self._copies[event.id] = Loaded(event, stamp, parts, loaded.now)
            return True
        return False

    async def delete(self, loaded: Loaded) -> None:
        self._copies.pop(loaded.event.id, None)
        await self._commit(_keys(loaded.event.id), [loaded.event.id, loaded.stamp, ""])

    async def summaries(self, tournament_ids: Iterable[str]) -> list[Summary]:
        """Of those that are here."""
        pipeline = self._redis.pipeline(transaction=False)
        for each in tournament_ids:
            pipeline.hget(tournament_key(each), "summary")
        stored = cast(list[bytes | None], await pipeline.execute())
        return [Summary.FromString(each) for each in stored if each]

    async def listed(self, count: int) -> list[Summary]:
        return await self.summaries(it for it, _ in await store.highest(self._redis, LISTED, count))


def _keys(tournament_id: str) -> list[str]:
    return [tournament_key(tournament_id), DUE, LISTED]
