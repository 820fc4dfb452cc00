"""The version of what is stored. A field that older releases can safely ignore needs no new one."""

from functools import cache
from typing import Protocol, TypeVar

from redis.exceptions import RedisError

from outflank_runtime.logs import log

VERSION = 1


class _Versioned(Protocol):
    format_version: int

    def ParseFromString(self, serialized: bytes) -> int: ...  # noqa: N802


Record = TypeVar("Record", bound=_Versioned)


class NewerFormat(RedisError):
    """It is handled as an outage is: players get a 503, and whatever is due stays due."""


def parse(kind: type[Record], stored: object) -> Record | None:
    """From Redis's answer. After a rollback, a record waits for the release that understands it."""
    if not isinstance(stored, bytes):
        return None
    record = kind()
    record.ParseFromString(stored)
    if record.format_version > VERSION:
        _log_once(record.format_version)
        raise NewerFormat(f"a record has format {record.format_version}")
    return record


@cache
def _log_once(version: int) -> None:
    log.error("a newer release stored some records: upgrade again to use them", format=version)
