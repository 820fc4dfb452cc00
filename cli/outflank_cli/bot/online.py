"""The bot on the site: it answers challenges, seeks, and attends each room that needs it.

A notice only says that it is time to look, so one that is lost or repeated does no harm.
"""

import asyncio
import logging
from contextlib import aclosing, suppress

from outflank_cli.bot.mover import Mover
from outflank_cli.bot.site import CannotGoOn, Refusal, Site, Socket
from outflank_cli.bot.table import Table, is_asked_to_take_back, is_playing
from outflank_cli.bot.wishes import Json, Stakes, Wishes

log = logging.getLogger(__name__)

LOOK_SECONDS = 10
# Between two looks, and two answers to challenges: together well within the limit on requests.
REST_SECONDS = 0.2
# A player may have 20 sockets on rooms, so few of them wait for a rematch.
MOST_LINGERING = 3
# Before a correspondence turn on which the engine failed is tried again.
STUCK_SECONDS = 600
MOST_FAILED_TURNS = 3


class Online:
    def __init__(self, site: Site, mover: Mover, wishes: Wishes, pool: str | None) -> None:
        self._site = site
        self._mover = mover
        self._wishes = wishes
        self._pool = pool
        self._tasks = asyncio.TaskGroup()
        self._tables: dict[str, Table] = {}
        self._news = asyncio.Event()
        self._socket: Socket | None = None
        self._is_seeking = False
        self._last_refusal = ""
        # Correspondence turns are taken one at a time. This is the room of the present one.
        self._answering: str | None = None

    @property
    def live_games(self) -> int:
        return sum(table.is_live for table in self._tables.values())

    async def stay(self) -> None:
        async with self._tasks:
            self._tasks.create_task(self._listen())
            while True:
                with suppress(TimeoutError):
                    # Python 3.11's wait_for loses a cancellation that comes with the news.
                    async with asyncio.timeout(LOOK_SECONDS):
                        await self._news.wait()
                self._news.clear()
                await self._look()
                await asyncio.sleep(REST_SECONDS)

    async def _listen(self) -> None:
        async with aclosing(self._site.listen("/me/live")) as frames:
            async for socket, frame in frames:
                if socket is not self._socket:
                    self._socket, self._is_seeking = socket, False
                self._hear(frame)

    def _hear(self, frame: Json) -> None:
        match frame["type"]:
            case "paired":
                self._is_seeking &= frame["correspondence"]
                self._news.set()
            case "catch_up" | "challenged":
                self._news.set()
            case "your_turn" | "room_changed" if frame["room"] not in self._tables:
                self._news.set()
            case "refusal":  # of the seek, which the site tries again every second
                problem = frame["problem"]
                self._is_seeking &= problem["code"] != "seeking_elsewhere"
                if problem["code"] not in (self._last_refusal, "in_live_game"):
                    log.warning("Can't seek for now: %s", problem["detail"])
                self._last_refusal = problem["code"]
            case "queue":
                self._last_refusal = ""

    async def _look(self) -> None:
        if self._mover.failed_turns >= MOST_FAILED_TURNS and not self.live_games:
            raise CannotGoOn(f"The engine has failed in {MOST_FAILED_TURNS} games in a row.")
        for room in (await self._site.get("/me/rooms"))["rooms"]:
            self._consider(room)
        for challenge in reversed((await self._site.get("/challenges"))["challenges"]):
            if challenge["challenger"]["id"] != self._site.me:
                await self._answer(challenge)
                await asyncio.sleep(REST_SECONDS)
        if self._pool and self._socket and not self._is_seeking and not self.live_games:
            self._is_seeking, rated = True, self._wishes.only is not Stakes.CASUAL
            await self._socket.send({"type": "seek", "pool": self._pool, "rated": rated})

    async def _answer(self, challenge: Json) -> None:
        path, name = f"/challenges/{challenge['id']}", challenge["challenger"]["name"]
        has_own_start = isinstance(challenge["opening"], dict)
        objection = self._wishes.objection(challenge["terms"], has_own_start, self.live_games)
        if not objection:
            try:
                self._consider(await self._site.post(f"{path}/accept"))
                return
            except Refusal as refusal:
                objection = f"the site says: {refusal}"
        log.info("Declined %s's challenge, as %s", name, objection)
        with suppress(Refusal):  # it has expired
            await self._site.post(f"{path}/decline")

    def _consider(self, room: Json) -> None:
        """A game that has begun is played, whatever the wishes."""
        game, me = room["game"], self._site.me
        if room["id"] in self._tables or room["mode"] == "local":
            return
        if not game or not is_playing(game, me):
            return
        if game["terms"]["days"]:
            if self._answering or not (
                game["active_player"] == me or is_asked_to_take_back(game, me)
            ):
                return
            self._answering = room["id"]
        lingering = [
            table
            for room_id, table in self._tables.items()
            if not table.is_live and room_id != self._answering
        ]
        for table in lingering[:-MOST_LINGERING]:
            table.dismiss()
        table = Table(room, self._site, self._mover, self._objection_to_rematch, self._news.set)
        self._tables[room["id"]] = table
        self._tasks.create_task(self._attend(room["id"], table))

    def _objection_to_rematch(self, game: Json) -> str | None:
        return self._wishes.objection(game["terms"], bool(game["start"]), self.live_games)

    async def _attend(self, room_id: str, table: Table) -> None:
        await table.attend()
        if self._answering == room_id:
            self._answering = None
        self._news.set()
        if table.is_stuck:
            await asyncio.sleep(STUCK_SECONDS)
        del self._tables[room_id]
