"""Connections that stay with Redis's primary.

After a failover, open connections stay with the old one, which may answer reads with what it has,
or answer nothing.
"""

from collections.abc import Sequence
from typing import Any
from weakref import WeakSet

from redis import exceptions
from redis.asyncio.connection import Connection

from outflank_runtime.process.logs import log
from outflank_runtime.process.redis_url import Node
from outflank_runtime.redis.sentinels import Sentinels


class Primary:
    """For one pool. It is the node that the Sentinels name, or else the first non-replica."""

    def __init__(self, nodes: Sequence[Node], sentinels: Sentinels | None) -> None:
        self._sentinels = sentinels
        # The likeliest first.
        self._nodes = [] if sentinels else list(nodes)
        self._open: WeakSet[Any] = WeakSet()

    async def candidates(self) -> list[Node]:
        if self._sentinels and [named := await self._sentinels.primary()] != self._nodes:
            if self._nodes:
                log.info("Redis has a new primary", address=str(named))
            self._nodes = [named]
            self._leave()
        return list(self._nodes)

    def only(self, kind: type[Connection]) -> type[Connection]:
        primary = self

        class ToPrimary(kind):  # type: ignore[valid-type, misc]
            async def connect_check_health(self, *args: Any, **options: Any) -> None:
                if self.is_connected:
                    return
                *others, last = await primary.candidates()
                for node in (*others, last):
                    self.host, self.port = node
                    try:
                        await super().connect_check_health(*args, **options)
                        return
                    except (exceptions.ConnectionError, exceptions.TimeoutError):
                        primary._nodes.sort(key=node.__eq__)
                        if node == last:
                            raise

            async def on_connect_check_health(self, check_health: bool = True) -> None:
                primary._open.add(self)
                await super().on_connect_check_health(check_health)
                if (self.handshake_metadata or {}).get(b"role") == b"replica":
                    raise exceptions.ConnectionError("Redis's address leads to a replica")
                if (self.host, self.port) not in primary._nodes:
                    raise exceptions.ConnectionError("Redis has a new primary")

            async def read_response(self, *args: Any, **options: Any) -> Any:
                try:
                    return await super().read_response(*args, **options)
                except exceptions.ResponseError as error:
                    # Redis 6.2 wraps a script's error in another.
                    if isinstance(error, exceptions.ReadOnlyError) or "-READONLY" in str(error):
                        primary._leave()
                        await self.disconnect(nowait=True)
                        raise exceptions.ConnectionError("Redis has become a replica") from error
                    raise

        return ToPrimary

    def _leave(self) -> None:
        """Whoever waits for an answer is told at once, and asks again on a new connection."""
        for connection in self._open:
            if connection.is_connected:
                connection._writer.transport.abort()
        self._open.clear()
