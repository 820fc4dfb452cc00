"""Makes the client for whatever the settings name: one Redis, several, Sentinels or a cluster."""

import math
import time
from typing import Any, cast

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import Connection, SSLConnection
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from outflank_runtime.process import redis_url
from outflank_runtime.process.redis_url import Node
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis.fencing import Fences
from outflank_runtime.redis.primary import Primary
from outflank_runtime.redis.scripts import TIMEOUT_SECONDS
from outflank_runtime.redis.sentinels import Sentinels
from outflank_runtime.redis.survey import Survey

FOLLOW_SECONDS = 0.5
SURVEY_SECONDS = 30


class Clients:
    def __init__(self, settings: Settings) -> None:
        self._url = url = redis_url.parse(settings.redis_url)
        self._kind = SSLConnection if url.is_secure else Connection
        # It tries once more on a broken connection, so every script must be repeatable.
        self._options: dict[str, Any] = {"retry": Retry(NoBackoff(), 1)}
        self._options |= dict.fromkeys(
            ("socket_timeout", "socket_connect_timeout"), TIMEOUT_SECONDS
        )
        if settings.redis_ca_file and url.is_secure:
            self._options["ssl_ca_certs"] = str(settings.redis_ca_file)
        self._options |= url.options
        self._sentinels = self._to_sentinels() if url.watched_as else None
        self._fences = Fences(self._sentinels)
        self._primary = Primary(url.nodes, self._sentinels)
        self._survey = Survey(self.direct, self._fences)
        self._surveyed_at = -math.inf
        self.redis = self._to_cluster() if settings.redis_cluster else self._to_primary()

    def direct(self, node: Node) -> Redis:
        """To one server, whatever its role, with no wait for replicas."""
        return Redis(host=node.host, port=node.port, ssl=self._url.is_secure, **self._options)

    async def primaries(self) -> list[Node]:
        redis: Redis | RedisCluster = self.redis
        if isinstance(redis, RedisCluster):
            await redis.initialize()
            return [Node(each.host, int(each.port)) for each in redis.get_primaries()]
        await redis.ping()
        return (await self._primary.candidates())[:1]

    @property
    def has_sentinels(self) -> bool:
        return self._sentinels is not None

    async def follow(self) -> None:
        """Otherwise calls would wait out their time on a primary that is gone."""
        await self._primary.candidates()

    async def survey(self) -> None:
        """Once it has had an answer, it looks again only now and then."""
        if time.monotonic() - self._surveyed_at > SURVEY_SECONDS:
            primaries = await self.primaries()
            await self._survey.take(
                primaries, self._sentinels.replicas if self._sentinels else None
            )
            self._surveyed_at = time.monotonic()

    def _to_sentinels(self) -> Sentinels:
        tls = {name: it for name, it in self._options.items() if name.startswith("ssl_")}
        options = self._url.sentinel_login | tls | {"ssl": self._url.is_secure}
        return Sentinels(self._url.nodes, self._url.watched_as, options)

    def _to_primary(self) -> Redis:
        kind = self._fences.on(self._primary.only(self._kind))
        options: dict[str, Any] = {"timeout": TIMEOUT_SECONDS, **self._options}
        pool = _Pool(connection_class=kind, **options)
        pool.sentinels = self._sentinels
        return Redis.from_pool(pool)

    def _to_cluster(self) -> Redis:
        """It has the same commands. Its pool can't wait for a free connection, so has no limit."""
        seeds = [ClusterNode(*each) for each in self._url.nodes]
        options: dict[str, Any] = {"max_connections": 2**31, **self._options}
        cluster = RedisCluster(startup_nodes=seeds, ssl=self._url.is_secure, **options)
        kind = cluster.connection_kwargs["connection_class"] = self._fences.on(self._kind)
        for seed in cluster.nodes_manager.startup_nodes.values():
            seed.connection_class = kind
        return cast(Redis, cluster)


class _Pool(BlockingConnectionPool):
    sentinels: Sentinels | None

    async def aclose(self) -> None:
        await super().aclose()
        if self.sentinels:
            await self.sentinels.close()
