"""A move's wait among 2,000 clocked games, beside a bare call's on the same busy cores.

    .venv/bin/python -m tests.benchmarks.tail WTH_2021.wtb

The second run adds students who never rest, and an arena. It takes five minutes.
"""

import asyncio
import json
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, aclosing

import uvloop

from outflank_cli.load import report
from outflank_cli.load.client import Site
from tests.benchmarks import bare_call
from tests.benchmarks.coach.games import from_files
from tests.benchmarks.coach.waiting import students
from tests.benchmarks.crowd import fresh_site
from tests.benchmarks.tournaments import Arena
from tests.support.served import OUTFLANK

SECONDS, ARENA_PLAYERS = 40, 64
FLAGS = f"--json --games 2000 --mix clocks --pace 10 --seconds {SECONDS}"


async def measure(site, pool, studied):
    pipes = dict.fromkeys(("stdout", "stderr"), asyncio.subprocess.PIPE)
    load = await asyncio.create_subprocess_exec(OUTFLANK, "load", site.url, *FLAGS.split(), **pipes)
    async for line in load.stderr:
        if line.startswith(b"Measuring"):
            break
    async with AsyncExitStack() as company:
        if studied:
            api = await company.enter_async_context(aclosing(Site(site.url)))
            company.enter_context(students(site, studied))
            await company.enter_async_context(Arena(site, api).under_way(ARENA_PLAYERS))
        bare = await asyncio.wrap_future(pool.submit(bare_call.waits, SECONDS - 5))
        run = json.loads((await load.communicate())[0])
    print("With students and an arena" if studied else "Alone", f"; errors: {run['errors'] or 0}")
    print(f"  a move, ms: {run['waits_ms']['move']}\n  a bare call: {report.waits_of(bare)}")
    print("  cores:", *(f"{name} {part['cores']:.2f}" for name, part in run["parts"].items()))


if __name__ == "__main__":
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        idle = pool.submit(bare_call.waits, 10).result()
        print(f"A bare call on idle cores, ms: {report.waits_of(idle)}")
        for studied in ([], from_files(sys.argv[1:], 500)):
            with fresh_site() as site:
                uvloop.run(measure(site, pool, studied))
