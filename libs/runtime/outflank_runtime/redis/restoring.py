"""While a backup is being restored, the site is closed to players, so none acts on half of it."""

from redis.asyncio import Redis

from outflank_contracts.refusal import Grounds, Refused

KEY = "restoring"
# While a backup holds this, Redis lets go of no game: it may be too new for the archive's copy.
BACKING_UP = "backing-up"


async def require_open(redis: Redis) -> None:
    if await redis.exists(KEY):
        reason = "The site is being restored from a backup. Try again shortly."
        raise Refused(Grounds.UNAVAILABLE, "restoring", reason, retry_after=5)
