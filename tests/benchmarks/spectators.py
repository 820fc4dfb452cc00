"""Many people watch one game: how long after a move is sent each of them has it.

    .venv/bin/python -m tests.benchmarks.spectators [WATCHERS]

`outflank load --watchers` reads each frame as a page would, which for thousands takes longer than
the site does. These watchers ping like a page, but only look for the turn's number in what comes.
"""

import asyncio
import gc
import random
import re
import sys
import time
from contextlib import aclosing
from urllib.parse import urlsplit

import uvloop
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from outflank_cli.load.client import CALM_PING_SECONDS, Site, Socket
from outflank_cli.load.report import waits_of
from outflank_runtime.process.startup import allow_open_files
from tests.benchmarks.crowd import fresh_site

MOVES, PACE_SECONDS, AT_ONCE = 30, 1, 50
PING = Frame(Opcode.TEXT, b'{"type":"ping"}').serialize(mask=True)
TURN = re.compile(rb'"turn":(\d+)')


class Watcher(asyncio.Protocol):
    def __init__(self, address):
        self.request = ClientProtocol(parse_uri(address)).connect().serialize()
        self.is_in, self.saw = asyncio.Event(), {}

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self.request)

    def data_received(self, data):
        if found := TURN.search(data):
            self.saw[int(found[1])] = time.monotonic()
            self.is_in.set()

    def ping(self, first=False):
        if not self.transport.is_closing():
            self.transport.write(PING)
            seconds = random.uniform(*CALM_PING_SECONDS) * (random.random() if first else 1)
            asyncio.get_running_loop().call_later(seconds, self.ping)


async def gather_watchers(address, count):
    loop, place, doors = asyncio.get_running_loop(), urlsplit(address), asyncio.Semaphore(AT_ONCE)

    async def come():
        async with doors:
            _, it = await loop.create_connection(
                lambda: Watcher(address), place.hostname, place.port
            )
            await it.is_in.wait()
        it.ping(first=True)
        return it

    return await asyncio.gather(*(come() for _ in range(count)))


async def seat_two(site, background):
    guests = [await site.call("POST", "/guests") for _ in range(2)]
    room = await site.call("POST", "/rooms", guests[0]["token"], mode="online", turn_seconds=120)
    await site.call("POST", f"/rooms/{room['id']}/join", guests[1]["token"])
    await site.call("POST", f"/rooms/{room['id']}/start", guests[0]["token"])
    seats = {}
    for guest in guests:
        seat = seats[guest["player"]["id"]] = await Socket.open(site, room["id"], guest["token"])
        background += map(asyncio.create_task, (seat.read(lambda _: None), seat.ping(True)))
        await seat.until(lambda room: room["game"])
    return room["id"], seats


async def measure(url, count):
    async with aclosing(Site(url)) as site:
        room_id, seats = await seat_two(site, background := [])
        address = f"{site.api.replace('http', 'ws', 1)}/rooms/{room_id}/live"
        watchers = await gather_watchers(address, count)
        gc.disable()
        sent, to_opponent = {}, []
        for _ in range(MOVES):
            game = next(iter(seats.values())).room["game"]
            if game["result"]:
                break
            mover = seats[game["active_player"]]
            (opponent,) = (each for each in seats.values() if each is not mover)
            began = sent[game["turn"] + 1] = time.monotonic()
            await mover.send("move", square=random.choice(game["legal"]), turn=game["turn"])
            await asyncio.sleep(PACE_SECONDS)
            to_opponent.append(opponent.arrived - began)
        for each in background:
            each.cancel()
    waits = [it.saw[turn] - at for it in watchers for turn, at in sent.items() if turn in it.saw]
    print(f"{count} watchers missed {count * len(sent) - len(waits)} moves; ms: {waits_of(waits)}")
    print(f"the opponent, ms: {waits_of(to_opponent)}")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 10_000
    allow_open_files(count + 1000)
    with fresh_site() as site:
        uvloop.run(measure(site.url, count))
