"""Players who play game after game, through whatever happens to the site."""

import asyncio
import itertools
import secrets
import time
from contextlib import suppress
from random import Random

import httpx

from tests.faults import events
from tests.faults.seat import Seat

LEVELS = ("beginner", "easy", "normal", "hard", "expert")
# None is no timer. Under a shorter one than these, a busy test machine could be the one at fault.
TIME_CONTROLS = [{"turn_seconds": each} for each in (10, 30, None)] + [{"clock": {"initial": 30}}]
# For each bot that asks a queue for its games.
POOLS = ("turn", "turn", "turn", "turn", "xot", "xot")
# From when the faults end: a whole bank, and then some.
FLAG_SECONDS = 60
THINKING = (0.1, 0.4)
HANG_UPS = 0.02  # the share of moves after which a bot's own connection drops


class Bot:
    def __init__(self, crowd, player):
        self.id, self.player, self.ledger = player.id, player, crowd.ledger
        self.headers = {"Authorization": f"Bearer {player.token}"}
        self.random = Random(crowd.random.random())
        # Counts the opponents' moves that it was shown, and the games that it saw through.
        self.progress = 0
        # What it is waiting for, while in a game.
        self.awaits = None
        self._crowd = crowd

    def gateways(self):
        return self.random.sample(self._crowd.urls, len(self._crowd.urls))

    async def ask(self, method, path, unless=None, **body):
        """Again and again, for as long as the site is down. None for the refusal `unless`."""
        while True:
            with suppress(httpx.TransportError):
                url = f"{self.gateways()[0]}/api/v1{path}"
                answer = await self._crowd.http.request(
                    method, url, json=body or None, headers=self.headers
                )
                if answer.is_client_error and answer.json()["code"] == unless:
                    return None
                if answer.status_code != 503:
                    assert answer.is_success, f"{method} {path}: {answer.text}"
                    return answer.json()
            await asyncio.sleep(0.5)

    async def order(self, path, **body):
        return await self.ask("POST", path, command_id=secrets.token_hex(8), **body)

    async def play(self, seat, *, wait_for_reward):
        """One game, to its end on the board or to this bot's resignation."""
        self.ledger.shown(seat.room)
        name = f"{seat.room['level'] or seat.room['mode']} game {seat.game['id']}"
        resigns_from = self.random.choice(self._crowd.lengths)
        while True:
            self.awaits = f"a move in {name}"
            await seat.until(lambda: seat.game["result"] or seat.game["active_player"] == self.id)
            if (game := seat.game)["result"]:
                break
            # Its first turn as Black, or another after a pass, owes nothing to the opponent.
            self.progress += (made := len(game["moves"])) > game["given"] and made not in game[
                "passes"
            ]
            self.awaits = f"an answer in {name}"
            await asyncio.sleep(self.random.uniform(*THINKING))
            if len(game["moves"]) - game["given"] >= resigns_from:
                if await self.command(seat, "resign", game=game["id"]):
                    self.ledger.games[game["id"]].resigned = self.id
            else:
                square, hang_up = self.random.choice(game["legal"]), self.random.random() < HANG_UPS
                move = {"square": square, "turn": game["turn"], "hang_up": hang_up}
                thought = round(1000 * (time.monotonic() - seat.turn_shown_at))
                if await self.command(seat, "move", think_ms=thought, **move):
                    self.ledger.acknowledged(game, square, seat.room, thought)
        if wait_for_reward and game["result"]["reason"] != "void":
            self.awaits = f"the reward for {name}"
            await seat.until(lambda: any(each["reward"] for each in seat.game["players"]))
        self.progress += 1
        self.awaits = None

    async def play_again(self, seat, last):
        """An offer lapses if a fault keeps its maker away, and is then made again."""

        def is_offering():
            return any(it["wants_rematch"] for it in seat.room["members"] if it["id"] == self.id)

        while seat.game["id"] == last:
            await self.command(seat, "rematch")
            await seat.until(lambda: seat.game["id"] != last or not is_offering())
        await self.play(seat, wait_for_reward=False)

    async def command(self, seat, kind, **fields):
        """Whether it was acknowledged. A bot gives no command that deserves a refusal."""
        answer = await seat.do(kind, **fields)
        if answer["type"] != "ack":
            detail = f"{kind} in room {seat.room['id']}: {answer['problem']['code']}"
            self.ledger.breach("refused", detail)
        return answer["type"] == "ack"


