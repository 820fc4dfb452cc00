"""Sounds finished games for the archive, which looks for engine use. Nobody waits for this."""

import asyncio
import time
from contextlib import suppress
from dataclasses import asdict
from functools import partial

from outflank.archive.v1 import screening_pb2 as pb
from outflank.archive.v1.screening_pb2_grpc import ScreeningServiceStub
from outflank_ai_worker.slots import Slots
from outflank_contracts import squares
from outflank_engine import Position, Searcher
from outflank_engine.records import Record
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.calls import OUTAGES

POLL_SECONDS = 2
# Of one core, however many games are waiting.
MOST_SHARE = 0.2


class Screening:
    def __init__(
        self, slots: Slots, archive: ScreeningServiceStub, stopping: asyncio.Event
    ) -> None:
        self._slots = slots
        self._archive = archive
        self._stopping = stopping
        self._cpu_seconds = 0.0

    async def catch_up(self) -> None:
        while not self._stopping.is_set():
            if not (game := await self._archive.TakeGame(pb.TakeGameRequest())).game_id:
                return
            try:
                await self._screen(game)
            except OUTAGES:
                raise
            except Exception:
                log.exception("a game could not be screened", game=game.game_id)

    async def _screen(self, game: pb.TakeGameResponse) -> None:
        record, soundings = Record(tuple(squares.split(game.transcript))), {}
        positions = record.positions()
        for number in game.numbers:
            work = partial(self._sound, positions[number - 1], record.moves[number - 1])
            soundings[number] = await self._slots.in_passing(work)
            if self._stopping.is_set():
                return
        await self._archive.ReturnGame(
            pb.ReturnGameRequest(game_id=game.game_id, soundings=soundings)
        )
        rest, self._cpu_seconds = self._cpu_seconds * (1 / MOST_SHARE - 1), 0.0
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stopping.wait(), rest)

    def _sound(self, before: Position, square: str, searcher: Searcher) -> pb.Sounding:
        began = time.thread_time()
        try:
            return pb.Sounding(**asdict(searcher.analyst().sound(before, square)))
        finally:
            self._cpu_seconds += time.thread_time() - began
