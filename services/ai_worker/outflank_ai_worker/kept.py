"""Searches that need not be made twice, on this worker or on any other."""

from collections.abc import Callable

from cachetools import LRUCache

from outflank.ai_worker.v1.ai_worker_pb2 import AnalyseResponse
from outflank.ai_worker.v1.review_pb2 import Review
from outflank_ai_worker.shelf import Shelf
from outflank_contracts.reviews import is_outdated
from outflank_engine import Position
from outflank_engine.records import Record
from outflank_runtime.nats.bus import Bus

DAY = 24 * 3600


class KeptReviews:
    """Of games from elsewhere."""

    def __init__(self, bus: Bus) -> None:
        self._shelf = Shelf(bus, "shelf", DAY, kept_bytes=16 << 20)  # some 4,000
        self._here: LRUCache[Record, Review] = LRUCache(200)

    async def get(self, game: Record) -> Review | None:
        """The review that has got furthest, here or on another worker."""
        kept = await self._shelf.get(_key(game.start, *game.moves))
        found = self._here.get(game), None if kept is None else Review.FromString(kept)
        known = [each for each in found if each and not is_outdated(each)]
        return max(known, key=lambda each: len(each.moves), default=None)

    async def put(self, game: Record, review: Review) -> None:
        self._here[game] = review
        await self._shelf.put(_key(game.start, *game.moves), review.SerializeToString())


class KeptStudies:
    """Everyone asks about the same openings, and steps back and forth through their own game."""

    def __init__(self, bus: Bus) -> None:
        self._shelf = Shelf(bus, "studies", 7 * DAY, kept_bytes=32 << 20)  # some 100,000
        self.here: LRUCache[Position, AnalyseResponse] = LRUCache(2000)

    async def get(
        self, position: Position, will_do: Callable[[AnalyseResponse], bool]
    ) -> AnalyseResponse | None:
        if (known := self.here.get(position)) and will_do(known):
            return known
        kept = await self._shelf.get(_key(position))
        if kept is not None and will_do(study := AnalyseResponse.FromString(kept)):
            self.here[position] = study
            return study
        return None

    async def put(self, position: Position, study: AnalyseResponse) -> None:
        self.here[position] = study
        await self._shelf.put(_key(position), study.SerializeToString())


def _key(start: Position, *moves: str) -> str:
    return f"{start.black} {start.white} {start.to_move} {''.join(moves)}"
