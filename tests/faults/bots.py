"""Players who play game after game, through whatever happens to the site."""

import asyncio
import itertools
from contextlib import suppress
from random import Random

import httpx

from tests.faults.seat import Seat

LEVELS = ("beginner", "easy", "normal", "hard", "expert")
# None is no timer. Under a shorter one than these, a busy test machine could be the one at fault.
TURN_SECONDS = (10, 30, None)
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

    async def ask(self, method, path, **body):
        """Again and again, for as long as the site is down."""
        while True:
            with suppress(httpx.TransportError):
                url = f"{self.gateways()[0]}/api/v1{path}"
                answer = await self._crowd.http.request(
                    method, url, json=body or None, headers=self.headers
                )
                if answer.status_code != 503:
                    assert answer.is_success, f"{method} {path}: {answer.text}"
                    return answer.json()
            await asyncio.sleep(0.5)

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
            self.progress += bool(game["moves"]) and len(game["moves"]) not in game["passes"]
            self.awaits = f"an answer in {name}"
            await asyncio.sleep(self.random.uniform(*THINKING))
            if len(game["moves"]) >= resigns_from:
                if await self.command(seat, "resign", game=game["id"]):
                    self.ledger.games[game["id"]].resigned = self.id
            else:
                square, hang_up = self.random.choice(game["legal"]), self.random.random() < HANG_UPS
                move = {"square": square, "turn": game["turn"], "hang_up": hang_up}
                if await self.command(seat, "move", **move):
                    self.ledger.acknowledged(game, square, seat.room)
        if wait_for_reward and game["result"]["reason"] != "void":
            self.awaits = f"the reward for {name}"
            await seat.until(lambda: any(each["reward"] for each in seat.game["players"]))
        self.progress += 1
        self.awaits = None

    async def command(self, seat, kind, **fields):
        """Whether it was acknowledged. A bot gives no command that deserves a refusal."""
        answer = await seat.do(kind, **fields)
        if answer["type"] != "ack":
            detail = f"{kind} in room {seat.room['id']}: {answer['problem']['code']}"
            self.ledger.breach("refused", detail)
        return answer["type"] == "ack"


class Crowd:
    """Ranked games, a casual one under each timer, and one against each level of the computer."""

    def __init__(self, stack, ledger, seed, lengths=(6, 12, 24, 64, 64)):
        """Each bot resigns once a game has one of the `lengths`, drawn for that game."""
        self.urls, self.ledger, self.lengths = stack.urls, ledger, lengths
        self.random = Random(seed)
        self.http = httpx.AsyncClient(timeout=15, trust_env=False)
        # Once set, no game is begun.
        self.closing = False
        count = 4 + 2 * len(TURN_SECONDS) + len(LEVELS)
        self.bots = [Bot(self, stack.player().sign_up()) for _ in range(count)]

    async def play(self):
        bots = iter(self.bots)
        async with self.http, asyncio.TaskGroup() as tables:
            for level in LEVELS:
                tables.create_task(self._solo(next(bots), level))
            for seconds in TURN_SECONDS:
                tables.create_task(self._casual(next(bots), next(bots), seconds))
            for bot in bots:
                tables.create_task(self._ranked(bot))

    async def _solo(self, bot, level):
        for waits in itertools.cycle((True, False)):
            room = await bot.ask("POST", "/rooms", mode="computer", level=level, colour="random")
            async with Seat(bot, room) as seat:
                await bot.play(seat, wait_for_reward=waits)
            if self.closing:
                return

    async def _casual(self, host, guest, seconds):
        """They go straight to a rematch, so that the room holds results from earlier games."""
        room = await host.ask("POST", "/rooms", mode="online", turn_seconds=seconds)

        async def play(bot, seat, command, last):
            if command:
                await bot.command(seat, command)
            await seat.until(lambda: seat.game and seat.game["id"] != last)
            await bot.play(seat, wait_for_reward=False)

        async with Seat(host, room) as hosts, Seat(guest, room) as guests:
            await guest.command(guests, "join")
            await asyncio.gather(play(host, hosts, "start", None), play(guest, guests, None, None))
            while not self.closing:
                rematch = "rematch", hosts.game["id"]
                await asyncio.gather(play(host, hosts, *rematch), play(guest, guests, *rematch))

    async def _ranked(self, bot):
        while True:
            leaving = self.closing
            if room := (await bot.ask("DELETE" if leaving else "POST", "/queue"))["room"]:
                async with Seat(bot, room) as seat:
                    await bot.play(seat, wait_for_reward=True)
            elif leaving:
                return
            else:
                await asyncio.sleep(1)
