"""What it costs to keep and search imports, and what a large one does to everybody else.

.venv/bin/python -m tests.benchmarks.imports WTH_2023.pgn
"""

import asyncio
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from itertools import count, cycle, islice
from pathlib import Path

from outflank.archive.v1 import collections_pb2 as pb
from outflank_archive.imports.api import CollectionApi
from outflank_archive.imports.keeping import Keeper
from outflank_archive.store.database import Database
from outflank_contracts import ids
from outflank_contracts.refusal import Refused
from outflank_rules.importing import MOST_GAMES, as_shipment
from tests.support.api import ok
from tests.support.data import EDGE_GAMES, squares
from tests.support.postgres import Postgres
from tests.support.running import Running

NAME = "taka"
SIZES = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()",
    "postgresql": "SELECT pg_total_relation_size('collected_games')",
}


class Timed(Database):
    def __init__(self, url):
        super().__init__(url)
        self.turns = []

    @asynccontextmanager
    async def writing(self):
        async with super().writing() as connection:
            began = time.perf_counter()
            yield connection
        self.turns.append((time.perf_counter() - began) * 1000)


def largest(year):
    """The year's games over and over, up to the most that an import may have."""
    games = [b"[Event" + each for each in year.split(b"[Event")[1:]]
    return b"".join(islice(cycle(games), MOST_GAMES))


def spread(milliseconds):
    median, p99 = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=100)[-1]
    return f"median {median:.0f} ms, p99 {p99:.0f}, at most {max(milliseconds):.0f}"


def timed(call, *arguments, **options):
    began = time.perf_counter()
    return call(*arguments, **options), time.perf_counter() - began


async def measure_store(url, shipment):
    """Fills an account, and empties it."""
    database, player = Timed(url), {"player_id": ids.new_id()}
    api = CollectionApi(database, Keeper(database, 2**30))
    with suppress(Refused):
        for copy in count():
            shipment.digest = bytes([copy])
            await api.KeepCollection(pb.KeepCollectionRequest(**player, shipment=shipment), None)
    listed = await api.ListCollections(pb.ListCollectionsRequest(**player), None)
    async with database.reading() as connection:
        disk = (await connection.exec_driver_sql(SIZES[connection.dialect.name])).scalar()
    games, seconds = sum(each.games for each in listed.collections), []
    for _ in range(20):
        began = time.perf_counter()
        await api.FindGames(pb.FindGamesRequest(**player, name=NAME, count=20), None)
        seconds.append(time.perf_counter() - began)
    for each in listed.collections:
        deletion = pb.DeleteCollectionRequest(**player, collection_id=each.id)
        await api.DeleteCollection(deletion, None)
    await database.close()
    print(f"  Searching {games:,} games: median {statistics.median(seconds) * 1000:.0f} ms")
    print(f"  A game counts as {listed.used.bytes // games} bytes, and takes {disk // games}")
    print(f"  A turn as the writer: {spread(database.turns)}")


def moves_until(player, is_over):
    milliseconds = []
    while not is_over():
        room = player.create("local")
        for square in squares(EDGE_GAMES["draw"]["moves"]):
            room, taken = timed(player.move, room, square)
            milliseconds.append(taken * 1000)
            time.sleep(0.01)
    return spread(milliseconds)


def measure_site(site, year):
    ann, bob = site.player().sign_up(), site.player()
    answer, seconds = timed(ann.http.post, "/me/collections", content=year)
    kept = ok(answer)["collection"]
    print(f"  Keeping {kept['games']:,} games: {seconds:.1f} s, {kept['bytes']:,} bytes")
    path = f"/me/collections/{kept['id']}/games"
    searches = [timed(ann.fetch, path, player=NAME) for _ in range(50)]
    median = statistics.median(seconds for _, seconds in searches) * 1000
    print(f"  Searching them finds {searches[0][0]['total']}: median {median:.0f} ms")
    end, file = time.monotonic() + 8, largest(year)
    print(f"  Moves on a quiet site: {moves_until(bob, lambda: time.monotonic() > end)}")
    with ThreadPoolExecutor() as pool:
        keeping = pool.submit(timed, ann.http.post, "/me/collections", content=file, timeout=80)
        print(f"  Moves during the largest import: {moves_until(bob, keeping.done)}")
    answer, seconds = keeping.result()
    games = ok(answer)["collection"]["games"]
    print(f"  Keeping {games:,} games, {len(file) / 2**20:.1f} MiB: {seconds:.1f} s")


if __name__ == "__main__":
    pgn = Path(sys.argv[1]).read_bytes()
    packed = as_shipment(largest(pgn)).shipment
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        kinds = {
            "SQLite": lambda name: f"sqlite:///{folder}/{name}.sqlite3",
            "PostgreSQL": lambda name: postgres.new_database(),
        }
        for kind, new_database in kinds.items():
            print(kind)
            (data := Path(folder, kind)).mkdir()
            with Running(data, env={"OUTFLANK_DATABASE_URL": new_database("site")}) as running:
                measure_site(running, pgn)
            asyncio.run(measure_store(new_database("store"), packed))
