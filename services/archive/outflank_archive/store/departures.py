"""Who has been deleted or banned. Only their ids are kept."""

from collections.abc import Collection

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank_archive.store import dialects
from outflank_archive.store.tables import DEPARTURES
from outflank_contracts.refusal import Grounds, Refused

_DELETED = select(DEPARTURES.c.player_id).where(
    DEPARTURES.c.deleted, DEPARTURES.c.player_id.in_(bindparam("ids", expanding=True))
)


async def deleted(connection: AsyncConnection, player_ids: Collection[str]) -> set[str]:
    return set(await connection.scalars(_DELETED, {"ids": list(player_ids)}) if player_ids else ())


async def require_living(connection: AsyncConnection, player_id: str) -> None:
    """Before anything is stored for them, which nothing would erase."""
    if await deleted(connection, [player_id]):
        raise Refused(Grounds.UNKNOWN_PLAYER, "bad_token", "That player was deleted.")


async def after(connection: AsyncConnection, last: str | None, count: int) -> dict[str, bool]:
    """A page of them, each with whether they are deleted."""
    page = select(DEPARTURES).order_by(DEPARTURES.c.player_id).limit(count)
    rows = await connection.execute(page.where(DEPARTURES.c.player_id > last) if last else page)
    return {row.player_id: row.deleted for row in rows}


async def note_deletion(connection: AsyncConnection, *player_ids: str) -> None:
    if rows := [{"player_id": each, "deleted": True} for each in player_ids]:
        insert = dialects.insert(connection, DEPARTURES)
        await connection.execute(
            insert.on_conflict_do_update(index_elements=["player_id"], set_={"deleted": True}), rows
        )


async def note_ban(connection: AsyncConnection, player_id: str, banned: bool) -> None:
    if banned:
        insert = dialects.insert(connection, DEPARTURES).values(player_id=player_id, deleted=False)
        await connection.execute(insert.on_conflict_do_nothing())
    else:
        theirs = DEPARTURES.c.player_id == player_id
        await connection.execute(DEPARTURES.delete().where(theirs, ~DEPARTURES.c.deleted))
