"""Erases what a deleted player had, a little at a time, so that other writers get their turns."""

from sqlalchemy.ext.asyncio import AsyncConnection

from outflank_archive.store import acts, collections, departures, games, plays, reports, tournaments
from outflank_archive.store.tables import ATTEMPTS, DRILLS, SHOWINGS, SOLVERS

GAMES_AT_ONCE = 200


async def some_of(connection: AsyncConnection, player_id: str) -> bool:
    """Whether nothing is left."""
    await departures.note_deletion(connection, player_id)
    await reports.forget(connection, player_id)  # while their plays are still here
    await acts.forget(connection, player_id)
    game_ids = await plays.remove(connection, player_id, GAMES_AT_ONCE)
    await games.leave(connection, player_id, game_ids)
    await tournaments.leave(connection, player_id)
    for table in (SOLVERS, ATTEMPTS, DRILLS, SHOWINGS):
        await connection.execute(table.delete().where(table.c.player_id == player_id))
    await collections.abandon(connection, player_id)
    return await collections.clear_some(connection, player_id) and not game_ids
