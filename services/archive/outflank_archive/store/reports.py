"""Reports, by players and by the site itself."""

from collections.abc import Container, Mapping
from typing import Any

from sqlalchemy import ColumnElement, select
from sqlalchemy.ext.asyncio import AsyncConnection

from outflank.archive.v1.docket_pb2 import ListReportsRequest
from outflank.moderation.v1.state_pb2 import Report
from outflank_archive.store import departures, dialects, newest, plays
from outflank_archive.store.folding import fold
from outflank_archive.store.tables import REPORTS
from outflank_contracts.moderation import HOUR, MOST_REFUNDED, REPORT_LIFE, REPORTS_AN_HOUR
from outflank_contracts.refusal import Refused


async def file(connection: AsyncConnection, report: Report, now: int) -> str:
    """The id under which it is kept. `FileReport` says what becomes of a repeat."""
    if earlier := await load(connection, report.id):
        if not (earlier.closed_by or report.reporter_id):
            earlier.game_ids[:] = report.game_ids
            del earlier.figures[:]
            earlier.figures.extend(report.figures)
            await keep(connection, earlier)
        return earlier.id
    if report.reporter_id:
        await departures.require_living(connection, report.reporter_id)
        if same := await _saying_the_same(connection, report):
            return same.id
        await _require_allowance(connection, report.reporter_id, now)
    elif await departures.deleted(connection, [report.player_id]):
        return ""
    report.at = now
    await keep(connection, report)
    return report.id


async def load(connection: AsyncConnection, report_id: str) -> Report | None:
    return next(iter(await _where(connection, REPORTS.c.id == report_id)), None)


async def keep(connection: AsyncConnection, *reports: Report) -> None:
    await dialects.put(connection, REPORTS, list(map(row_of, reports)))


async def page(connection: AsyncConnection, query: ListReportsRequest) -> tuple[list[Report], int]:
    equal = {"id": query.id, "subject_id": query.player_id, "reporter_id": query.reporter_id}
    wanted = [REPORTS.c[name] == value for name, value in equal.items() if value]
    if query.HasField("open"):
        wanted.append(REPORTS.c.is_open == query.open)
    if query.wordless:
        wanted.append(REPORTS.c.words == "")
    if query.hidden_from:
        wanted.append(REPORTS.c.subject_id != query.hidden_from)
    found, total = await newest.page(connection, REPORTS.c.report, query, wanted)
    return list(map(Report.FromString, found)), total


async def give_names(connection: AsyncConnection, names: Mapping[str, str]) -> None:
    found = await _where(connection, REPORTS.c.id.in_(list(names)))
    for each in found:
        each.name = each.name or names[each.id]
    await keep(connection, *found)


async def about(connection: AsyncConnection, player_id: str) -> list[Report]:
    return await _where(connection, REPORTS.c.subject_id == player_id)


async def forget(connection: AsyncConnection, player_id: str) -> None:
    theirs = (REPORTS.c.subject_id == player_id) | (REPORTS.c.reporter_id == player_id)
    if not (found := await _where(connection, theirs)):
        return
    left = [kept for each in found if (kept := without(each, {player_id}))]
    against = [each for each in left if each.player_id == player_id]
    if against and not any(each.rated_game_ids for each in against):
        against[0].rated_game_ids[:] = await plays.rated(connection, player_id, MOST_REFUNDED)
    await connection.execute(REPORTS.delete().where(theirs))
    await keep(connection, *left)


def without(report: Report, gone: Container[str]) -> Report | None:
    """What is left of it once they are erased. Nobody escapes an open one by that."""
    if report.reporter_id in gone:
        report.reporter_id = ""
    return None if report.closed_by and report.player_id in gone else report


def row_of(report: Report) -> dict[str, Any]:
    return {
        "id": report.id,
        "at": report.at,
        "subject_id": report.player_id,
        "reporter_id": report.reporter_id or None,
        "is_open": not report.closed_by,
        "kept_until": max(report.at, report.closed_at) + REPORT_LIFE,
        "words": fold(f"{report.name} {report.reason}"),
        "report": report.SerializeToString(),
    }


async def _saying_the_same(connection: AsyncConnection, report: Report) -> Report | None:
    def gist(it: Report) -> object:
        return it.topic, it.reason, list(it.game_ids), it.tournament_id

    between = REPORTS.c.reporter_id == report.reporter_id, REPORTS.c.subject_id == report.player_id
    earlier = await _where(connection, *between, REPORTS.c.is_open)
    return next((each for each in earlier if gist(each) == gist(report)), None)


async def _require_allowance(connection: AsyncConnection, reporter_id: str, now: int) -> None:
    recent = REPORTS.c.reporter_id == reporter_id, REPORTS.c.at > now - HOUR
    times = list(await connection.scalars(select(REPORTS.c.at).where(*recent)))
    if len(times) >= REPORTS_AN_HOUR:
        raise Refused.too_many("reports", (min(times) + HOUR - now) // 1000)


async def _where(connection: AsyncConnection, *conditions: ColumnElement[bool]) -> list[Report]:
    stored = await connection.scalars(select(REPORTS.c.report).where(*conditions))
    return list(map(Report.FromString, stored))
