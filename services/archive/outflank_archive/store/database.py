"""The database, through its outages: whoever meets one is refused, and the log names its cause."""

import asyncio
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg
from sqlalchemy import exc
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank_archive.store import dialects, migrations
from outflank_contracts.refusal import Grounds, Refused
from outflank_runtime.process.logs import log

_TROUBLES = (
    exc.DBAPIError,
    exc.TimeoutError,
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    migrations.NewerSchema,
)
# What waiting won't mend. For PostgreSQL: a wrong password, no such database, and no right.
_LASTING = re.compile(r"28...|3D000|42501|SQLITE_(NOTADB|CORRUPT|CANTOPEN|READONLY).*")


class Away(Refused):
    """The database can't be used. `cause` is for the operator."""

    def __init__(self, error: BaseException, url: str) -> None:
        reason = "Past games can't be reached for a moment. None is lost. Try again shortly."
        super().__init__(Grounds.UNAVAILABLE, "unavailable", reason)
        if isinstance(error, exc.DBAPIError) and error.orig:
            error = error.orig.__cause__ or error.orig
        said = os.strerror(error.errno or 0) if isinstance(error, ConnectionRefusedError) else error
        self.cause = str(said).partition("\n")[0] or "it doesn't answer"
        self.cause += f" ({dialects.sqlite_file(url) or 'PostgreSQL'})"
        code = getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorname", "")
        is_ours = isinstance(error, migrations.NewerSchema | asyncpg.ClientConfigurationError)
        self.will_last = is_ours or _LASTING.fullmatch(code) is not None


class Database:
    def __init__(self, url: str) -> None:
        self.url = url
        self._engine = dialects.engine_for(url)
        # So that writers who wait don't take the readers' connections.
        self._turn = asyncio.Lock()
        self._is_open = False
        self._complaint = ""

    async def open(self) -> None:
        """Migrates it if need be. After any trouble this is done again, as it may be another."""
        if not self._is_open:
            async with self._transaction() as connection:
                await connection.run_sync(migrations.upgrade)
            self._is_open = True

    async def close(self) -> None:
        await self._engine.dispose()

    async def answers(self) -> bool:
        try:
            async with self.reading() as connection:
                await connection.exec_driver_sql("SELECT 1")
        except Away:
            return False
        return True

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        await self.open()
        async with self._connection() as connection:
            yield connection

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """A transaction, and the only one that writes. It is on disk when this ends."""
        await self.open()
        async with self._transaction() as connection:
            yield connection
        if self._complaint:
            log.warning("the database takes writes again")
            self._complaint = ""

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[AsyncConnection]:
        async with self._turn, self._connection() as connection:
            try:
                await dialects.begin_writing(connection)
                yield connection
                await connection.exec_driver_sql("COMMIT")
            except BaseException:
                await connection.invalidate()  # which rolls back, in whatever state it is
                raise

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[AsyncConnection]:
        try:
            async with self._engine.connect() as connection:
                yield connection
        except exc.IntegrityError:
            raise
        except _TROUBLES as error:
            away = Away(error, self.url)
            if away.cause != self._complaint:
                log.error("can't use the database, so games wait in Redis", cause=away.cause)
            self._is_open, self._complaint = False, away.cause
            raise away from None
