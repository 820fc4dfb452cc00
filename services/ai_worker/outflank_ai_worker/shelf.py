"""Reviews of games from elsewhere, kept for a day where every worker finds them.

It is only a cache: a review that NATS has lost is made again.
"""

import hashlib
from contextlib import suppress

from cachetools import LRUCache
from nats.errors import Error as NatsError
from nats.js.errors import NoStreamResponseError

from outflank.ai_worker.v1.review_pb2 import Review
from outflank_contracts.reviews import is_outdated
from outflank_engine.records import Record
from outflank_runtime.nats.bus import Bus
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.calls import describe

STREAM, SUBJECTS = "OUTFLANK_SHELF", "outflank.shelf"
KEPT_SECONDS = 24 * 3600
# Some 4,000 reviews. The oldest go first.
KEPT_BYTES = 16 << 20
KEPT_HERE = 200


class Shelf:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._here: LRUCache[str, Review] = LRUCache(KEPT_HERE)

    async def get(self, game: Record) -> Review | None:
        """The review that has got furthest, here or on another worker."""
        subject, shared = _subject(game), None
        if self._bus.nats.is_connected:
            with suppress(NatsError):
                kept = await self._bus.nats.jetstream(timeout=1).get_last_msg(STREAM, subject)
                shared = Review.FromString(kept.data or b"")
        known = [
            each for each in (self._here.get(subject), shared) if each and not is_outdated(each)
        ]
        return max(known, key=lambda each: len(each.moves), default=None)

    async def put(self, game: Record, review: Review) -> None:
        subject = _subject(game)
        self._here[subject] = review
        if not self._bus.nats.is_connected:
            return
        jetstream, payload = self._bus.nats.jetstream(timeout=1), review.SerializeToString()
        try:
            try:
                await jetstream.publish(subject, payload)
            except NoStreamResponseError:
                await self._bus.declare(
                    name=STREAM,
                    subjects=[f"{SUBJECTS}.>"],
                    max_age=KEPT_SECONDS,
                    max_bytes=KEPT_BYTES,
                    max_msgs_per_subject=1,
                )
                await jetstream.publish(subject, payload)
        except NatsError as error:
            log.warning("could not share a review", error=describe(error))


def _subject(game: Record) -> str:
    start = game.start
    line = f"{start.black} {start.white} {start.to_move} {''.join(game.moves)}"
    return f"{SUBJECTS}.{hashlib.blake2b(line.encode(), digest_size=16).hexdigest()}"
