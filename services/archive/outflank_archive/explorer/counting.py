"""Counts new games in the explorer. It comes after storing them, which must not wait for it."""

import asyncio
from collections.abc import Collection

from outflank_archive.store import continuations, games, libraries
from outflank_archive.store.database import Away, Database
from outflank_archive.store.trails import Trail

SWEEP_SECONDS = 1
# In one turn to write.
BATCH = 50


async def count(database: Database, game_ids: Collection[str]) -> None:
    """Those that are still owed, whichever replica gets to them first."""
    async with database.reading() as connection:
        own = await games.load(connection, game_ids)
        others = await libraries.load(connection, set(game_ids) - own.keys())
    trails = [*map(Trail.of_game, own.values()), *others.values()]
    await asyncio.to_thread(lambda: [each.steps for each in trails])  # before the turn to write
    async with database.writing() as connection:
        await continuations.add(connection, trails, own)


async def sweep(database: Database, stopping: asyncio.Event) -> None:
    try:
        while not stopping.is_set():
            async with database.reading() as connection:
                owed = await continuations.owed(connection, BATCH)
            if owed:
                await count(database, owed)
            if len(owed) < BATCH:
                return
    except Away:
        return
