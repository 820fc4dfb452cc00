"""Finished tournaments. What one holds of a player is in their entry, and is erased with it."""

import zlib

from sqlalchemy import literal, select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1.tournaments_pb2 import Kept, ListKeptRequest
from outflank.tournament.v1.state_pb2 import NAMING_ALONE, Entrant, Summary, Tournament
from outflank_archive.store import departures
from outflank_archive.store.tables import ENTRIES, TOURNAMENTS


async def keep(connection: AsyncConnection, event: Tournament, summary: Summary) -> None:
    it = TOURNAMENTS.c.id == event.id
    if (await connection.scalar(select(TOURNAMENTS.c.version).where(it)) or 0) >= event.version:
        return
    entries = {event.director: b""} if event.director else {}
    for entrant in event.entrants:
        if entrant.player_id:
            entries[entrant.player_id] = entrant.SerializeToString()
            entrant.ClearField("player_id")
            if entrant.naming != NAMING_ALONE:
                entrant.ClearField("name")
    finished_at = event.times.finished_at
    await connection.execute(TOURNAMENTS.delete().where(it))
    await connection.execute(
        TOURNAMENTS.insert().values(
            id=event.id,
            version=event.version,
            finished_at=finished_at,
            listed=event.rules.listed,
            summary=summary.SerializeToString(),
            record=zlib.compress(event.SerializeToString(), 1),
        )
    )
    shared = {"tournament_id": event.id, "finished_at": finished_at}
    living = entries.keys() - await departures.deleted(connection, entries)
    if rows := [{**shared, "player_id": each, "entrant": entries[each]} for each in living]:
        await connection.execute(ENTRIES.insert(), rows)


async def load(connection: AsyncConnection, tournament_id: str) -> Tournament | None:
    theirs, it = ENTRIES.c.tournament_id == tournament_id, TOURNAMENTS.c.id == tournament_id
    if (record := await connection.scalar(select(TOURNAMENTS.c.record).where(it))) is None:
        return None
    event = Tournament.FromString(zlib.decompress(record))
    for stored in await connection.scalars(select(ENTRIES.c.entrant).where(theirs)):
        if number := (entrant := Entrant.FromString(stored)).number:
            event.entrants[number - 1].CopyFrom(entrant)
    return event


async def page(connection: AsyncConnection, request: ListKeptRequest) -> list[Kept]:
    if request.player_id:
        theirs = ENTRIES.c.player_id == request.player_id
        query = select(TOURNAMENTS.c.summary, ENTRIES.c.entrant).join(ENTRIES).where(theirs)
        query = query.order_by(ENTRIES.c.finished_at.desc(), ENTRIES.c.tournament_id)
    else:
        query = select(TOURNAMENTS.c.summary, literal(b"")).where(TOURNAMENTS.c.listed)
        query = query.order_by(TOURNAMENTS.c.finished_at.desc(), TOURNAMENTS.c.id)
    rows = await connection.execute(query.offset(request.skip).limit(request.count))
    return [
        Kept(summary=Summary.FromString(summary), entrant=Entrant.FromString(entrant))
        for summary, entrant in rows
    ]


async def leave(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(ENTRIES.delete().where(ENTRIES.c.player_id == player_id))
