"""Redis's memory as the same 2,000 accounts go on playing.

    .venv/bin/python -m tests.benchmarks.archive.memory

One game in 500 is played in a room, which is then made to expire. The others are stored with
profile's own code, and the running site takes it from there. Last, as a control, the archive is
stopped.
"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from types import SimpleNamespace

from rich.progress import track

from outflank.profile.v1.record_pb2 import HistoryEntry
from outflank.room.v1.state_pb2 import Game, GameFinished
from outflank_contracts import ids, squares
from outflank_profile import credentials, rewards
from outflank_profile.store import Stores
from outflank_runtime.process.settings import Settings
from outflank_runtime.redis import store
from tests.benchmarks.profiles import fill
from tests.benchmarks.soak import expire_rooms
from tests.support.api import play, start_game
from tests.support.api import rewards as given
from tests.support.data import EDGE_GAMES
from tests.support.generated import game_between
from tests.support.running import Running
from tests.support.stored import has_let_go, record_of
from tests.support.waiting import until

ACCOUNTS = 2000


def result_between(random, black, white):
    made = game_between(random, [black], [white], time.time_ns() // 10**6, random.random() < 0.5)
    moves = enumerate(zip(squares.split(made.transcript), made.move_ms, strict=True))
    game = Game(
        plies=[{"square": square, "mover": n % 2, "took_ms": ms} for n, (square, ms) in moves],
        **{name: getattr(made, name) for name in ("id", "position", "contestants", "started_at")},
        result=made.result,
        terms=made.terms,
    )
    return GameFinished(room_id=ids.new_id(), mode=made.mode, game=game)


async def finish(site, random, player_ids, count):
    """As `Results` does, without the calls to rooms that would make this take an hour."""
    redis = store.connect(Settings(**site.shared))
    stores = Stores(redis)

    records = await stores.players.load_all(player_ids)

    async def record(pair):
        result = result_between(random, *pair)
        game = await stores.games.add(result)
        for player in map(records.get, pair):
            reward = rewards.grant(player.progress, result, player.id)
            entry = HistoryEntry(game_id=game.id, reward=reward)
            assert await stores.players.commit(player, None, (game.result.at, entry))
        await stores.games.owe(game.id, game.result.at)

    for done in track(range(0, count, 40), f"{count:,} results"):
        chosen = random.sample(player_ids, 2 * min(40, count - done))
        await asyncio.gather(*map(record, zip(chosen[::2], chosen[1::2], strict=True)))
    for each in records.values():
        await stores.boards.write(each, await store.now(redis))
    await redis.aclose()


def games_played(site, player_ids):
    records = (record_of(site, SimpleNamespace(id=each)) for each in player_ids)
    return sum(each.progress.games_played for each in records) // 2


def games_archived(site):
    with closing(sqlite3.connect(site.data / "archive.sqlite3")) as database:
        return database.execute("SELECT count(*) FROM games").fetchone()[0]


def report(site, what):
    memory = site.redis.info("memory")
    used = memory["used_memory"] - memory["mem_clients_normal"] - memory["mem_aof_buffer"]
    print(f"{what}: {used / 1e6:.2f} MB in {site.redis.dbsize():,} keys", flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder, Running(Path(folder)) as site:
        tokens, random, played = asyncio.run(fill(site, ACCOUNTS)), Random(1), 0
        player_ids = list(map(credentials.owner, tokens))
        for total in (10_000, 100_000):
            for _ in range(in_rooms := (total - played) // 500):
                pair = list(map(site.player, random.sample(tokens, 2)))
                given(pair[0], play(start_game(*pair), pair, EDGE_GAMES["shortest"]["moves"]))
            until(lambda: expire_rooms(site.redis), 300)
            asyncio.run(finish(site, random, player_ids, total - played - in_rooms))
            played = games_played(site, player_ids)
            until(lambda: has_let_go(site), 1800)
            report(site, f"{played:,} games, of which the archive has {games_archived(site):,}")
        with site.without("archive"):
            asyncio.run(finish(site, random, player_ids, 2000))
            report(site, "2,000 more, with the archive stopped")
        until(lambda: has_let_go(site), 1800)
        report(site, "Once it is back")


if __name__ == "__main__":
    main()
