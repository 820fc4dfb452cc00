"""A whole tournament as a file."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Literal

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse, StreamingResponse

from outflank.profile.v1.profile_pb2 import GetGameRequest
from outflank.rules.v1.records_pb2 import ExportManyRequest, Record, StatedResult
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_UNSPECIFIED, COLOUR_WHITE
from outflank.tournament.v1.tournament_pb2 import GetTournamentRequest, Window
from outflank_contracts.tournament_rules import ALL_DISCS
from outflank_gateway.backend import Backend, Services
from outflank_gateway.callers import Address
from outflank_gateway.games import exports
from outflank_gateway.games.routes import DOWNLOADS_FROM_ADDRESS
from outflank_gateway.games.views import finished_view
from outflank_gateway.records.files import headers_for
from outflank_gateway.records.views import record_of_game
from outflank_gateway.tournaments import sheets
from outflank_gateway.tournaments.answers import shown
from outflank_gateway.tournaments.routes import TournamentId
from outflank_gateway.tournaments.schema import Board, Tournament
from outflank_gateway.tournaments.views import tournament_view
from outflank_runtime.rpc.refusals import unless_missing

router = APIRouter(tags=["tournaments"])

GAMES_AT_ONCE = 20


@router.get(
    "/tournaments/{tournament_id}/export",
    response_class=PlainTextResponse,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
async def export_tournament(
    tournament_id: TournamentId,
    address: Address,
    backend: Backend,
    format: Literal["csv", "games_csv", "pgn"] = "csv",  # noqa: A002
) -> Response:
    """The standings with each round, a row for each game, or the games that have a result."""
    if address:
        backend.tallies.spend((DOWNLOADS_FROM_ADDRESS, address))
    request = GetTournamentRequest(tournament_id=tournament_id, window=Window(every_game=True))
    report = (await backend.tournaments.GetTournament(request)).report
    if format == "pgn":
        pgn = await _pgn(await shown(report, tournament_view), backend)
        headers = headers_for(report.summary.id, "pgn")
        return StreamingResponse(pgn, headers=headers, media_type="text/plain")
    write, what = (sheets.standings, "standings") if format == "csv" else (sheets.games, "games")
    sheet = await shown(report, lambda it: write(tournament_view(it)))
    headers = headers_for(f"{report.summary.id}-{what}", "csv")
    return Response(sheet, headers=headers, media_type="text/csv")


async def _pgn(event: Tournament, backend: Services) -> AsyncIterator[str]:
    """The first page is made at once, while an outage can still be a refusal."""
    names = {each.entrant: each.name for each in (*event.standings, *event.others)}
    day = datetime.fromtimestamp((event.started_at or 0) / 1000, UTC).strftime("%Y.%m.%d")
    decided = [
        (each.number if event.system == "arena" else number, each)
        for number, boards in enumerate(event.rounds, 1)
        for each in boards
        if each.white and each.black_discs is not None
    ]

    async def record(number: int, board: Board) -> Record:
        it = await _record_of(board, backend)
        it.event, it.round, it.date = event.name, str(number), it.date or day
        it.black, it.white = names[board.black], names[board.white or ""]
        return it

    async def page(lot: Sequence[tuple[int, Board]]) -> str:
        async with exports.TURNS.take():
            records = await asyncio.gather(*(record(*each) for each in lot))
            return (await backend.records.ExportMany(ExportManyRequest(records=records))).text

    async def pages(first: str) -> AsyncIterator[str]:
        yield first
        for start in range(GAMES_AT_ONCE, len(decided), GAMES_AT_ONCE):
            yield await exports.patiently(partial(page, decided[start : start + GAMES_AT_ONCE]))

    return pages(await page(decided[:GAMES_AT_ONCE]))


async def _record_of(board: Board, backend: Services) -> Record:
    """One that was played on a real board, or is no longer kept, has its result and no moves."""
    record = None
    if board.game:
        kept = await unless_missing(backend.profiles.GetGame(GetGameRequest(game_id=board.game)))
        record = record_of_game(finished_view(kept.game)) if kept else None
    if record is None or board.by_director:
        lead = 2 * (board.black_discs or 0) - ALL_DISCS
        winner = COLOUR_BLACK if lead > 0 else COLOUR_WHITE if lead else COLOUR_UNSPECIFIED
        reason = "adjudicated" if board.game and board.by_director else "unstated"
        record = record or Record()
        record.result.CopyFrom(StatedResult(winner=winner, reason=reason, score=lead))
    return record
