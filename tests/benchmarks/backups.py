"""What a backup and a restore of a large site take, and what players feel of the backup.

    .venv/bin/python -m tests.benchmarks.backups

Accounts play ranked games of 60 random squares, stored as the profile service stores them.
"""

import asyncio
import base64
import os
import random
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import quantiles

from rich.progress import track

from outflank.profile.v1.record_pb2 import HistoryEntry, PlayerRecord
from outflank.room.v1.state_pb2 import MODE_RANKED, REASON_BOARD, GameFinished
from outflank.rules.v1.rules_pb2 import COLOUR_BLACK, COLOUR_WHITE
from outflank_contracts import ids
from outflank_profile import accounts, credentials, names, ratings, rewards
from outflank_profile.store import Stores
from outflank_profile.store.names import claim_key
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from tests.support.data import EDGE_GAMES, squares
from tests.support.running import Running
from tests.support.served import OUTFLANK

ACCOUNTS = GAMES = 100_000
MOVES = squares(EDGE_GAMES["draw"]["moves"])


def account(now):
    record = PlayerRecord(id=ids.new_id(), created_at=now, seen_at=now)
    salt, digest = (base64.b64encode(os.urandom(size)).decode() for size in (16, 32))
    hashed = f"$argon2id$v=19$m=65536,t=3,p=4${salt}${digest}"
    accounts.sign_up(record, ids.new_id()[:10], hashed, credentials.new_recovery_code())
    credentials.add(record, credentials.new_token(record.id), now)
    record.unannounced = False
    return record


def game(pair, at):
    finished = GameFinished(mode=MODE_RANKED, game={"id": ids.new_id(), "started_at": at - 300_000})
    played = finished.game
    played.result.winner, played.result.reason, played.result.at = COLOUR_BLACK, REASON_BOARD, at
    played.position.black = random.getrandbits(64)
    played.position.white = played.position.black ^ (2**64 - 1)
    for record, colour in zip(pair, (COLOUR_BLACK, COLOUR_WHITE), strict=True):
        rating = ratings.of(record.progress)
        played.contestants.add(player={"id": record.id}, colour=colour, rating=rating)
    for square in random.sample(MOVES, len(MOVES)):
        played.plies.add(square=square)
    return finished


async def fill(site):
    redis = store.connect(Settings(**site.shared))
    stores, now = Stores(redis), await store.now(redis)

    async def add_pair():
        pair = account(now), account(now)
        for _ in range(2 * GAMES // ACCOUNTS):
            at = now - random.randrange(10**8)
            await stores.games.add(finished := game(pair, at))
            for record in pair:
                reward = rewards.grant(record.progress, finished, record.id)
                entry = HistoryEntry(game_id=finished.game.id, reward=reward)
                await stores.players.commit(record, None, (at, entry))
        for record in pair:
            await redis.set(claim_key(names.key(record.name)), f"{record.id} {now}")
            await stores.boards.write(record, now)

    for _ in track(range(ACCOUNTS // 100), "Filling"):
        await asyncio.gather(*(add_pair() for _ in range(50)))
    await redis.aclose()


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
            moves_during(site, "at rest", lambda: time.sleep(20))
            moves_during(site, "in the backup", lambda: timed("backup", file, "--data", first))
            print(f"{megabytes(site)}, {file.stat().st_size / 1e6:.0f} MB in the file")
        with Running(Path(second)) as site:
            timed("restore", file, "--data", second)
            assert site.player().fetch("/leaderboards/rating")["pages"] == ACCOUNTS // 25
            print(megabytes(site))


if __name__ == "__main__":
    main()