class Crowd:
    """Ranked games, a casual one of each time control, and one against each computer level."""

    def __init__(self, stack, ledger, seed, lengths=(6, 12, 24, 64, 64), sleeper=False, systems=()):
        """Each bot resigns once a game has one of the `lengths`, drawn for that game.

        With `sleeper`, one more stays connected and lets its clock run out, game after game.
        More play in tournaments of each of the `systems`.
        """
        self._has_sleeper, self._systems = sleeper, systems
        self.urls, self.ledger, self.lengths = stack.urls, ledger, lengths
        self.random, self.redis = Random(seed), stack.redis
        self.http = httpx.AsyncClient(timeout=15, trust_env=False)
        # Once set, no game is begun.
        self.closing = False
        count = len(POOLS) + 2 * (len(TIME_CONTROLS) + sleeper) + len(LEVELS)
        count += sum(events.ENTRANTS[each] for each in systems)
        self.bots = [Bot(self, stack.player().sign_up()) for _ in range(count)]

    async def play(self):
        bots = iter(self.bots)
        async with self.http, asyncio.TaskGroup() as tables:
            for level in LEVELS:
                tables.create_task(self._solo(next(bots), level))
            for time_control in TIME_CONTROLS:
                tables.create_task(self._casual(next(bots), next(bots), time_control))
            if self._has_sleeper:
                tables.create_task(self._sleeping(next(bots), next(bots)))
            for system in self._systems:
                entrants = list(itertools.islice(bots, events.ENTRANTS[system]))
                tables.create_task(events.hold(self, system, entrants))
            for bot, pool in zip(bots, POOLS, strict=True):
                tables.create_task(self._ranked(bot, pool))

    async def _solo(self, bot, level):
        for waits in itertools.cycle((True, False)):
            room = await bot.ask("POST", "/rooms", mode="computer", level=level, colour="random")
            async with Seat(bot, room) as seat:
                await bot.play(seat, wait_for_reward=waits)
            if self.closing:
                return

    async def _casual(self, host, guest, time_control):
        """They go straight to a rematch, so that the room holds results from earlier games."""
        room = await host.ask("POST", "/rooms", mode="online", **time_control)

        async def play(bot, seat):
            await seat.until(lambda: seat.game)
            await bot.play(seat, wait_for_reward=False)

        async with Seat(host, room) as hosts, Seat(guest, room) as guests:
            await guest.command(guests, "join")
            await host.command(hosts, "start")
            await asyncio.gather(play(host, hosts), play(guest, guests))
            while not self.closing:
                last = hosts.game["id"]
                await asyncio.gather(host.play_again(hosts, last), guest.play_again(guests, last))

    async def _sleeping(self, sleeper, waiter):
        while not self.closing:
            terms = {"to": waiter.id, "clock": {"initial": 30}, "colour": "black"}
            room = await self._accepted(sleeper, waiter, terms)
            async with Seat(sleeper, room) as blacks, Seat(waiter, room) as whites:
                self.ledger.shown(room)
                told = self.ledger.games[room["game"]["id"]]
                for bot, seat, square in ((sleeper, blacks, "f5"), (waiter, whites, "d6")):
                    await seat.until(lambda: seat.game["active_player"] == bot.id)  # noqa: B023
                    await bot.command(seat, "move", square=square, turn=seat.game["turn"])
                told.sleeper = sleeper.id
                if not await self._see_flag_fall(whites):
                    self.ledger.breach("no flag", f"game {room['game']['id']} goes on")

    async def _accepted(self, maker, taker, terms):
        """A challenge lapses if a fault keeps its maker away, and is then made again."""
        while True:
            challenge = await maker.ask("POST", "/challenges", **terms)
            path = f"/challenges/{challenge['id']}/accept"
            if room := await taker.ask("POST", path, unless="challenge_over"):
                return room

    async def _see_flag_fall(self, seat):
        quiet_since = time.monotonic()
        while not seat.game["result"] and time.monotonic() < quiet_since + FLAG_SECONDS:
            await asyncio.sleep(0.1)
            quiet_since = quiet_since if self.closing else time.monotonic()
        return seat.game["result"]

    async def _ranked(self, bot, pool):
        while True:
            leaving = self.closing
            asking = (
                bot.ask("DELETE", "/queue") if leaving else bot.ask("POST", "/queue", pool=pool)
            )
            if room := (await asking)["room"]:
                async with Seat(bot, room) as seat:
                    await bot.play(seat, wait_for_reward=True)
            elif leaving:
                return
            else:
                await asyncio.sleep(1)
