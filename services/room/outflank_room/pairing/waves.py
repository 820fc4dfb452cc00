"""A wave pairs all who suit each other in one queue. Any replica may run one at any time."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from prometheus_client import Histogram
from redis.asyncio import Redis

from outflank.room.v1.pairing_pb2 import Pairing, Seeker
from outflank_contracts import ids
from outflank_contracts.terms import message_of
from outflank_room.pairing import matching
from outflank_room.pairing.claims import CLAIM_LIFE, Claimed, Claims
from outflank_room.pairing.keys import UNOPENED, Queue, claim_key
from outflank_runtime.redis import store

# Moves get to Redis, and to the loop, between two lots of pairs.
PAIRS_AT_ONCE = 250

WAVE_SECONDS = Histogram(
    "outflank_pairing_wave_seconds",
    "From reading a queue until its pairs hold their claims.",
    ["pool"],
    buckets=(0.001, 0.005, 0.025, 0.1, 0.2, 0.5, 2.5),
)


class Line(NamedTuple):
    """Those who wait in one queue, by id."""

    now: int
    seekers: dict[str, Seeker]


class _Lot(NamedTuple):
    """One call of the script that pairs."""

    keys: list[str]
    args: list[str | bytes | int]
    pairings: list[Claimed]


class Waves:
    def __init__(self, redis: Redis, claims: Claims) -> None:
        self._claims = claims
        self._read = store.script(redis, __package__, "read_queues")
        self._pair = store.script(redis, __package__, "pair")
        self._change = store.script(redis, __package__, "change_seekers")
        self._turns: dict[Queue, asyncio.Lock] = {}
        # How many waves have begun in each queue, and what the last one to end left.
        self._begun: dict[Queue, int] = {}
        self._left: dict[Queue, tuple[int, Line]] = {}

    async def run(self, queue: Queue) -> Line:
        """What a wave that begins after this call leaves. Callers who come together share it."""
        asked_after = self._begun.get(queue, 0)
        async with self._turns.setdefault(queue, asyncio.Lock()):
            if queue not in self._left or self._left[queue][0] <= asked_after:
                number = self._begun[queue] = self._begun.get(queue, 0) + 1
                with WAVE_SECONDS.labels(queue.pool).time():
                    self._left[queue] = number, await self._wave(queue)
            return self._left[queue][1]

    async def lines(self, queues: Sequence[Queue]) -> list[Line]:
        """Those who have stopped asking are taken out."""
        now, stored = await self._read([each.key for each in queues])
        lines = []
        for queue, entries in zip(queues, stored, strict=True):
            line, lapsed, heard_by = Line(now, {}), [], now - queue.patience
            for entry in entries:
                seeker = Seeker.FromString(entry)
                if seeker.seen_at >= heard_by:
                    line.seekers[seeker.player.id] = seeker
                else:
                    lapsed += [seeker.player.id, entry, ""]
            if lapsed:
                await self._change([queue.key], lapsed)
            lines.append(line)
        return lines

    async def _wave(self, queue: Queue) -> Line:
        (line,) = await self.lines([queue])
        found = list(matching.pairs(list(line.seekers.values()), line.now))
        claiming: list[asyncio.Task[list[Claimed]]] = []
        try:
            for start in range(0, len(found), PAIRS_AT_ONCE):
                lot = _lot_of(queue, line, found[start : start + PAIRS_AT_ONCE])
                await asyncio.gather(*claiming[-1:])
                claiming.append(asyncio.create_task(self._claim(lot)))
                # Two turns of the loop send it, and Redis works on it while the next is made.
                await asyncio.sleep(0)
                await asyncio.sleep(0)
            await asyncio.gather(*claiming[-1:])
        finally:  # what this misses, the sweep opens
            done = [it for it in claiming if it.done() and not (it.cancelled() or it.exception())]
            self._claims.open_all([each for made in done for each in made.result()])
        return line

    async def _claim(self, lot: _Lot) -> list[Claimed]:
        moved = await self._pair(lot.keys, lot.args)
        return [each for each, is_moved in zip(lot.pairings, moved, strict=True) if is_moved]


def _lot_of(queue: Queue, line: Line, pairs: Sequence[tuple[Seeker, Seeker]]) -> _Lot:
    terms, is_live = message_of(queue.terms), queue.is_live
    keys, args, pairings = [queue.key, UNOPENED], list[str | bytes | int]([CLAIM_LIFE]), []
    for one, other in pairs:
        pairing = Pairing(room_id=ids.new_id(), at=line.now, terms=terms)
        # Black goes to whoever is owed it more.
        pairing.first_is_black = one.black_surplus != other.black_surplus
        both = (one, other) if one.black_surplus <= other.black_surplus else (other, one)
        for each in both:
            player = each.player
            pairing.players.append(player)
            keys.append(claim_key(player.id, is_live))
            args.append(player.id)
            del line.seekers[player.id]
        stored = pairing.SerializeToString()
        args += [pairing.room_id, stored]
        pairings.append((pairing, stored))
    return _Lot(keys, args, pairings)
