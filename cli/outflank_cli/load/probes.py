"""Visitors who ask for one thing each second, to show when the site refuses it and when not."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from functools import partial

from outflank_cli.load.client import Site, Trouble, TurnedAway
from outflank_cli.load.plan import LEVELS, Plan
from outflank_cli.load.tally import GAMES, Tally
from outflank_engine import Position

EVERY_SECONDS = 1
EXPLORED_MOVES, REVIEWED_MOVES = 4, 12


class Probes:
    def __init__(self, site: Site, plan: Plan, tally: Tally) -> None:
        self._site = site
        self._tally = tally
        levels = [level for level in LEVELS if plan.of(level)]
        self._room = {"mode": "computer", "level": levels[-1]} if levels else {"mode": "online"}

    async def run(self) -> None:
        wishes = {GAMES: self._play, "explorer": self._explore, "reviews": self._review}
        async with asyncio.TaskGroup() as visits:
            while True:
                for what, wish in wishes.items():
                    visits.create_task(self._visit(what, wish))
                await asyncio.sleep(EVERY_SECONDS)

    async def _visit(self, what: str, wish: Callable[[str], Awaitable[object]]) -> None:
        """As a new guest, since a player's own limits would refuse them too."""
        try:
            token = (await self._site.call("POST", "/guests"))["token"]
            try:
                await wish(token)
            except TurnedAway:
                self._tally.answered(what, time.monotonic(), is_refused=True)
            else:
                self._tally.answered(what, time.monotonic(), is_refused=False)
        except Trouble as trouble:
            self._tally.errors[str(trouble)] += 1

    async def _play(self, token: str) -> None:
        call = partial(self._site.call, "POST")
        room = await call("/rooms", token, **self._room)
        await call(f"/rooms/{room['id']}/{'resign' if room['game'] else 'leave'}", token)

    async def _explore(self, token: str) -> None:
        await self._site.call("GET", f"/explorer?moves={''.join(_line(EXPLORED_MOVES))}", token)

    async def _review(self, token: str) -> None:
        """Only its first moves."""
        moves = _line(REVIEWED_MOVES)
        await self._site.call("POST", "/analysis/review", token, moves=moves, wait=0.1)


def _line(length: int) -> list[str]:
    position, moves = Position.start(), list[str]()
    while position.to_move and len(moves) < length:
        moves.append(random.choice(list(position.legal_moves)))
        position = position.play(moves[-1]).position
    return moves
