"""Values and best lines for the analysis board, hints and the explorer."""

import asyncio
from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache

from outflank_ai_worker.slots import Slots
from outflank_ai_worker.threads import SearchThread
from outflank_contracts.refusal import Refused
from outflank_engine import Position, Searcher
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


@dataclass(frozen=True, slots=True)
class Study:
    values: list[Choice]
    lines: list[tuple[Move, ...]]
    deeper: int


class Studies:
    def __init__(self, slots: Slots, spare: SearchThread) -> None:
        self._slots = slots
        self._spare = spare
        self._deeper = asyncio.Semaphore(MOST_DEEPER)
        self._glancing = asyncio.Semaphore(MOST_GLANCES)
        # Everyone asks about the same openings, and steps back and forth through their own game.
        self._known: LRUCache[Position, Study] = LRUCache(2000)
        self._glanced: LRUCache[Position, dict[str, Choice]] = LRUCache(5000)

    async def study(self, position: Position, deeper: int, with_lines: bool) -> Study:
        deeper, known = min(deeper, len(SECONDS) - 1), self._known.get(position)
        if known and (known.lines or not with_lines):
            is_solved = all(each.exact for each in known.values)
            if is_solved or known.deeper >= deeper:
                return known
        work = partial(_study, position=position, deeper=deeper, with_lines=with_lines)
        if not deeper:
            found = await self._slots.favour(work)
        elif self._deeper.locked():
            raise Refused.engine_busy()
        else:
            try:
                async with self._deeper, asyncio.timeout(PATIENCE_SECONDS):
                    found = await self._slots.when_idle(work, DEEPER_CORES)
            except TimeoutError:
                raise Refused.engine_busy() from None
        self._known[position] = found
        return found

    async def glance(self, position: Position) -> dict[str, Choice]:
        """By square. It takes milliseconds, so it waits for no slot."""
        if known := self._known.get(position):
            return {each.square: each for each in known.values}
        folded = symmetry.folded(position)
        image = Position(folded.black, folded.white, position.to_move)
        if (values := self._glanced.get(image)) is None:
            if self._glancing.locked():
                raise Refused.engine_busy()
            async with self._glancing:
                # Shielded, since a cancel would stop whichever glance the thread is on.
                values = await asyncio.shield(self._spare.run(partial(_glance, position=image)))
            self._glanced[image] = values
        return {square: values[folded.square(square)] for square in position.legal_moves}


def _study(searcher: Searcher, position: Position, deeper: int, with_lines: bool) -> Study:
    values = symmetry.evened(position, searcher.values(position, seconds=SECONDS[deeper]))
    if not (with_lines or deeper):
        return Study(values, [], deeper)
    analyst, folded = searcher.analyst(), symmetry.folded(position)
    distinct: dict[str, Move] = {}
    for each in values:
        distinct.setdefault(folded.square(each.square), position.play(each.square))
    firsts = list(distinct.values())[:LINES]
    lines = [analyst.line(each, coach.length_after(each), LINE_NODES) for each in firsts]
    return Study(values, lines, deeper)


def _glance(searcher: Searcher, position: Position) -> dict[str, Choice]:
    return {each.square: each for each in searcher.analyst().values(position, GLANCE_NODES)}
