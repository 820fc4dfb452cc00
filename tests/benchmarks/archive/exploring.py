"""What the explorer costs with a million games.

    .venv/bin/python -m tests.benchmarks.archive.exploring 1000000 WTH_*.wtb

The files are imported as an operator would, and their openings are what is asked about. Counting a
million games takes an hour, so the rest are written directly: the site's games as `filling` makes
them, each with the trail of a game from the files, and a row for a position of its own at each move
from the ninth, which is more than real games need.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random

import asyncpg
from rich.progress import track

from outflank.rules.v1.records_pb2 import Record
from outflank_archive.store.trails import Trail
from outflank_contracts import ids
from outflank_contracts.explorer import LAST_MOVE
from outflank_runtime.redis.rates import digest
from tests.benchmarks.archive.filling import Crowd, fill
from tests.benchmarks.archive.reading import WHILE_FILLING
from tests.benchmarks.coach.games import from_files
from tests.support.api import ok
from tests.support.backups import outflank
from tests.support.postgres import Postgres
from tests.support.running import Running

OPENINGS, SHARED_MOVES, ROUNDS = 1000, 8, 500
_SIZE = "SELECT pg_total_relation_size('continuations') + pg_total_relation_size('trails')"
_TRAILS = """INSERT INTO trails
    SELECT id, ($1::bytea[])[1 + (256 * get_byte(id, 0) + get_byte(id, 1)) % $2] FROM games"""
_CONTINUATIONS = """INSERT INTO continuations
    SELECT hashint8extended(n, 0), 0, 0, 1, 1, 0, 0, $2 FROM generate_series(1, $1::bigint) n
    ORDER BY 1 ON CONFLICT DO NOTHING"""


async def fill_explorer(url, crowd, openings):
    await fill(url, crowd)
    connection = await asyncpg.connect(url)
    trails = [Trail("", None, Record(moves=each.moves)).packed() for each in openings]
    await connection.execute(_TRAILS, trails, len(trails))
    rows = crowd.games * (LAST_MOVE + 1 - SHARED_MOVES)
    await connection.execute(_CONTINUATIONS, rows, crowd.game_bits(0))
    await connection.execute("VACUUM ANALYZE")
    await connection.close()


def take_over(server, url, player, other):
    own, others = (f"'\\x{ids.bits_of(each).hex()}'" for each in (player.id, other))
    server.ask(url, f"UPDATE plays SET player_id = {own} WHERE player_id = {others}")


def ask(site, player, openings):
    random, times = Random(1), defaultdict(list)

    def timed(name, **params):
        started = time.perf_counter()
        response = player.http.get("/explorer", params=params)
        times[name].append((time.perf_counter() - started) * 1000)
        return ok(response)

    for game in track(random.sample(openings, ROUNDS), "Asking"):
        moves = "".join(game.moves[: random.randint(0, LAST_MOVE)])
        found = timed("All games, with the engine's values", moves=moves)
        assert found["games"]
        assert all(each["value"] is not None for each in found["moves"])
        timed("The same position again", moves=moves)
        timed("The busiest player's own", moves=moves, source="mine")
        site.redis.delete(f"rate:explorer:{digest(player.id)}")
    assert ok(player.http.get("/explorer", params={"source": "mine"}))["games"] == 1000
    for name, some in times.items():
        cuts = statistics.quantiles(some, n=100, method="inclusive")
        print(f"{name}: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f}")


def main(count, files):
    crowd, openings = Crowd(count), from_files(files, OPENINGS)
    with Postgres() as server, tempfile.TemporaryDirectory() as folder:
        server.restart(*WHILE_FILLING)
        asyncio.run(fill_explorer(url := server.new_database(), crowd, openings))
        server.restart()
        with Running(Path(folder), env={"OUTFLANK_DATABASE_URL": url}) as site:
            started = time.monotonic()
            loaded = outflank("archive", "import", *files, "--data", site.data)
            print(f"{loaded.stdout.decode().strip()} In {time.monotonic() - started:.0f} s.")
            take_over(server, url, player := site.player(), crowd.players[0])
            print(f"The explorer takes {int(server.ask(url, _SIZE)) / count:.0f} bytes a game")
            ask(site, player, openings)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
