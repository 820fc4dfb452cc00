"""What a leaderboard page costs as accounts grow, and what a player takes in Redis.

    .venv/bin/python -m tests.benchmarks.profiles

Two sites run side by side and are asked in turn, so that both meet the same noise.
"""

import asyncio
import random
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from rich.progress import track

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts import ids
from outflank_profile import credentials, ratings
from outflank_profile.store import Stores
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from tests.support.running import Running

SIZES = (10_000, 100_000)
REQUESTS = 400


async def fill(site, count):
    """Store accounts as the profile service does, without the hour that their passwords take."""
    redis = store.connect(Settings(**site.shared))
    stores, now, tokens = Stores(redis), await store.now(redis), []

    async def add():
        record = PlayerRecord(id=ids.new_id(), name=ids.new_id(), account={"password_hash": "-"})
        record.progress.all_time.ranked_games = 1
        record.progress.rating.CopyFrom(ratings.START)
        record.progress.rating.value = random.gauss(1500, 300)
        tokens.append(credentials.new_token(record.id))
        credentials.add(record, tokens[-1], now)
        await stores.players.commit(record, None)
        await stores.boards.write(record, now)

    for _ in track(range(count // 50), f"{count:,} accounts"):
        await asyncio.gather(*(add() for _ in range(50)))
    await redis.aclose()
    return tokens


def compare_pages(sites):
    tokens = [asyncio.run(fill(site, size)) for site, size in zip(sites, SIZES, strict=True)]
    clients, seconds = [site.player() for site in sites], [[] for _ in sites]
    for _ in track(range(REQUESTS), "Pages"):
        for client, accounts, times in zip(clients, tokens, seconds, strict=True):
            client.use(random.choice(accounts))
            page = random.randint(1, len(accounts) // 25)
            started = time.perf_counter()
            board = client.fetch("/leaderboards/rating", page=page)
            times.append(time.perf_counter() - started)
            assert (len(board["places"]), bool(board["me"])) == (25, True)
    small, large = (statistics.median(times) * 1000 for times in seconds)
    print(f"A random page with the viewer's rank, median of {REQUESTS}:")
    print(f"  {small:.1f} ms at {SIZES[0]:,} accounts, {large:.1f} ms at {SIZES[1]:,}")
    print(f"  ratio {large / small:.2f}")


def measure_bytes(site, count=40):
    def kept():
        patterns = ("player:*", "name:*", "board:*", "upkeep:*")
        keys = (key for pattern in patterns for key in site.redis.scan_iter(pattern))
        return sum(site.redis.memory_usage(key, samples=0) for key in keys)

    def each(what, work, items):
        before = kept()
        made = [work(item) for item in items]
        print(f"{what}: {(kept() - before) / len(items):.0f} bytes")
        return made

    players = each("A guest", lambda _: site.player(), range(count))
    each("Signing up adds", lambda player: player.sign_up(), players)


def main():
    with ExitStack() as stack:
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in SIZES]
        sites = [stack.enter_context(Running(folder)) for folder in folders]
        measure_bytes(sites[0])
        # Their rows would be on the board too.
        sites[0].redis.flushall()
        compare_pages(sites)


if __name__ == "__main__":
    main()
