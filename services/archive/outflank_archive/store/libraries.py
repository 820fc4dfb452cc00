"""The games that the operator has loaded for the explorer."""

import hashlib
from collections.abc import Collection, Mapping

from sqlalchemy import bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1.explorer_pb2 import Library
from outflank.rules.v1.records_pb2 import Record
from outflank_archive.store import continuations, dialects
from outflank_archive.store.tables import LIBRARIES, LIBRARY_GAMES
from outflank_archive.store.trails import Trail
from outflank_contracts import squares

_GAME = LIBRARY_GAMES.c
_BY_IDS = select(LIBRARY_GAMES).where(_GAME.id.in_(bindparam("ids", expanding=True)))


def id_of(name: str) -> int:
    """The same on every site, so that a restore merges. It is never 0, and fits in 31 bits."""
    digest = hashlib.blake2b(name.casefold().encode(), digest_size=8).digest()
    return 1 + int.from_bytes(digest) % (2**31 - 1)


def trail_in(game_id: str, library_id: int, moves: bytes, record: bytes) -> Trail:
    """From a row."""
    whole = Record.FromString(record)
    whole.moves.extend(squares.split(squares.transcript_of(moves)))
    return Trail(game_id, library_id, whole)


async def listed(connection: AsyncConnection) -> list[Library]:
    games = select(func.count()).where(_GAME.library_id == LIBRARIES.c.id).scalar_subquery()
    rows = await connection.execute(select(LIBRARIES, games).order_by(LIBRARIES.c.name))
    return [Library(id=it, name=name, games=count) for it, name, count in rows]


async def exists(connection: AsyncConnection, library_id: int) -> bool:
    return bool(await connection.scalar(select(LIBRARIES.c.id).where(LIBRARIES.c.id == library_id)))


async def load(connection: AsyncConnection, game_ids: Collection[str]) -> dict[str, Trail]:
    rows = await connection.execute(_BY_IDS, {"ids": list(game_ids)}) if game_ids else ()
    return {row.id: trail_in(*row) for row in rows}


async def add(connection: AsyncConnection, name: str, games: Mapping[str, Record]) -> int:
    """How many were new. One that is here already gains the names and the event that it lacks."""
    known, library_id, changed = await load(connection, games.keys()), id_of(name), []
    for game_id, trail in known.items():
        kept, again = trail.record, games[game_id]
        lacking = [it for it in ("black", "white", "event") if not getattr(kept, it)]
        if gained := {it: getattr(again, it) for it in lacking if getattr(again, it)}:
            kept.MergeFrom(Record(**gained))
            changed.append(trail)
    await _write(connection, changed)
    new = [Trail(each, library_id, games[each]) for each in games if each not in known]
    if new:
        named = dialects.insert(connection, LIBRARIES).values(id=library_id, name=name)
        await connection.execute(named.on_conflict_do_nothing())
    await add_new(connection, new)
    return len(new)


async def add_new(connection: AsyncConnection, trails: Collection[Trail]) -> None:
    await _write(connection, trails)
    await continuations.owe(connection, (each.game_id for each in trails))


async def remove_some(connection: AsyncConnection, library_id: int, count: int) -> int:
    """The library itself goes when none is left."""
    some = select(LIBRARY_GAMES).where(_GAME.library_id == library_id).limit(count)
    trails = [trail_in(*row) for row in await connection.execute(some)]
    await continuations.remove(connection, trails)
    await connection.execute(
        LIBRARY_GAMES.delete().where(_GAME.id.in_([each.game_id for each in trails]))
    )
    if len(trails) < count:
        await connection.execute(LIBRARIES.delete().where(LIBRARIES.c.id == library_id))
    return len(trails)


async def _write(connection: AsyncConnection, trails: Collection[Trail]) -> None:
    rows = []
    for trail in trails:
        rest = Record()
        rest.CopyFrom(trail.record)
        rest.ClearField("moves")
        moves = squares.numbers("".join(trail.record.moves))
        kept = {"moves": moves, "record": rest.SerializeToString()}
        rows.append({"id": trail.game_id, "library_id": trail.library_id} | kept)
    await dialects.put(connection, LIBRARY_GAMES, rows)
