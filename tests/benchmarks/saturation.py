"""Whether 2,000 games feel a saturated heavy pool.

    .venv/bin/python -m tests.benchmarks.saturation

The machine's speed drifts by more than the effect, so one crowd plays on while Expert's comes and
goes, and the spells with and without it are compared. The site turns nobody away, since it would
not admit as many as saturate the pool.
"""

import asyncio
import gc
import time
from collections import defaultdict
from contextlib import aclosing, asynccontextmanager, nullcontext

import uvloop

from outflank_cli.load import report
from outflank_cli.load.client import Site
from outflank_cli.load.crowd import Crowd
from outflank_cli.load.plan import Plan
from tests.benchmarks.crowd import fresh_site

GAMES, EXPERT_GAMES = 2000, 40
SPELLS, SPELL_SECONDS, SETTLE_SECONDS = 5, 12, 4


@asynccontextmanager
async def playing(url, kind, games, pace):
    async with aclosing(Site(url)) as site:
        crowd = Crowd(Plan(url, {kind: games}, pace, 0, 0, None), site)
        tables = [asyncio.create_task(crowd.keep_table(kind, 0)) for _ in range(games)]
        while len(crowd.seated) < games:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        crowd.tally.start = time.monotonic()
        yield crowd.tally
        assert not crowd.tally.errors, crowd.tally.errors
        for table in tables:
            table.cancel()
        await asyncio.wait(tables)


async def compare(url):
    waits = defaultdict(list)
    async with playing(url, "people", GAMES, pace=10) as people:
        gc.disable()
        for is_saturated in (False, True) * SPELLS:
            experts = playing(url, "expert", EXPERT_GAMES, pace=0)
            async with experts if is_saturated else nullcontext() as solo:
                await asyncio.sleep(SETTLE_SECONDS)
                people.waits.clear()
                await asyncio.sleep(SPELL_SECONDS)
                name = "a move, saturated" if is_saturated else "a move, alone"
                print(f"{name}: {report.waits_of(people.waits['move'])}", flush=True)
                waits[name] += people.waits["move"]
                if solo:
                    waits["Expert's reply"] += solo.waits["expert"]
    for name, seconds in waits.items():
        print(f"In all, {name}, ms: {report.waits_of(seconds)}")


if __name__ == "__main__":
    with fresh_site(is_guarded=False) as served:
        uvloop.run(compare(served.url))
