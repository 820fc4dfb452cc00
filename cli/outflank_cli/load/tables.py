"""One room of each kind, and how its players behave."""

import asyncio
import math
import random
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from outflank_cli.load.client import Json, Site, Socket
from outflank_cli.load.plan import Plan
from outflank_cli.load.tally import GAMES, Tally

# A move is late only this long after its deadline.
GRACE_SECONDS = 0.5
LONGEST_HEAD_START = 56
# Between moves that only keep a game from timing out.
IDLE_SECONDS = (10, 15)


class Table(ABC):
    """What every kind has: a room, and a socket for each guest in it."""

    def __init__(self, site: Site, plan: Plan, tally: Tally, tasks: asyncio.TaskGroup) -> None:
        self._site = site
        self._plan = plan
        self._tally = tally
        self._tasks = tasks
        self._seats: dict[str, Socket] = {}
        self._sockets: list[Socket] = []
        self._room_id = ""
        # One who was turned away comes back as the same guest.
        self.host: Json | None = None

    @abstractmethod
    async def set_up(self) -> None: ...

    async def idle(self, all_seated: asyncio.Event) -> None:
        """Until the others are set up, whom a fast pace would hold back."""
        while not all_seated.is_set():
            try:
                await asyncio.wait_for(all_seated.wait(), random.uniform(*IDLE_SECONDS))
            except TimeoutError:
                await self._stay_in_play()

    async def _stay_in_play(self) -> None:  # noqa: B027
        """For a game that would otherwise time out, or lose its place in the heavy pool."""

    @abstractmethod
    async def play(self) -> None:
        """Returns once all that was due during the measurement has happened."""

    async def leave(self) -> None:
        for seat in self._seats.values():
            await seat.send("leave")
        await asyncio.gather(*(each.close() for each in self._sockets))

    async def _create(self, **settings: object) -> Socket:
        guest = self.host = self.host or await self._site.call("POST", "/guests")
        self._room_id = (await self._site.call("POST", "/rooms", guest["token"], **settings))["id"]
        self._tally.answered(GAMES, time.monotonic(), is_refused=False)
        return await self._seat(guest)

    async def _start_duel(self, **settings: object) -> None:
        await self._seat_duel(**settings)
        await self._start()

    async def _seat_duel(self, **settings: object) -> None:
        host = await self._create(mode="online", **settings)
        friend = await self._seat(await self._site.call("POST", "/guests"))
        await friend.send("join")
        await host.until(lambda room: len(room["members"]) == 2)

    async def _start(self) -> None:
        await next(iter(self._seats.values())).send("start")
        for seat in self._seats.values():
            await seat.until(lambda room: room["game"])

    async def _seat(self, guest: Json) -> Socket:
        seat = await self._connect(guest["token"], self._on_room)
        self._seats[guest["player"]["id"]] = seat
        return seat

    async def _connect(self, token: str, on_room: Callable[[Socket], None]) -> Socket:
        socket = await Socket.open(self._site, self._room_id, token)
        self._sockets.append(socket)
        self._tasks.create_task(socket.read(on_room))
        self._tasks.create_task(socket.ping(is_seated=bool(token)))
        await socket.until(lambda room: room["version"])
        return socket

    def _on_room(self, socket: Socket) -> None:
        self._tally.messages += self._tally.covers(socket.arrived)

    @property
    def _room(self) -> Json:
        return max((seat.room for seat in self._seats.values()), key=lambda room: room["version"])

    async def _running_game(self) -> Json:
        """After a rematch, if the last one is over."""
        if (game := self._room["game"])["result"]:
            for seat in self._seats.values():
                await seat.send("rematch")
            await self._after(game, seat)
            self._tally.answered(GAMES, time.monotonic(), is_refused=False)
        running: Json = self._room["game"]
        return running

    async def _after(self, game: Json, socket: Socket) -> Json:
        """The game, once `socket` has seen this turn end."""
        room = await socket.until(lambda room: room["game"]["turn"] > game["turn"])
        later: Json = room["game"]
        return later

    @contextmanager
    def _waiting(self, what: str, due: float, socket: Socket) -> Iterator[None]:
        """For a move to reach `socket`. One that never does counts until we give up."""
        try:
            yield
        except asyncio.CancelledError:
            self._tally.waited(what, due, max(due, time.monotonic()))
            raise
        self._tally.waited(what, due, socket.arrived)
        self._tally.moves += self._tally.covers(socket.arrived)

    def _gap(self) -> float:
        return self._plan.pace * random.uniform(0.5, 1.5)

    def _first_gap(self) -> float:
        """What is left of a gap that is under way, so that the rate is steady from the start."""
        # A long gap is more likely to be the one under way, in proportion to its length.
        return self._plan.pace * math.sqrt(random.uniform(0.5**2, 1.5**2)) * random.random()

    async def _until(self, due: float) -> float:
        """When a move's wait begins: when it was due, however late a stall lets it be sent."""
        if not self._plan.pace:
            return time.monotonic()
        if due >= self._tally.end:
            return due
        await asyncio.sleep(due - time.monotonic())
        return min(due, time.monotonic())


