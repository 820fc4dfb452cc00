"""Which keys have changed on one Redis server. It tells us, as it would a client with a cache."""

from typing import Any, Self

from redis.asyncio import Redis
from redis.exceptions import ResponseError

from outflank_cli.backup import Failed, kinds


class Watch:
    def __init__(self, node: Redis) -> None:
        self.node = node
        self.changed: set[bytes] = set()
        # A bare connection: one that reconnected by itself would hide the news that it had missed.
        # In protocol 2 that news is an ordinary reply.
        pool = node.connection_pool
        options: dict[str, Any] = {
            name: value
            for name, value in (pool.connection_kwargs | {"protocol": 2}).items()
            if "maint" not in name  # notices of maintenance need protocol 3
        }
        self._connection = pool.connection_class(**options)

    async def __aenter__(self) -> Self:
        try:
            own_id = await self._ask("CLIENT", "ID")
            await self._ask("CLIENT", "TRACKING", "ON", "REDIRECT", own_id, "BCAST")
            await self._ask("SUBSCRIBE", "__redis__:invalidate")
        except ResponseError as error:
            await self._connection.disconnect()
            raise Failed(f"a backup needs CLIENT TRACKING, and Redis says: {error}") from None
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._connection.disconnect()

    async def listen(self) -> None:
        """Add to `changed` every key that changed before this was called."""
        # Redis sends the news at the end of a turn of its loop, so it may follow the first answer.
        for _ in range(2):
            reply = await self._ask("PING")
            while reply[0] != b"pong":
                if reply[2] is None:
                    raise Failed("Redis was emptied during the backup")
                self.changed.update(filter(kinds.is_saved, reply[2]))
                reply = await self._connection.read_response()

    async def _ask(self, *command: str | int) -> Any:
        await self._connection.send_command(*command)
        return await self._connection.read_response()
