"""Searching one player's games."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import ColumnElement, Table, func, literal, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.profile.v1 import profile_pb2 as pb
from outflank_archive.store.tables import PLAYS, TALLIES, Id
from outflank_contracts.histories import PAGE

_PLACE = PLAYS.c.finished_at, PLAYS.c.game_id
_NEWEST_FIRST = [each.desc() for each in _PLACE]


async def score(connection: AsyncConnection, query: pb.ListGamesRequest) -> pb.Score:
    wanted = query.filter
    if wanted.opponent_id or wanted.HasField("since") or wanted.HasField("until"):
        counts = select(PLAYS.c.outcome, func.count()).where(*_matching(query))
    else:
        counts = select(TALLIES.c.outcome, func.sum(TALLIES.c.games))
        counts = counts.where(*_of_kind(TALLIES, query))
    rows = await connection.execute(counts.group_by("outcome"))
    by_outcome = Counter[int](dict(rows.all()))
    return pb.Score(
        games=by_outcome.total(),
        wins=by_outcome[pb.OUTCOME_WIN],
        losses=by_outcome[pb.OUTCOME_LOSS],
        draws=by_outcome[pb.OUTCOME_DRAW],
    )


async def page(
    connection: AsyncConnection, query: pb.ListGamesRequest, total: int
) -> tuple[list[str], bool]:
    """The ids of its games, the newest first, and whether more follow."""
    size, found = query.size or PAGE, select(PLAYS.c.game_id).where(*_matching(query))
    newer = 0 if query.HasField("after") else (max(query.page, 1) - 1) * size
    if newer >= total:
        return [], False
    if query.HasField("after"):
        bookmark = tuple_(literal(query.after.finished_at), literal(query.after.game_id, Id))
        found = found.where(tuple_(*_PLACE) < bookmark).order_by(*_NEWEST_FIRST)
        game_ids = list(await connection.scalars(found.limit(size + 1)))
        return game_ids[:size], len(game_ids) > size

    # Rows are skipped from the nearer end, so the last page costs what the first does.
    size = min(size, total - newer)
    older = total - newer - size
    if newer <= older or not newer:
        found = found.order_by(*_NEWEST_FIRST).offset(newer).limit(size)
        return list(await connection.scalars(found)), older > 0
    found = found.order_by(*_PLACE).offset(older).limit(size)
    return list(await connection.scalars(found))[::-1], older > 0


async def game_ids_since(connection: AsyncConnection, player_id: str, since: int) -> set[str]:
    recent = (PLAYS.c.player_id == player_id) & (PLAYS.c.finished_at >= since)
    return set(await connection.scalars(select(PLAYS.c.game_id).where(recent)))


async def ratings(connection: AsyncConnection, player_id: str, count: int) -> list[pb.RatingPoint]:
    """The latest, oldest first."""
    rated = PLAYS.c.player_id == player_id, PLAYS.c.pool != "", PLAYS.c.rating.is_not(None)
    latest = select(PLAYS.c.finished_at, PLAYS.c.rating).where(*rated).order_by(*_NEWEST_FIRST)
    rows = await connection.execute(latest.limit(count))
    return [pb.RatingPoint(at=at, rating=rating) for at, rating in rows][::-1]


def _of_kind(table: Table, query: pb.ListGamesRequest) -> Iterator[ColumnElement[bool]]:
    yield table.c.player_id == query.player_id
    if query.filter.colour:
        yield table.c.colour == query.filter.colour
    if query.filter.outcome:
        yield table.c.outcome == query.filter.outcome
    if query.filter.HasField("pool"):
        yield table.c.pool == query.filter.pool


def _matching(query: pb.ListGamesRequest) -> Iterator[ColumnElement[bool]]:
    wanted = query.filter
    yield from _of_kind(PLAYS, query)
    yield PLAYS.c.opponent_id == wanted.opponent_id if wanted.opponent_id else PLAYS.c.nth == 0
    if wanted.HasField("since"):
        yield PLAYS.c.finished_at >= wanted.since
    if wanted.HasField("until"):
        yield PLAYS.c.finished_at < wanted.until
