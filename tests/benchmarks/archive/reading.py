"""What reading a game or a history costs as the archive grows, and what a game takes on disk.

    .venv/bin/python -m tests.benchmarks.archive.reading 1000000 10000000

That takes 11 GB of disk. The sites run side by side and are asked in turn, so that
all meet the same noise.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from random import Random

import grpc
from rich.progress import track

from outflank.archive.v1.archive_pb2 import GetGamesRequest, GetHistoryRequest
from outflank.archive.v1.archive_pb2_grpc import ArchiveServiceStub
from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_contracts import ids
from outflank_profile.store import players
from tests.benchmarks.archive.filling import SPACING_MS, Crowd, fill
from tests.support.api import ok
from tests.support.generated import START
from tests.support.postgres import Postgres
from tests.support.running import Running

ROUNDS = 500
WHILE_FILLING = "shared_buffers=4GB", "fsync=off", "full_page_writes=off", "max_wal_size=4GB"


def enrol(site, crowd):
    pipeline = site.redis.pipeline(transaction=False)
    for each in crowd.players:
        record = PlayerRecord(id=each, name=each, revision=1, account={"password_hash": "-"})
        pipeline.hset(players.keys(each).player, "record", record.SerializeToString())
    pipeline.execute()


def ask_the_archive(stub, crowd, random, times):
    def timed(name, call, request):
        started = time.perf_counter()
        answer = call(request)
        times[f"gRPC: {name}"].append((time.perf_counter() - started) * 1000)
        assert answer.games
        return answer

    game_id = ids.spelled(crowd.game_bits(random.randrange(crowd.games)))
    timed("a game by id", stub.GetGames, GetGamesRequest(game_ids=[game_id]))
    request = GetHistoryRequest(query={"player_id": crowd.someone(random)})
    total = timed("a first page", stub.GetHistory, request).score.games
    request.query.page = random.randrange(total) // 20 + 1
    timed("any page", stub.GetHistory, request)


def ask_the_site(client, crowd, random, times):
    def timed(name, path, **params):
        started = time.perf_counter()
        response = client.http.get(path, params=params)
        times[name].append((time.perf_counter() - started) * 1000)
        return ok(response)

    timed("No archive: a profile", f"/players/{crowd.someone(random)}")
    game_id = ids.spelled(crowd.game_bits(random.randrange(crowd.games)))
    assert len(timed("A game by id", f"/games/{game_id}")["moves"]) == 60
    path = f"/players/{crowd.someone(random)}/games"
    first = timed("A history's first page", path)
    pages = first["pages"]
    assert timed("Any page of it", path, page=random.randint(1, pages))["games"]
    black, white = first["games"][0]["game"]["players"]
    rival = white["id"] if black["id"] in path else black["id"]
    assert timed("Games against one opponent", path, opponent=rival)["score"]["games"]
    timed("Rated wins as Black", path, result="win", colour="black", pool="turn")
    since = START + random.randrange(crowd.games) * SPACING_MS
    timed("One day's games", path, since=since, until=since + 24 * 3600 * 1000)
    if random.random() < 0.3:
        busiest = f"/players/{crowd.players[0]}/games"
        pages = timed("The busiest player's first page", busiest)["pages"]
        for name, page in (("middle", pages // 2), ("last full", pages - 1)):
            assert len(timed(f"Their {name} page", busiest, page=page)["games"]) == 20


def measure(server, urls, crowds):
    for url, crowd in zip(urls, crowds, strict=True):
        size = int(server.ask(url, "SELECT pg_database_size(current_database())"))
        most = server.ask(url, "SELECT sum(games) FROM tallies GROUP BY player_id ORDER BY 1 DESC")
        print(f"{crowd.games:,} games: {size / crowd.games:.0f} bytes each;", end=" ")
        print(f"the busiest player has {int(most.split()[0]):,}")
    with ExitStack() as stack:
        clients, random, times = [], Random(1), [defaultdict(list) for _ in urls]
        for url, crowd in zip(urls, crowds, strict=True):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            site = stack.enter_context(Running(folder, env={"OUTFLANK_DATABASE_URL": url}))
            enrol(site, crowd)
            channel = stack.enter_context(grpc.insecure_channel(site.shared["archive_address"]))
            clients.append((site.player(), ArchiveServiceStub(channel)))
        for number in track(range(20 + ROUNDS), "Asking"):
            for (client, stub), crowd, kept in zip(clients, crowds, times, strict=True):
                its = kept if number >= 20 else defaultdict(list)
                ask_the_archive(stub, crowd, random, its)
                ask_the_site(client, crowd, random, its)
    print("Median and p99 in ms, at each size:")
    for name in times[0]:
        cuts = (statistics.quantiles(each[name], n=100, method="inclusive") for each in times)
        print(f"{name:32}", *(f"{each[49]:7.1f} {each[98]:5.1f}" for each in cuts))


def fill_all(server, crowds):
    """Afterwards it runs with PostgreSQL's own defaults."""
    server.restart(*WHILE_FILLING)
    urls = [server.new_database() for _ in crowds]
    for url, crowd in zip(urls, crowds, strict=True):
        asyncio.run(fill(url, crowd))
    server.restart()
    return urls


def main():
    crowds = [Crowd(int(each)) for each in sys.argv[1:] or (1_000_000, 10_000_000)]
    with Postgres() as server:
        measure(server, fill_all(server, crowds), crowds)


if __name__ == "__main__":
    main()
