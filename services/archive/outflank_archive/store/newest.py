"""A page of a table that has `at`, `id`, `subject_id` and `words`: the newest rows first."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from sqlalchemy import Column, ColumnElement, and_, func, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank_archive.store.folding import fold


class Query(Protocol):
    text: str
    skip: int
    count: int

    @property
    def named(self) -> Iterable[str]: ...


async def page(
    connection: AsyncConnection,
    column: Column[bytes],
    query: Query,
    conditions: Sequence[ColumnElement[bool]],
) -> tuple[list[bytes], int]:
    """That column of each, and how many rows there are on all the pages."""
    table = column.table
    words = (table.c.words.contains(each, autoescape=True) for each in fold(query.text).split())
    wanted = [*conditions, and_(true(), *words) | table.c.subject_id.in_(list(query.named))]
    rows = select(column).where(*wanted).order_by(table.c.at.desc(), table.c.id)
    found = list(await connection.scalars(rows.offset(query.skip).limit(query.count or None)))
    if not query.skip and len(found) != query.count:
        return found, len(found)
    total = await connection.scalar(select(func.count()).select_from(table).where(*wanted))
    return found, total or 0
