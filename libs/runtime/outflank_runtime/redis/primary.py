"""Connections that stay with Redis's primary.

After a failover the address leads to the new primary, but open connections stay with the old one,
which answers reads with what it has and refuses writes.
"""

from collections.abc import Iterable
from typing import Any

from redis import exceptions
from redis.asyncio.connection import AbstractConnection


def only(kind: type[AbstractConnection]) -> type[AbstractConnection]:
    """For one pool. When any of its connections finds a replica, they all connect again."""
    demotions = 0

    class ToPrimary(kind):  # type: ignore[valid-type, misc]
        _demotions_seen = 0

        async def on_connect_check_health(self, check_health: bool = True) -> None:
            self._demotions_seen = demotions
            await super().on_connect_check_health(check_health)
            if (self.handshake_metadata or {}).get(b"role") == b"replica":
                raise exceptions.ConnectionError("Redis's address leads to a replica")

        async def send_packed_command(
            self, command: bytes | str | Iterable[bytes], check_health: bool = True
        ) -> None:
            if self._demotions_seen != demotions:
                await self.disconnect(nowait=True)
            await super().send_packed_command(command, check_health)

        async def read_response(self, *args: Any, **options: Any) -> Any:
            nonlocal demotions
            try:
                return await super().read_response(*args, **options)
            except exceptions.ResponseError as error:
                # Redis 6.2 wraps a script's error in another.
                if not isinstance(error, exceptions.ReadOnlyError) and "-READONLY" not in str(
                    error
                ):
                    raise
                demotions += 1
                await self.disconnect(nowait=True)
                raise exceptions.ConnectionError("Redis has become a replica") from error

    return ToPrimary
