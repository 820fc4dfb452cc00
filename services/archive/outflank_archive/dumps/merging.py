"""Adds what an unpacked dump has and the database lacks, a batch in each turn to write.

Any table comes along by itself. Its rows belong to the player in its column `player_id`, if it has
one, and a row is left out when that player is gone, or when a row that it refers to is.
A tournament belongs to nobody, and stays: its players' ids and names are in their entries.
So do the explorer's libraries and the puzzles' ratings. Reports and the moderators' log come as
they would be had those who are gone been erased from them.
"""

from collections.abc import AsyncIterator, Sequence, Set
from typing import Any

from sqlalchemy import Engine, Row, Table, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1.dump_pb2 import LoadResponse
from outflank.moderation.v1.state_pb2 import Act, Report
from outflank_archive.store import acts, departures, dialects, games, libraries, reports, tables
from outflank_archive.store.database import Database
from outflank_contracts.histories import rewards_in

BATCH = 500
OWNER = "player_id"

# These go last, when it is known whose site the dump is of.
_OF_THE_SITE = (
    tables.LIBRARIES,
    tables.LIBRARY_GAMES,
    tables.PUZZLE_RATINGS,
    tables.REPORTS,
    tables.ACTS,
)

_Rows = Sequence[Row[Any]]


async def merge(dump: Engine, database: Database, players: Set[str]) -> AsyncIterator[LoadResponse]:
    """`players` are those who exist."""
    with dump.connect() as source:
        entered = set(source.scalars(select(tables.ENTRIES.c.player_id).distinct()))
        has_owners, has_strangers = bool(entered & players), bool(entered - players)
        for table in sorted(tables.originals(), key=_OF_THE_SITE.__contains__):
            if table in (tables.TOURNAMENTS, *_OF_THE_SITE) and has_strangers and not has_owners:
                continue  # nobody here has anything in this dump, so it is another site's
            for rows in source.execute(select(table)).partitions(BATCH):
                async with database.writing() as connection:
                    if table is tables.DEPARTURES:
                        added = await _add_deletions(connection, rows)
                    elif table is tables.GAMES:
                        added = await _add_games(connection, rows, players)
                    elif table is tables.LIBRARY_GAMES:
                        added = await _add_library_games(connection, rows)
                    elif table is tables.REPORTS:
                        added = await _add_reports(connection, rows, players)
                    elif table is tables.ACTS:
                        added = await _add_acts(connection, rows, players)
                    else:
                        added = await _add_rows(connection, table, rows, players)
                has_owners |= bool(added.owners)
                has_strangers |= bool(added.left_out)
                yield added


async def _add_deletions(connection: AsyncConnection, rows: _Rows) -> LoadResponse:
    """Not its bans, which may have been lifted since. Players' records say who is banned."""
    await departures.note_deletion(connection, *(row.player_id for row in rows if row.deleted))
    return LoadResponse()


async def _add_games(connection: AsyncConnection, rows: _Rows, players: Set[str]) -> LoadResponse:
    found = [games.game_in(row.id, row.moves, row.record) for row in rows]
    owners = {player_id for game in found for player_id in rewards_in(game)}
    for each in (each for game in found for each in game.contestants):
        if each.player.id not in players:
            each.ClearField("reward")
    kept = await games.add(connection, found)
    return LoadResponse(games=len(kept), owners=len(owners & players), left_out=owners - players)


async def _add_library_games(connection: AsyncConnection, rows: _Rows) -> LoadResponse:
    here = await libraries.load(connection, [row.id for row in rows])
    new = (row for row in rows if row.id not in here)
    trails = [libraries.trail_in(it.id, it.library_id, it.moves, it.record) for it in new]
    await libraries.add_new(connection, trails)
    return LoadResponse()


async def _add_reports(connection: AsyncConnection, rows: _Rows, players: Set[str]) -> LoadResponse:
    named = {each for row in rows for each in (row.subject_id, row.reporter_id) if each}
    gone = named - players | await departures.deleted(connection, named)
    left = (reports.without(Report.FromString(row.report), gone) for row in rows)
    await _add_new(connection, tables.REPORTS, [reports.row_of(each) for each in left if each])
    return LoadResponse()


async def _add_acts(connection: AsyncConnection, rows: _Rows, players: Set[str]) -> LoadResponse:
    named = {row.subject_id for row in rows}
    gone = named - players | await departures.deleted(connection, named)
    wanted = [acts.row_of(Act.FromString(row.act), row.subject_id in gone) for row in rows]
    await _add_new(connection, tables.ACTS, wanted)
    return LoadResponse()


async def _add_rows(
    connection: AsyncConnection, table: Table, rows: _Rows, players: Set[str]
) -> LoadResponse:
    wanted = [row._asdict() for row in rows]
    owners = {row[OWNER] for row in wanted} if OWNER in table.c else set()
    gone = owners - players | await departures.deleted(connection, owners)
    wanted = [row for row in wanted if row.get(OWNER) not in gone]
    for reference in table.foreign_key_constraints:
        keys = [tuple(row[name] for name in reference.column_keys) for row in wanted]
        columns = [each.column for each in reference.elements]
        here = set(await connection.execute(select(*columns).where(tuple_(*columns).in_({*keys}))))
        wanted = [row for row, key in zip(wanted, keys, strict=True) if key in here or None in key]
    await _add_new(connection, table, wanted)
    return LoadResponse(owners=len(owners & players), left_out=owners - players)


async def _add_new(connection: AsyncConnection, table: Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        await connection.execute(dialects.insert(connection, table).on_conflict_do_nothing(), rows)
