"""How long a draw and a round's start take, and how a large arena fares.

    .venv/bin/python -m tests.benchmarks.tournaments [draws | round | arena]

Run it on an otherwise idle machine. The arena takes a quarter of an hour.
"""

import asyncio
import random
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

import uvloop
from pydantic_core import from_json
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from outflank.profile.v1.record_pb2 import PlayerRecord
from outflank_cli.load.client import Site, Socket
from outflank_profile.store.players import keys
from outflank_runtime.process.startup import allow_open_files
from services.tournament.tests.test_swiss import cost, crowd
from tests.benchmarks.crowd import fresh_site, load
from tests.support import metrics
from tests.support.api import socket_address
from tests.support.tournaments import Event, unfinished

PLAYERS, ROUNDS, MINUTES = 1000, 9, 10
THINKING_SECONDS = 2
# Other games are watched for as long as two of the bots' last, so that their ends are included.
SETTLING_SECONDS, WATCHED_SECONDS = 35, 250
OTHER_GAMES = "--games 50 --pace 0.5 --seconds {}"
LISTENING = []


def spread(seconds):
    p99 = sorted(seconds)[len(seconds) * 99 // 100]
    figures = statistics.median(seconds), p99, max(seconds)
    return "median {:.2f} s, p99 {:.2f}, longest {:.2f}".format(*figures) + f", of {len(seconds)}"


def other_games(site, seconds, during):
    run = load(site, OTHER_GAMES.format(seconds))
    waits = run["waits_ms"]["move"]
    used = {name: round(part["cores"], 2) for name, part in run["parts"].items()}
    print(
        f"  other games' moves {during}: median {waits['p50']} ms, p99 {waits['p99']}", flush=True
    )
    print(f"    errors {run['errors'] or 0}; cores {used}")


def brief(event, order, **body):
    answer = event.director.http.post(f"{event.path}/{order}?count=1", json=body)
    assert answer.is_success, answer.text


def draws():
    """Through the API, round after round of one tournament with results at random."""
    for rounds in (1, 4, 8):
        near = crowd(PLAYERS, rounds, seed=rounds)
        print(f"penalties after {rounds} rounds: {cost(near)} among neighbours", end=", ")
        print(f"{cost(replace(near, reach=PLAYERS))} among all")
    with fresh_site() as site, ThreadPoolExecutor() as pool:
        for count in (128, PLAYERS):
            event, seconds = Event(site.player(), rounds=ROUNDS, over_the_board=True), []
            for number in range(count):
                brief(event, "entrants", name=f"Player {number}")
            for number in range(1, ROUNDS + 1):
                began = time.monotonic()
                brief(event, "pairings")
                seconds.append(time.monotonic() - began)
                if number == ROUNDS:
                    break
                for board in unfinished(event.do("rounds")):
                    discs = random.randint(10, 54)
                    brief(event, "results", round=number, black=board["black"], black_discs=discs)
            print(f"pairing {count} players: {spread(seconds)}", flush=True)
        for _ in range(2):  # in turns, since the machine's speed drifts
            other_games(site, 15, "with no draw")
            watching = pool.submit(other_games, site, 15, "during draws for 1,000, without a rest")
            while not watching.done():
                brief(event, "pairings")


async def entered(site, api, players=PLAYERS, **rules):
    """A tournament with its bots. Each is made one in the store, to spare two password hashes."""
    event, bots = Event(site.player(), allow_bots=True, **rules), []
    for _ in range(players):
        guest = await api.call("POST", "/guests")
        key = keys(guest["player"]["id"]).player
        record = PlayerRecord.FromString(site.redis.hget(key, "record"))
        record.account.bot = True
        site.redis.hset(key, "record", record.SerializeToString())
        shown = await api.call("POST", f"{event.path}/join?count=1", guest["token"])
        headers = {"Authorization": f"Bearer {guest['token']}"}
        own = await connect(socket_address(site.url, None), additional_headers=headers, proxy=None)
        rooms = asyncio.Queue()
        bots.append((guest, shown["you"]["entrant"], rooms))
        LISTENING.append(asyncio.create_task(listen(own, rooms)))
    return event, bots


async def listen(own, rooms):
    """Always, since a socket that isn't read answers no pings."""
    with suppress(ConnectionClosed):
        async for frame in own:
            if (notice := from_json(frame))["type"] == "paired":
                rooms.put_nowait(notice["room"])


async def calling(site, scenario):
    async with aclosing(Site(site.url)) as api:
        await scenario(api)


async def a_round(site, api):
    event, bots = await entered(site, api, rounds=ROUNDS, break_seconds=3600, turn_seconds=120)
    watching = asyncio.create_task(asyncio.to_thread(other_games, site, 15, "over a round's start"))
    await asyncio.sleep(8)
    began = time.monotonic()
    starting = asyncio.create_task(asyncio.to_thread(brief, event, "start"))
    rooms = await asyncio.gather(*(each.get() for *_, each in bots))
    seconds = time.monotonic() - began
    await asyncio.gather(starting, watching)
    drawing = metrics.total(site.data, "tournament", "outflank_draw_seconds_sum")
    print(f"all players told of {len(set(rooms))} boards after {seconds:.2f} s", end=", ")
    print(f"of which the draw took {drawing:.2f}")


class Arena:
    def __init__(self, site, api):
        self.site, self.api = site, api
        self.ages, self.games, self.is_timing = [], set(), False

    @asynccontextmanager
    async def under_way(self, players):
        rules = {"system": "arena", "minutes": MINUTES, "clock": {"initial": 300}}
        self.event, bots = await entered(self.site, self.api, players, **rules)
        async with asyncio.TaskGroup() as self.tasks:
            playing = [self.tasks.create_task(self._play(*each)) for each in bots]
            await asyncio.to_thread(brief, self.event, "start")
            yield
            for each in playing:
                each.cancel()

    async def run(self):
        async with self.under_way(PLAYERS):
            await asyncio.sleep(SETTLING_SECONDS)
            await asyncio.to_thread(other_games, self.site, WATCHED_SECONDS, "during the arena")
            while not (await self._look())["finished"]:  # noqa: ASYNC110
                await asyncio.sleep(1)
        standings = self.event.get()["standings"]
        counted = sum(each["games"] for each in standings) // 2
        print(f"{len(self.games)} games ended and {counted} count", end="; ")
        print(f"{sum(each['status'] != 'playing' for each in standings)} bots missed one")
        print(f"from a game's end until the standings have it: {spread(self.ages)}")

    async def _look(self, query=""):
        return await self.api.call("GET", f"{self.event.path}?count=50{query}")

    async def _play(self, guest, entrant, rooms):
        while True:
            room_id, me = await rooms.get(), guest["player"]["id"]
            socket = await Socket.open(self.api, room_id, guest["token"])
            reading = self.tasks.create_task(socket.read(lambda _: None))
            try:
                await self._game(socket, me)
            finally:
                reading.cancel()
            if not self.is_timing:
                self.is_timing = True
                self.tasks.create_task(self._time(entrant, room_id, socket.arrived))
            self.games.add(room_id)
            await socket.close()

    async def _game(self, socket, me, turn=0):
        def is_news(room):
            game = room["game"]
            return game and game["turn"] > turn and game["active_player"] in (me, None)

        while not (game := (await socket.until(is_news))["game"])["result"]:
            await asyncio.sleep(THINKING_SECONDS * random.uniform(0.5, 1.5))
            await socket.send("move", square=random.choice(game["legal"]), turn=game["turn"])
            turn = game["turn"]

    async def _time(self, entrant, room_id, ended_at):
        while True:
            shown = await self._look(f"&entrant={entrant}")
            (board,) = (each for each in shown["rounds"][0] if each["room"] == room_id)
            if board["black_discs"] is not None:
                self.ages.append(time.monotonic() - ended_at)
            if board["black_discs"] is not None or board["uncounted"]:
                break
            await asyncio.sleep(0.1)
        self.is_timing = False


def round_start():
    with fresh_site() as site:
        other_games(site, 15, "with no tournament")
        uvloop.run(calling(site, partial(a_round, site)))


def arena():
    with fresh_site() as site, ThreadPoolExecutor() as pool:
        as_many = f"--games {PLAYERS // 2} --mix clocks --pace {THINKING_SECONDS}"
        seconds = SETTLING_SECONDS + WATCHED_SECONDS
        ordinary = pool.submit(load, site, f"{as_many} --seconds {seconds}")
        time.sleep(SETTLING_SECONDS)
        other_games(site, WATCHED_SECONDS, "beside as many ordinary games")
        print(f"    those made {(run := ordinary.result())['moves'] / run['seconds']:.0f} a second")
    with fresh_site() as site:
        uvloop.run(calling(site, lambda api: Arena(site, api).run()))


if __name__ == "__main__":
    allow_open_files(10 * PLAYERS)
    scenarios = {"draws": draws, "round": round_start, "arena": arena}
    for name in sys.argv[1:] or scenarios:
        scenarios[name]()
