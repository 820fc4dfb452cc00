"""Says at the start, and when it changes, what could make this Redis lose an acknowledged move."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from redis.asyncio import Redis
from redis.exceptions import RedisError

from outflank_runtime.process.logs import log
from outflank_runtime.process.redis_url import Node
from outflank_runtime.redis.fencing import Fences
from outflank_runtime.redis.replicas import keeping_up

_SYNCING = {"appendonly": "yes", "appendfsync": "always"}
_NEEDED = _SYNCING | {"maxmemory-policy": "noeviction"}
# The first with WAITAOF. Valkey gives this as its version of Redis.
_OLDEST = (7, 2)
ALONE = "it has no replica, so its disk has the only copy"


@dataclass(frozen=True)
class Server:
    node: Node
    # Both are None where it wouldn't say.
    version: tuple[int, ...] | None
    config: Mapping[str, str] | None

    @property
    def proves_syncing(self) -> bool:
        is_syncing = _SYNCING.items() <= (self.config or {}).items()
        return is_syncing and (self.version or ()) >= _OLDEST


def risks(primary: Server, replicas: Sequence[Server], watched: int | None) -> Iterator[str]:
    """`watched` is how many replicas the Sentinels know of, if there are Sentinels."""
    for server in (primary, *replicas):
        if server.config is None:
            needs = ", ".join(f"{name} {value}" for name, value in _NEEDED.items())
            yield f"{server.node} doesn't answer CONFIG GET, so check that it has {needs}"
        for name, value in (server.config or {}).items():
            if value != _NEEDED[name]:
                yield f"{server.node} has {name} {value}, and needs {_NEEDED[name]}"
        if replicas and server.version and server.version < _OLDEST:
            yield f"{server.node} is older than Redis 7.2, and can't confirm a replica's fsync"
    if not (replicas or watched):
        yield ALONE
    elif watched is None:
        yield "it has no Sentinels in its URL, so a replica that is behind may be promoted unseen"
    elif watched < 2:
        yield "it has one replica, so while either server is away there is only one copy"


class Survey:
    def __init__(self, direct: Callable[[Node], Redis], fences: Fences) -> None:
        self._direct = direct
        self._fences = fences
        self._said: list[str] | None = None

    async def take(self, primaries: Sequence[Node], watched: int | None) -> None:
        found: list[str] = []
        servers: list[Server] = []
        for node in primaries:
            async with self._direct(node) as client:
                followers = keeping_up(await client.info("replication"))
            primary, *replicas = await asyncio.gather(*map(self._look_at, (node, *followers)))
            found += risks(primary, replicas, watched)
            servers += [primary, *replicas]
        has_replicas = len(servers) > len(primaries)
        self._fences.reach_disks = has_replicas and all(each.proves_syncing for each in servers)
        found, said = list(dict.fromkeys(found)), self._said
        self._said = found
        for risk in found if found != said else ():
            say = log.info if risk == ALONE else log.warning
            say("this Redis can lose acknowledged moves", because=risk)
        if not found and said != found:
            log.info("acknowledged moves will survive the loss of Redis's primary and its disk")

    async def _look_at(self, node: Node) -> Server:
        version = config = None
        with suppress(RedisError):
            async with self._direct(node) as client:
                info = await client.info("server")
                version = tuple(map(int, str(info["redis_version"]).split(".")[:2]))
                # Redis 6.2 takes one name at a time.
                config = {name: str((await client.config_get(name))[name]) for name in _NEEDED}
        return Server(node, version, config)
