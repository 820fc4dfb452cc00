"""Erases reports and acts when their time is up."""

import time
from contextlib import suppress

from sqlalchemy.ext.asyncio import AsyncConnection

from outflank_archive.store.database import Away, Database
from outflank_archive.store.tables import ACTS, REPORTS

SWEEP_SECONDS = 3600


def now() -> int:
    return time.time_ns() // 1_000_000


async def sweep(database: Database) -> None:
    with suppress(Away):
        async with database.writing() as connection:
            await erase_old(connection, now())


async def erase_old(connection: AsyncConnection, at: int) -> None:
    for table in (REPORTS, ACTS):
        await connection.execute(table.delete().where(table.c.kept_until <= at))
