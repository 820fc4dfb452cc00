"""The openings that a player chose to drill, and the mistakes that they have begun on."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1.training_pb2 import Drill
from outflank_archive.store import dialects
from outflank_archive.store.tables import DRILLS

_IT = DRILLS.c


class Kept(NamedTuple):
    drill: Drill
    card: str = ""
    is_dropped: bool = False


async def of_player(
    connection: AsyncConnection, player_id: str, only: str | None = None
) -> dict[str, Kept]:
    theirs = select(DRILLS).where(_IT.player_id == player_id)
    rows = await connection.execute(theirs if only is None else theirs.where(_IT.id == only))
    return {row.id: Kept(Drill.FromString(row.drill), row.card, row.due is None) for row in rows}


async def keep(connection: AsyncConnection, player_id: str, kept: Kept) -> None:
    drill = Drill(id=kept.drill.id) if kept.is_dropped else kept.drill
    row = {"player_id": player_id, "id": drill.id, "due": None if kept.is_dropped else drill.due}
    await dialects.put(
        connection, DRILLS, [row | {"card": kept.card, "drill": drill.SerializeToString()}]
    )


async def delete(connection: AsyncConnection, player_id: str, drill_id: str) -> None:
    await connection.execute(DRILLS.delete().where(_IT.player_id == player_id, _IT.id == drill_id))
