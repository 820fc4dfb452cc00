"""Collections, and the way from begun to whole to abandoned to gone."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, and_, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1.collections_pb2 import Collection, Space
from outflank_archive.store import dialects
from outflank_archive.store.tables import COLLECTED_GAMES, COLLECTIONS

# What a collection with no games is counted as.
ROW_BYTES = 500
GAMES_AT_ONCE = 500

_IT = COLLECTIONS.c
_BYTES = func.coalesce(func.sum(_IT.bytes), 0)
_ABANDONED = 0


class Key(NamedTuple):
    player_id: str
    id: str


async def get(connection: AsyncConnection, key: Key) -> Collection | None:
    row = (await connection.execute(select(COLLECTIONS).where(_is(key), _IT.whole))).first()
    return _message(row) if row else None


async def of_player(connection: AsyncConnection, player_id: str) -> list[Collection]:
    theirs = select(COLLECTIONS).where(_IT.player_id == player_id, _IT.whole)
    rows = await connection.execute(theirs.order_by(_IT.kept_at.desc(), _IT.id))
    return list(map(_message, rows))


async def space_used(connection: AsyncConnection, player_id: str, but: str = "") -> Space:
    theirs = select(func.count(), _BYTES).where(_IT.player_id == player_id, _IT.id != but)
    count, size = (await connection.execute(theirs)).one()
    return Space(collections=count, bytes=size)


async def bytes_on_site(connection: AsyncConnection, but: Key) -> int:
    return int((await connection.execute(select(_BYTES).where(~_is(but)))).scalar_one())


async def begin(connection: AsyncConnection, key: Key, new: Collection) -> None:
    """Or takes up again one that was begun, or that is on its way out."""
    facts = {"name": new.name, "kept_at": new.kept_at, "games": new.games, "bytes": new.bytes}
    insert = dialects.insert(connection, COLLECTIONS).values(
        **key._asdict(), **facts, whole=False, left_out=" ".join(new.left_out)
    )
    await connection.execute(
        insert.on_conflict_do_update(index_elements=Key._fields, set_=facts, where=~_IT.whole)
    )


async def is_wanted(connection: AsyncConnection, key: Key) -> bool:
    return await connection.scalar(select(_IT.kept_at).where(_is(key))) not in (None, _ABANDONED)


async def finish(connection: AsyncConnection, key: Key) -> None:
    """Only if every game is there."""
    here = select(func.count()).where(_games_of(key)).scalar_subquery()
    complete = _is(key), _IT.kept_at != _ABANDONED, _IT.games == here
    await connection.execute(COLLECTIONS.update().where(*complete).values(whole=True))


async def rename(connection: AsyncConnection, key: Key, name: str) -> None:
    await connection.execute(COLLECTIONS.update().where(_is(key), _IT.whole).values(name=name))


async def abandon(connection: AsyncConnection, player_id: str, only: str | None = None) -> None:
    """Hides all of theirs, or only one, and leaves them to `clear_some`."""
    which = _IT.player_id == player_id if only is None else _is(Key(player_id, only))
    hide = COLLECTIONS.update().values(whole=False, kept_at=_ABANDONED)
    await connection.execute(hide.where(which, _IT.kept_at != _ABANDONED))


async def owners_of_abandoned(connection: AsyncConnection, begun_by: int) -> list[str]:
    return list(await connection.scalars(select(_IT.player_id).where(_left(begun_by)).distinct()))


async def clear_some(
    connection: AsyncConnection, player_id: str, begun_by: int = _ABANDONED
) -> bool:
    """Whether they have nothing left that is abandoned, or was begun by then and not finished."""
    left = select(_IT.id).where(_IT.player_id == player_id, _left(begun_by))
    if (found := await connection.scalar(left.order_by(_IT.id).limit(1))) is None:
        return True
    key, number = Key(player_id, found), COLLECTED_GAMES.c.number
    in_order = select(number).where(_games_of(key)).order_by(number)
    if (spared := await connection.scalar(in_order.offset(GAMES_AT_ONCE).limit(1))) is None:
        await connection.execute(COLLECTIONS.delete().where(_is(key)))
    else:
        await connection.execute(COLLECTED_GAMES.delete().where(_games_of(key), number < spared))
    return False


def _is(key: Key) -> ColumnElement[bool]:
    return and_(_IT.player_id == key.player_id, _IT.id == key.id)


def _games_of(key: Key) -> ColumnElement[bool]:
    game = COLLECTED_GAMES.c
    return and_(game.player_id == key.player_id, game.collection_id == key.id)


def _left(begun_by: int) -> ColumnElement[bool]:
    return and_(~_IT.whole, _IT.kept_at <= begun_by)


def _message(row: Row[Any]) -> Collection:
    return Collection(
        id=row.id,
        name=row.name,
        kept_at=row.kept_at,
        games=row.games,
        bytes=row.bytes,
        left_out=row.left_out.split(),
    )
