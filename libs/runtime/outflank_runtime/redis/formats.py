"""Reads stored records, and leaves those of a newer format alone."""

from functools import cache
from typing import Protocol, TypeVar

from redis.exceptions import RedisError

from outflank_contracts.stored import NEWEST_LAYOUT
from outflank_runtime.process.logs import log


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
    return understood(record)


def understood(record: Record) -> Record:
    if record.format_version > NEWEST_LAYOUT:
        _log_once(record.format_version)
        raise NewerFormat(f"a record has format {record.format_version}")
    return record


@cache
def _log_once(version: int) -> None:
    log.error("a newer release stored some records: upgrade again to use them", format=version)
