"""The version of what is stored. A field that older releases can safely ignore needs no new one."""

from functools import cache

from redis.exceptions import RedisError

from outflank_runtime.logs import log

VERSION = 1


class NewerFormat(RedisError):
    """It is handled as an outage is: players get a 503, and whatever is due stays due."""


def require_known(version: int) -> None:
    """After a rollback, a record waits untouched for the release that understands it."""
    if version > VERSION:
        _log_once(version)
        raise NewerFormat(f"a record has format {version}")


@cache
def _log_once(version: int) -> None:
    log.error("a newer release stored some records: upgrade again to use them", format=version)
