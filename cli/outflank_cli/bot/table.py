"""The bot in one room. Each version of the room says what it owes, and it does just that."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from functools import partial

from outflank_cli.bot.mover import Mover
from outflank_cli.bot.site import Site, Socket, is_passing
from outflank_cli.bot.wishes import Json

log = logging.getLogger(__name__)

RESEND_SECONDS = 1
# After a game, for an offer of another.
LINGER_SECONDS = 120

Duty = Callable[[], Awaitable[None]]


class Table:
    """`objection` says why not to play a game like this one again, if there is a reason."""

    def __init__(
        self,
        room: Json,
        site: Site,
        mover: Mover,
        objection: Callable[[Json], str | None],
        on_end: Callable[[], None],
    ) -> None:
        self._room = room
        self._site = site
        self._mover = mover
        self._objection = objection
        self._on_end = on_end
        self._link = f"{site.url}/r/{room['id']}"
        self._socket: Socket | None = None
        self._answered: dict[str, asyncio.Event] = {}
        self._staying: asyncio.Timeout | None = None
        # The engine could not answer its turn in a correspondence game.
        self.is_stuck = False

    @property
    def is_live(self) -> bool:
        game = self._room["game"]
        return is_playing(game, self._site.me) and not game["terms"]["days"]

    def dismiss(self) -> None:
        if self._staying and not self._staying.expired():
            self._staying.reschedule(0)

    async def attend(self) -> None:
        """Until a while after a live game, or until a correspondence game needs nothing more."""
        if self.is_live:
            self._tell_of_start()
        await self._site.learn_time()
        frames = self._site.listen(f"/rooms/{self._room['id']}/live")
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as self._staying, asyncio.TaskGroup() as duties:
                owed, doing = None, None
                async with aclosing(frames):
                    async for self._socket, frame in frames:
                        self._hear(frame)
                        if frame["type"] != "room":
                            continue
                        name, duty = self._owed()
                        if (now_owed := (name, self._room["game"]["turn"])) != owed:
                            if doing:
                                doing.cancel()
                            owed, doing = now_owed, duties.create_task(_do(duty))
                self.dismiss()  # the room is gone
        self._staying = None

    def _hear(self, frame: Json) -> None:
        if frame["type"] == "room" and frame["game"]:
            was_live, last = self.is_live, self._room["game"]
            self._room = frame
            game = frame["game"]
            if self.is_live and game["id"] != last["id"]:
                self._tell_of_start()
            if game["result"] and (not last["result"] or game["id"] != last["id"]):
                log.info("%s: %s", _outcome(game, self._site.me), self._link)
            if was_live and not self.is_live:
                self._on_end()
        elif frame["type"] in ("ack", "refusal") and frame["command_id"] in self._answered:
            if problem := frame.get("problem"):
                if is_passing(problem["status"]):
                    return
                log.info("Refused in %s: %s", self._link, problem["detail"])
            self._answered[frame["command_id"]].set()

    def _owed(self) -> tuple[str, Duty | None]:
        """While the name and the turn stay the same, so does the duty."""
        room, me = self._room, self._site.me
        game = room["game"]
        if not is_playing(game, me):
            offers = {each["id"]: each["wants_rematch"] for each in room["members"]}
            if game["result"] and offers.get(me) is False and any(offers.values()):
                return "rematch", self._answer_rematch
            return "leave", partial(self._leave, 0 if game["terms"]["days"] else LINGER_SECONDS)
        if is_asked_to_take_back(game, me):
            return "takeback", partial(self._insist, {"type": "takeback", "accept": True})
        if game["active_player"] == me:
            return "move", self._move
        if game["terms"]["days"]:
            return "leave", partial(self._leave, 0)
        return ("hurry", self._hurry) if game["can_hurry_at"] else ("wait", None)

    async def _move(self) -> None:
        if command := await self._mover.command(self._room["game"]):
            await self._insist(command)
        else:
            self.is_stuck = True
            self.dismiss()

    async def _hurry(self) -> None:
        """Or someone who walks away from a game with no timer would keep the bot for good."""
        await asyncio.sleep((self._room["game"]["can_hurry_at"] - self._site.now()) / 1000 + 1)
        await self._insist({"type": "hurry"})

    async def _answer_rematch(self) -> None:
        if objection := self._objection(self._room["game"]):
            log.info("Declined a rematch, as %s: %s", objection, self._link)
        await self._insist({"type": "rematch", "wanted": not objection})
        await self._leave(LINGER_SECONDS)

    async def _leave(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self.dismiss()

    async def _insist(self, command: Json) -> None:
        """Sends it until it is answered, on whichever connection there is by then."""
        command_id = secrets.token_hex(8)
        answered = self._answered[command_id] = asyncio.Event()
        try:
            while self._socket and not answered.is_set():
                await self._socket.send({**command, "command_id": command_id})
                with suppress(TimeoutError):
                    async with asyncio.timeout(RESEND_SECONDS):
                        await answered.wait()
        finally:
            del self._answered[command_id]

    def _tell_of_start(self) -> None:
        players = self._room["game"]["players"]
        others = ", ".join(each["name"] for each in players if each["id"] != self._site.me)
        log.info("Playing %s: %s", others or "the computer", self._link)


def is_playing(game: Json, me: str) -> bool:
    is_in = any(each["id"] == me and not each["out"] for each in game["players"])
    return is_in and not game["result"]


def is_asked_to_take_back(game: Json, me: str) -> bool:
    return bool(game["takeback"] and game["takeback"]["asked_of"] == me)


async def _do(duty: Duty | None) -> None:
    if duty:
        await duty()


def _outcome(game: Json, me: str) -> str:
    winner, reason = game["result"]["winner"], game["result"]["reason"]
    if reason == "void":
        return "Void"
    has_won = any(each["id"] == me and each["colour"] == winner for each in game["players"])
    how = "{black}-{white}".format(**game["discs"]) if reason == "board" else reason
    return f"{'Won' if has_won else 'Lost' if winner else 'Drew'} ({how})"
