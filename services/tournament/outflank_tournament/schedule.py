"""The site's own arenas. The next of each is always there to be joined."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from cronsim import CronSim, CronSimError
from redis.asyncio import Redis

from outflank.tournament.v1.state_pb2 import SYSTEM_ARENA, Rules
from outflank_contracts import ids, pools
from outflank_contracts.refusal import Refused
from outflank_contracts.terms import Source, message_of
from outflank_contracts.tournament_rules import MINUTES
from outflank_runtime.redis import restoring, store
from outflank_runtime.redis.capacity import FOR_ROOMS, Capacity
from outflank_tournament.event.machine import Creation
from outflank_tournament.event.rules import FURTHEST_START
from outflank_tournament.store.tournaments import Tournaments

LOOK_SECONDS = 5
CRON_FIELDS = 5
_LIVE_POOLS = [name for name, terms in pools.POOLS.items() if terms.is_live]
_OPTIONS = {"rated", "bots"}


@dataclass(frozen=True)
class Fixture:
    """One line of the schedule."""

    cron: str
    pool: str
    minutes: int
    rated: bool
    bots: bool

    def next_start(self, now: int) -> int | None:
        starts = CronSim(self.cron, datetime.fromtimestamp(now / 1000, UTC))
        return next((round(each.timestamp() * 1000) for each in starts), None)

    def rules(self, starts_at: int) -> Rules:
        terms = replace(pools.paired_in(self.pool, self.rated), source=Source.EVENT)
        return Rules(
            name=f"{self.pool.upper() if terms.given.xot else self.pool.title()} Arena",
            system=SYSTEM_ARENA,
            minutes=self.minutes,
            terms=message_of(terms),
            starts_at=starts_at,
            listed=True,
            allow_guests=True,
            allow_bots=self.bots,
        )


def parse(text: str) -> list[Fixture]:
    """Raises a ValueError that names the line and its fault."""
    lines = [] if text.strip() == "none" else text.replace("\n", ";").split(";")
    return [_fixture(line.strip()) for line in lines if line.strip()]


def _fixture(line: str) -> Fixture:
    words = line.split()
    if len(words) < CRON_FIELDS + 2:
        raise ValueError(f"{line!r} should be five fields of cron, a pool and its minutes")
    cron, (pool, minutes, *options) = " ".join(words[:CRON_FIELDS]), words[CRON_FIELDS:]
    try:
        CronSim(cron, datetime.now(UTC))
    except CronSimError as error:
        raise ValueError(f"{line!r} has a fault in its cron: {str(error).lower()}") from None
    if pool not in _LIVE_POOLS:
        raise ValueError(f"{line!r} should name one of the pools {', '.join(_LIVE_POOLS)}")
    if not (minutes.isdecimal() and MINUTES.holds(int(minutes))):
        raise ValueError(f"{line!r} should last {MINUTES} minutes")
    if not _OPTIONS.issuperset(options):
        raise ValueError(f"{line!r} may end only with the words rated and bots")
    return Fixture(cron, pool, int(minutes), "rated" in options, "bots" in options)


class Schedule:
    def __init__(
        self, fixtures: list[Fixture], redis: Redis, capacity: Capacity, tournaments: Tournaments
    ) -> None:
        self._fixtures = fixtures
        self._redis = redis
        self._capacity = capacity
        self._tournaments = tournaments

    async def make_next(self) -> None:
        """Its id follows from its line and its start, so replicas all make the same one."""
        for fixture in self._fixtures:
            now = await store.now(self._redis)
            starts_at = fixture.next_start(now)
            if not starts_at or starts_at > now + FURTHEST_START:
                continue
            is_open = not await self._redis.exists(restoring.KEY)
            if is_open and await self._capacity.is_below(FOR_ROOMS):
                key = f"arena {fixture.pool} {fixture.minutes} {fixture.rated} {fixture.bots}"
                arena_id = ids.of_key(f"{key} {starts_at}")
                with suppress(Refused):  # it is tried again
                    await self._tournaments.apply(arena_id, Creation(fixture.rules(starts_at)))