class Lobby(Table):
    """A guest who does nothing but stay connected."""

    async def set_up(self) -> None:
        await self._create(mode="online")

    async def play(self) -> None:
        pass


class People(Table):
    """Two guests who play at random. Replies have no say in when their moves are due."""

    def __init__(self, *table: Any, watchers: int) -> None:
        super().__init__(*table)
        self._watchers = watchers
        # When the move that led to each turn was due.
        self._sent_at: dict[int, float] = {}

    async def set_up(self) -> None:
        await self._start_duel(**self._time_control())
        # Rooms grow as a game goes on, and games end, so they must not all be at their start.
        is_replacement = self._tally.start < math.inf
        for _ in range(0 if is_replacement else random.randrange(LONGEST_HEAD_START)):
            await self._move(-1)
        for _ in range(self._watchers):
            await self._connect("", self._on_watched)

    def _time_control(self) -> Json:
        return {"turn_seconds": min(30 + round(1.5 * self._plan.pace), 120)}

    def _claims(self, mover: Socket) -> Json:
        """What a move says besides its square."""
        return {}

    async def _stay_in_play(self) -> None:
        await self._move(-1)

    async def play(self) -> None:
        due = time.monotonic() + self._first_gap()
        try:
            while (due := await self._until(due)) < self._tally.end:
                moving, due = due, due + self._gap()
                await self._move(moving)
                await self._running_game()
        finally:
            while self._plan.pace and due < min(self._tally.end, time.monotonic()):
                self._tally.waited("move", due, time.monotonic())
                due += self._gap()

    async def _move(self, due: float) -> None:
        game = await self._running_game()
        turn, mover = game["turn"], self._seats[game["active_player"]]
        (opponent,) = (seat for seat in self._seats.values() if seat is not mover)
        if self._watchers:
            self._sent_at[turn + 1] = due
        with self._waiting("move", due, opponent):
            square = random.choice(game["legal"])
            await mover.send("move", square=square, turn=turn, **self._claims(mover))
            await self._after(game, opponent)

    def _on_watched(self, socket: Socket) -> None:
        self._on_room(socket)
        game = socket.room["game"]
        if not game["result"] and (due := self._sent_at.get(game["turn"])):
            self._tally.waited("watcher", due, socket.arrived)


class Overdue(Table):
    """Guests who let their time run out again and again, to see how late the site acts on it."""

    async def _miss_deadlines(self, what: str, grace_seconds: float) -> None:
        seat = next(iter(self._seats.values()))
        while True:
            game = await self._timed_game(seat)
            due = self._site.when(game["deadline"]) + grace_seconds
            if due >= self._tally.end:
                return
            with self._waiting(what, due, seat):
                await self._after(game, seat)

    async def _timed_game(self, seat: Socket) -> Json:
        """The game, once its deadline is the one to be missed."""
        return await self._running_game()


class Timeouts(Overdue):
    """Two guests who let every turn run out."""

    async def set_up(self) -> None:
        await self._start_duel(
            turn_seconds=max(3, round(self._plan.pace)), forfeit_on_timeouts=False
        )

    async def play(self) -> None:
        await self._miss_deadlines("timeout", GRACE_SECONDS)


class Solo(Table):
    """A guest against the computer, who thinks once the reply has come."""

    def __init__(self, *table: Any, level: str) -> None:
        super().__init__(*table)
        self._level = level

    async def set_up(self) -> None:
        await self._create(mode="computer", level=self._level)

    async def play(self) -> None:
        due = time.monotonic() + self._first_gap()
        while await self._until(due) < self._tally.end:
            await self._stay_in_play()
            due = time.monotonic() + self._gap()

    async def _stay_in_play(self) -> None:
        (seat,) = self._seats.values()
        game = await self._running_game()
        await seat.send("move", square=random.choice(game["legal"]), turn=game["turn"])
        game = await self._after(game, seat)
        self._tally.moves += self._tally.covers(seat.arrived)
        while game["active_player"] == "computer":
            with self._waiting(self._level, seat.arrived, seat):
                game = await self._after(game, seat)

    async def leave(self) -> None:
        for seat in self._seats.values():
            await seat.send("resign")
        await super().leave()
