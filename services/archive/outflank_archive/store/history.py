"""Searching one player's games.

Building a statement costs more than running it, so there is one for each set of filters.
"""

from collections import Counter
from functools import cache
from typing import Any, Literal

from sqlalchemy import BigInteger, ColumnElement, Executable, Table, bindparam, func, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.ai_worker.v1.review_pb2 import Review
from outflank.profile.v1 import profile_pb2 as pb
from outflank.profile.v1.record_pb2 import GameRecord
from outflank_archive.store.games import game_in
from outflank_archive.store.tables import GAMES, PLAYS, REVIEWS, TALLIES, Id
from outflank_contracts.histories import PAGE

_PLACE = PLAYS.c.finished_at, PLAYS.c.game_id
_NEWEST_FIRST = [each.desc() for each in _PLACE]
# A filter has the name of the column that must equal it, other than these.
_SPAN = {
    "since": PLAYS.c.finished_at >= bindparam("since"),
    "until": PLAYS.c.finished_at < bindparam("until"),
}


async def score(connection: AsyncConnection, query: pb.ListGamesRequest) -> pb.Score:
    filters = _filters(query)
    rows = await connection.execute(_counting(frozenset(filters)), filters)
    by_outcome = Counter[int](dict(rows.all()))
    return pb.Score(
        games=by_outcome.total(),
        wins=by_outcome[pb.OUTCOME_WIN],
        losses=by_outcome[pb.OUTCOME_LOSS],
        draws=by_outcome[pb.OUTCOME_DRAW],
    )


async def page(
    connection: AsyncConnection, query: pb.ListGamesRequest, total: int
) -> tuple[list[GameRecord], bool]:
    """Its games, the newest first, and whether more follow."""
    size, filters = query.size or PAGE, _filters(query)

    async def read(start: Literal["newest", "oldest", "after"], **values: Any) -> list[GameRecord]:
        rows = await connection.execute(_listing(frozenset(filters), start), filters | values)
        return [game_in(*row) for row in rows]

    newer = 0 if query.HasField("after") else (max(query.page, 1) - 1) * size
    if newer >= total:
        return [], False
    if query.HasField("after"):
        place = {"after_at": query.after.finished_at, "after_id": query.after.game_id}
        found = await read("after", skip=0, size=size + 1, **place)
        return found[:size], len(found) > size

    # Rows are skipped from the nearer end, so the last page costs what the first does.
    size = min(size, total - newer)
    older = total - newer - size
    if newer <= older or not newer:
        return await read("newest", skip=newer, size=size), older > 0
    return await read("oldest", skip=older, size=size), older > 0


async def with_reviews(
    connection: AsyncConnection, player_id: str, count: int
) -> list[tuple[GameRecord, Review | None]]:
    """The latest games in which they had a side, the newest first."""
    own = PLAYS.c.player_id == player_id, PLAYS.c.nth == 0, PLAYS.c.colour != 0
    latest = select(*_PLACE).where(*own).order_by(*_NEWEST_FIRST).limit(count).subquery()
    games = select(GAMES, REVIEWS.c.review).join(latest, GAMES.c.id == latest.c.game_id)
    reviewed = games.outerjoin(REVIEWS, GAMES.c.id == REVIEWS.c.game_id)
    rows = await connection.execute(reviewed.order_by(*(each.desc() for each in latest.c)))
    return [(game_in(*row), Review.FromString(review) if review else None) for *row, review in rows]


async def game_ids_since(connection: AsyncConnection, player_id: str, since: int) -> set[str]:
    recent = (PLAYS.c.player_id == player_id) & (PLAYS.c.finished_at >= since)
    return set(await connection.scalars(select(PLAYS.c.game_id).where(recent)))


async def ratings(
    connection: AsyncConnection, player_id: str, pool: str, count: int
) -> list[pb.RatingPoint]:
    """The latest, oldest first."""
    rated = PLAYS.c.player_id == player_id, PLAYS.c.pool == pool, PLAYS.c.rating.is_not(None)
    latest = select(PLAYS.c.finished_at, PLAYS.c.rating).where(*rated).order_by(*_NEWEST_FIRST)
    rows = await connection.execute(latest.limit(count))
    return [pb.RatingPoint(at=at, rating=rating) for at, rating in rows][::-1]


def _filters(query: pb.ListGamesRequest) -> dict[str, Any]:
    chosen = {field.name: value for field, value in query.filter.ListFields()}
    return chosen | {"player_id": query.player_id}


def _matching(table: Table, filters: frozenset[str]) -> list[ColumnElement[bool]]:
    found = [_SPAN[it] if it in _SPAN else table.c[it] == bindparam(it) for it in sorted(filters)]
    once_each = [PLAYS.c.nth == 0] if table is PLAYS and "opponent_id" not in filters else []
    return found + once_each


@cache
def _counting(filters: frozenset[str]) -> Executable:
    is_tallied = filters <= set(TALLIES.c.keys())
    table, count = (TALLIES, func.sum(TALLIES.c.games)) if is_tallied else (PLAYS, func.count())
    return select(table.c.outcome, count).where(*_matching(table, filters)).group_by("outcome")


@cache
def _listing(filters: frozenset[str], start: str) -> Executable:
    places = select(*_PLACE).where(*_matching(PLAYS, filters))
    if start == "after":
        bookmark = bindparam("after_at", type_=BigInteger), bindparam("after_id", type_=Id)
        places = places.where(tuple_(*_PLACE) < tuple_(*bookmark))
    places = places.order_by(*(_PLACE if start == "oldest" else _NEWEST_FIRST))
    chosen = places.offset(bindparam("skip")).limit(bindparam("size")).subquery()
    games = select(GAMES).join(chosen, GAMES.c.id == chosen.c.game_id)
    return games.order_by(*(each.desc() for each in chosen.c))
