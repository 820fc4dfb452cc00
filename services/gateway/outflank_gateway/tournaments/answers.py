"""A report as an answer, without holding up live play however large it is."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from fastapi import Response

from outflank.tournament.v1.tournament_pb2 import Report
from outflank_gateway.games.exports import TURNS
from outflank_gateway.tournaments.views import tournament_view

# In bytes, of a report that takes about 3 ms to show.
LARGE = 24_000

Shown = TypeVar("Shown")


async def shown(report: Report, show: Callable[[Report], Shown]) -> Shown:
    if report.ByteSize() < LARGE:
        return show(report)
    async with TURNS.take():
        return await asyncio.to_thread(show, report)


async def answer(report: Report) -> Response:
    text = await shown(report, lambda it: tournament_view(it).model_dump_json())
    return Response(text, media_type="application/json")
