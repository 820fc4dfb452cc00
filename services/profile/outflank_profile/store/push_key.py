"""The site's private VAPID key, which every replica shares."""

import secrets
from typing import cast

from redis.asyncio import Redis

KEY = "push:key"
CHECK_SECONDS = 60


class PushKey:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis

    async def get(self) -> str:
        """In base64url. It is read each time, since a restore brings the backup's."""
        while (stored := await self._redis.get(KEY)) is None:
            await self._redis.set(KEY, secrets.token_urlsafe(32), nx=True)
        return cast(bytes, stored).decode()
