"""How fast the archive catches up with games that waited in the stream, on each database.

.venv/bin/python -m tests.benchmarks.archive.intake
"""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random

from outflank.profile.v1.recorded_pb2 import GameRecorded
from outflank_archive.store import games
from outflank_archive.store.database import Database
from outflank_runtime.nats.bus import Bus
from outflank_runtime.nats.journal import GAMES_RECORDED
from outflank_runtime.process.settings import Settings
from tests.benchmarks.archive.filling import Crowd
from tests.support import metrics
from tests.support.generated import game_between
from tests.support.postgres import Postgres
from tests.support.running import Running

GAMES = 50_000


async def publish(site, crowd):
    bus, random, game_ids = Bus(Settings(**site.shared)), Random(), []
    await bus.connect("benchmark")

    async def one():
        while (black := crowd.someone(random)) == (white := crowd.someone(random)):
            pass
        game = game_between(
            random, [black], [white], time.time_ns() // 10**6, random.random() < 0.5
        )
        game_ids.append(game.id)
        await GAMES_RECORDED.append(bus, game.id, GameRecorded(game=game).SerializeToString())

    for _ in range(GAMES // 200):
        await asyncio.gather(*(one() for _ in range(200)))
    await bus.close()
    return game_ids


async def count_stored(url, game_ids):
    database = Database(url)
    async with database.reading() as connection:
        lots = range(0, len(game_ids), 1000)
        count = sum([len(await games.load(connection, game_ids[at : at + 1000])) for at in lots])
    await database.close()
    return count


def measure(name, url, crowd):
    with (
        tempfile.TemporaryDirectory() as folder,
        Running(Path(folder), env={"OUTFLANK_DATABASE_URL": url}) as site,
    ):
        site.wait_for_archive()
        with site.without("archive"):
            game_ids = asyncio.run(publish(site, crowd))

        def taken():
            return metrics.total(site.data, "archive", "outflank_games_taken_in_total")

        before, started = taken(), time.perf_counter()
        while taken() < GAMES:
            time.sleep(0.5)
        rate = (GAMES - before) / (time.perf_counter() - started)
    assert asyncio.run(count_stored(url, game_ids)) == GAMES
    print(f"{name}: {rate:,.0f} games a second")


def main():
    crowd = Crowd(1_000_000)
    with tempfile.TemporaryDirectory() as folder:
        measure("SQLite", f"sqlite:///{folder}/archive.sqlite3", crowd)
    with Postgres() as server:
        measure("PostgreSQL", server.new_database(), crowd)


if __name__ == "__main__":
    main()
