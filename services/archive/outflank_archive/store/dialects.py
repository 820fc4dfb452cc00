"""All that differs between SQLite and PostgreSQL."""

from pathlib import Path
from typing import Any

import asyncpg
from sqlalchemy import URL, Table, event
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

# For a connection, and for one statement. Callers have given up by then.
CONNECT_SECONDS = 3
STATEMENT_SECONDS = 30
CONNECTIONS = 8
_WRITERS_LOCK = int.from_bytes(b"outflank")
_PRAGMAS = "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"


def sqlite_file(url: str) -> Path | None:
    return Path(url.removeprefix("sqlite:///")) if url.startswith("sqlite:") else None


def engine_for(url: str) -> AsyncEngine:
    """Each statement stands alone, unless `begin_writing` came first."""
    options: dict[str, Any] = {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,
        "pool_size": CONNECTIONS,
        "max_overflow": 0,
        "pool_timeout": CONNECT_SECONDS,
    }
    if (file := sqlite_file(url)) is None:

        async def connect() -> object:
            # Unlike SQLAlchemy, asyncpg reads a URL as psql does, with sslmode and the rest.
            try:
                return await asyncpg.connect(
                    url, timeout=CONNECT_SECONDS, command_timeout=STATEMENT_SECONDS
                )
            except (asyncpg.ClientConfigurationError, OSError):
                raise
            except (ValueError, OverflowError):  # whose words may quote the password
                reason = "its URL can't be read: check the port, and percent-encode the password"
                raise asyncpg.ClientConfigurationError(reason) from None

        return create_async_engine("postgresql+asyncpg://", async_creator=connect, **options)

    engine = create_async_engine(URL.create("sqlite+aiosqlite", database=str(file)), **options)

    @event.listens_for(engine.sync_engine, "connect")
    def set_up(connection: Any, _record: object) -> None:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine


async def begin_writing(connection: AsyncConnection) -> None:
    """Writers take turns, across replicas too, so what one has read stays true until it commits."""
    if connection.dialect.name == "sqlite":
        await connection.exec_driver_sql("BEGIN IMMEDIATE")
        return
    await connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
    # A frozen replica loses its turn. And Redis lets go of what is committed, so whatever the
    # server's default, a commit must be on disk.
    await connection.exec_driver_sql(
        "SELECT set_config('idle_in_transaction_session_timeout', '10s', true),"
        " CASE current_setting('synchronous_commit')"
        " WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END,"
        f" pg_advisory_xact_lock({_WRITERS_LOCK})"
    )


def insert(connection: AsyncConnection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """One that can say what to do on a conflict."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


async def put(connection: AsyncConnection, table: Table, rows: list[dict[str, Any]]) -> None:
    """Each row is added, or takes the place of the one with its key."""
    if rows:
        new, key = insert(connection, table), table.primary_key.columns.keys()
        rest = {name: new.excluded[name] for name in rows[0] if name not in key}
        await connection.execute(new.on_conflict_do_update(index_elements=key, set_=rest), rows)
