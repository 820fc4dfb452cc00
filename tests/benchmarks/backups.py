"""What a backup and a restore of a large site take, and what players feel of the backup.

    .venv/bin/python -m tests.benchmarks.backups [COUNT]

COUNT, in whole thousands, is of accounts and of games.
The site begins on SQLite, and is restored into PostgreSQL.
"""

import asyncio
import base64
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import quantiles

from rich.progress import track

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_archive.store import games
from outflank_archive.store.database import Database
from outflank_contracts import ids, names
from outflank_profile import accounts, credentials, ratings, weeks
from outflank_profile.store import boards, players
from outflank_profile.store.names import claim_key
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from tests.support.backups import use_database
from tests.support.data import EDGE_GAMES, squares
from tests.support.generated import game_between
from tests.support.postgres import Postgres
from tests.support.running import Running
from tests.support.served import OUTFLANK

ACCOUNTS = GAMES = int(sys.argv[1]) if sys.argv[1:] else 100_000
MOVES = squares(EDGE_GAMES["draw"]["moves"])


def account(now):
    record = PlayerRecord(id=ids.new_id(), created_at=now, seen_at=now)
    salt, digest = (base64.b64encode(os.urandom(size)).decode() for size in (16, 32))
    hashed = f"$argon2id$v=19$m=65536,t=3,p=4${salt}${digest}"
    accounts.sign_up(record, ids.new_id()[:10], hashed, credentials.new_recovery_code())
    credentials.add(record, credentials.new_token(record.id), now)
    record.unannounced, record.revision, progress = False, 1, record.progress
    progress.rating.CopyFrom(ratings.of(progress))
    progress.rating.value, progress.week = random.uniform(1000, 2000), weeks.number(now)
    for tally in (progress.all_time, progress.weekly):
        tally.ranked_games, tally.experience = 2, random.randrange(1, 1000)
    return record


async def fill(site):
    redis = store.connect(Settings(**site.shared))
    now, everyone = await store.now(redis), []
    for _ in track(range(ACCOUNTS // 500), "Accounts"):
        pipeline = redis.pipeline(transaction=False)
        for record in (account(now) for _ in range(500)):
            stored = {"revision": 1, "record": record.SerializeToString(), "archived_through": now}
            pipeline.hset(players.keys(record.id).player, mapping=stored)
            pipeline.set(claim_key(names.key(record.name)), f"{record.id} {now}")
            for key, score, _ in boards.scores(record, now):
                if score:
                    pipeline.zadd(key, {record.id: score})
            everyone.append(record.id)
        await pipeline.execute()
    await redis.aclose()

    def game():
        black, white = random.sample(everyone, 2)
        return game_between(random, [black], [white], now - random.randrange(10**8), rated=True)

    database = Database(f"sqlite:///{site.data}/archive.sqlite3")
    for _ in track(range(GAMES // 1000), "Games"):
        async with database.writing() as connection:
            await games.add(connection, [game() for _ in range(1000)])
    await database.close()


def timed(*args):
    started = time.perf_counter()
    process = subprocess.Popen([OUTFLANK, *args])
    _, status, used = os.wait4(process.pid, 0)
    assert status == 0
    print(
        f"{args[0]}: {time.perf_counter() - started:.0f} s,"
        f" {used.ru_utime + used.ru_stime:.0f} s of CPU, {used.ru_maxrss / 1024:.0f} MB at most"
    )


def moves_during(site, what, work):
    """Twenty moves a second, by one player in a game on one screen."""
    player, done = site.player(), threading.Event()

    def keep_moving():
        times = []
        while True:
            room = player.create("local")
            for square in MOVES:
                if done.wait(0.05):
                    return times
                started = time.perf_counter()
                room = player.move(room, square)
                times.append((time.perf_counter() - started) * 1000)

    with ThreadPoolExecutor() as pool:
        moving = pool.submit(keep_moving)
        try:
            work()
        finally:
            done.set()
    times = moving.result()
    cuts = quantiles(times, n=100)
    print(
        f"{len(times)} moves {what}: median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms,"
        f" longest {max(times):.0f} ms"
    )


def megabytes(site):
    return f"{site.redis.info('memory')['used_memory'] / 1e6:.0f} MB in Redis"


def main():
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        file = Path(second, "site.backup")
        with Running(Path(first)) as site:
            asyncio.run(fill(site))
            moves_during(site, "at rest", lambda: time.sleep(10))
            moves_during(site, "in the backup", lambda: timed("backup", file, "--data", first))
            print(f"{megabytes(site)}, {file.stat().st_size / 1e6:.0f} MB in the file")
        with Postgres() as postgres:
            use_database(site := Running(Path(second)), url := postgres.new_database())
            with site:
                timed("restore", file, "--data", second)
                assert site.player().fetch("/leaderboards/rating")["pages"] == ACCOUNTS // 25
                assert int(postgres.ask(url, "SELECT count(*) FROM games")) >= GAMES
                timed("backup", file, "--data", second)
                print(f"{megabytes(site)}, {file.stat().st_size / 1e6:.0f} MB in the file")
    print(f"Load average: {os.getloadavg()[1]:.1f}")


if __name__ == "__main__":
    main()
