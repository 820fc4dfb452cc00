"""Rooms with a clock."""

import asyncio
import random
import time

from outflank_cli.load.client import Json, Socket
from outflank_cli.load.tables import Overdue, People

# The longest there is, which an increment of 4 s or more earns.
GRACE_SECONDS = 1.8
START_AFTER_SECONDS = (10, 20)


class Clocked(People):
    """They have time enough for any pace, and say how long they thought, as the page does."""

    def _time_control(self) -> Json:
        return {"clock": {"initial": 3600, "increment": 60}}

    def _claims(self, mover: Socket) -> Json:
        return {"think_ms": round(1000 * (time.monotonic() - mover.arrived))}


class Flags(Overdue):
    """Two guests who start the clock, and then let it run out."""

    async def set_up(self) -> None:
        await self._seat_duel(clock={"initial": random.randint(30, 60), "increment": 4})

    async def play(self) -> None:
        # Well after the set-up, whose rush the site may make good as an outage.
        await asyncio.sleep(random.uniform(*START_AFTER_SECONDS))
        await self._start()
        await self._miss_deadlines("flag", GRACE_SECONDS)

    async def _timed_game(self, seat: Socket) -> Json:
        game = await self._running_game()
        while game["too_early"]:
            mover = self._seats[game["active_player"]]
            await mover.send("move", square=game["legal"][0], turn=game["turn"])
            game = await self._after(game, seat)
        return game
