"""Values and best lines for the analysis board, hints and the explorer.

A position is searched and kept in the one image that stands for all eight.
"""

import asyncio
from collections.abc import Iterable
from functools import partial

from cachetools import LRUCache
from prometheus_client import Counter

from outflank.ai_worker.v1.ai_worker_pb2 import AnalyseResponse, Value
from outflank_ai_worker.kept import KeptStudies
from outflank_ai_worker.slots import Slots
from outflank_ai_worker.threads import SearchThread
from outflank_contracts import squares
from outflank_contracts.refusal import Refused
from outflank_engine import Position, Searcher, book
from outflank_engine.choice import Choice
from outflank_engine.learning import coach, symmetry
from outflank_engine.rules import Move

# For the usual search, and for each step deeper.
SECONDS = 0.25, 2, 6
# A deeper search gives way to all else, so it may not finish. This is within the call's deadline.
PATIENCE_SECONDS = 13
MOST_DEEPER, DEEPER_CORES = 2, 4
LINES, LINE_NODES = 3, 100_000
GLANCE_NODES, MOST_GLANCES = 15_000, 16

SEARCHED = Counter("outflank_positions_studied", "Analyses and hints that no worker had kept.")


class Studies:
    def __init__(self, slots: Slots, spare: SearchThread, kept: KeptStudies) -> None:
        self._slots = slots
        self._spare = spare
        self._kept = kept
        self._deeper = asyncio.Semaphore(MOST_DEEPER)
        self._glancing = asyncio.Semaphore(MOST_GLANCES)
        self._glanced: LRUCache[Position, list[Value]] = LRUCache(5000)

    async def study(self, position: Position, deeper: int, with_lines: bool) -> AnalyseResponse:
        """It may be deeper than was asked for."""
        deeper, (image, back) = min(deeper, len(SECONDS) - 1), _fold(position)

        def will_do(study: AnalyseResponse) -> bool:
            is_solved = all(each.exact for each in study.values)
            return bool(study.lines or not with_lines) and (is_solved or study.deeper >= deeper)

        if (study := await self._kept.get(image, will_do)) is None:
            study = await self._search(image, deeper, with_lines)
            SEARCHED.inc()
            await self._kept.put(image, study)
        lines = ("".join(back[each] for each in squares.split(line)) for line in study.lines)
        return AnalyseResponse(
            values=_turned(study.values, back),
            lines=lines if with_lines else [],
            depth=study.depth,
            deeper=study.deeper,
        )

    async def glance(self, position: Position) -> list[Value]:
        """It takes milliseconds, so it waits for no slot."""
        image, back = _fold(position)
        if study := self._kept.here.get(image):
            return _turned(study.values, back)
        if (values := _values(book.values(image)) or self._glanced.get(image)) is None:
            if self._glancing.locked():
                raise Refused.engine_busy()
            async with self._glancing:
                # Shielded, since a cancel would stop whichever glance the thread is on.
                values = await asyncio.shield(self._spare.run(partial(_glance, position=image)))
            self._glanced[image] = values
        return _turned(values, back)

    async def _search(self, position: Position, deeper: int, with_lines: bool) -> AnalyseResponse:
        work = partial(_study, position=position, deeper=deeper, with_lines=with_lines)
        if not deeper:
            return await self._slots.favour(work)
        if self._deeper.locked():
            raise Refused.engine_busy()
        try:
            async with self._deeper, asyncio.timeout(PATIENCE_SECONDS):
                return await self._slots.when_idle(work, DEEPER_CORES)
        except TimeoutError:
            raise Refused.engine_busy() from None


def _fold(position: Position) -> tuple[Position, dict[str, str]]:
    """The image, and where each of its squares lies in the position."""
    folded = symmetry.folded(position)
    back = {there: here for here, there in folded.maps[0].items()}
    return Position(folded.black, folded.white, position.to_move), back


def _turned(values: Iterable[Value], back: dict[str, str]) -> list[Value]:
    return [Value(square=back[each.square], score=each.score, exact=each.exact) for each in values]


def _values(choices: Iterable[Choice]) -> list[Value]:
    return [Value(square=each.square, score=each.score or 0, exact=each.exact) for each in choices]


def _study(
    searcher: Searcher, position: Position, deeper: int, with_lines: bool
) -> AnalyseResponse:
    known = () if deeper else book.values(position)
    values = symmetry.evened(position, known or searcher.values(position, seconds=SECONDS[deeper]))
    depth = min((each.depth for each in values), default=0)
    study = AnalyseResponse(values=_values(values), depth=depth, deeper=deeper)
    if with_lines or deeper:
        analyst, folded = searcher.analyst(), symmetry.folded(position)
        distinct: dict[str, Move] = {}
        for each in values:
            distinct.setdefault(folded.square(each.square), position.play(each.square))
        for first in list(distinct.values())[:LINES]:
            line = analyst.line(first, coach.length_after(first), LINE_NODES)
            study.lines.append("".join(move.square for move in line))
    return study


def _glance(searcher: Searcher, position: Position) -> list[Value]:
    return _values(symmetry.evened(position, searcher.analyst().values(position, GLANCE_NODES)))
