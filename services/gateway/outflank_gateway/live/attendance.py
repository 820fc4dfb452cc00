"""Tells a room who is there: who has gone and since when, who is back, and who answers its call."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from grpc.aio import AioRpcError

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1 import room_pb2 as pb
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank.room.v1.state_pb2 import Room
from outflank_gateway.clock import Clock
from outflank_gateway.live.feed import Feed
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.server import ANSWER_SECONDS
from outflank_runtime.process.lifecycle import Process

# A reload is no disconnection.
LINGER_SECONDS = 2
# A turn runs out this long after its deadline.
GRACE_SECONDS = 0.5
# A mover who is quiet for this long is pinged. It is longer than a page leaves between its own.
QUIET_SECONDS = 2.0
# Around the end of the turn, this long is enough.
PROBE_SECONDS = 0.5
WATCH_SECONDS = 5
STEP_SECONDS = 0.05


class _Turn(NamedTuple):
    player_id: str
    deadline: int


@dataclass(slots=True)
class _Register:
    """What is kept for one room."""

    game_id: str
    turn: _Turn | None = None
    is_called: bool = False
    alarm: asyncio.TimerHandle | None = None
    # By member: when a socket that has since closed was last heard.
    left_at: dict[str, float] = field(default_factory=dict)


def _time_round_trip(feed: Feed, player_id: str) -> None:
    """For a mover who doesn't say how long they thought."""
    for player, viewer in feed.seated():
        if player.id == player_id and not viewer.says_thought and viewer.line.is_due_timing:
            viewer.line.probe()


class Attendance:
    def __init__(
        self,
        gateway_id: str,
        rooms: RoomServiceStub,
        clock: Clock,
        process: Process,
        visit: Callable[[Feed, Player], Coroutine[Any, Any, None]],
        feed_of: Callable[[str], Feed | None],
    ) -> None:
        self._gateway_id = gateway_id
        self._rooms = rooms
        self._clock = clock
        self._process = process
        self._visit = visit
        self._feed_of = feed_of
        self._loop = asyncio.get_running_loop()
        self._registers: dict[Feed, _Register] = {}

    def follow(self, feed: Feed, room: Room) -> None:
        """Given each new version."""
        game = room.game
        if not feed.viewers:
            return
        if (register := self._registers.get(feed)) is None:
            register = self._registers[feed] = _Register(game.id)
        if register.game_id != game.id:
            register.game_id = game.id
            for _, viewer in feed.seated():
                viewer.line.probe()  # whoever answers was present in the game
        register.is_called = bool(game.roll_call_ends)
        # Nobody need be there for correspondence.
        deadline = 0 if game.terms.HasField("days") else game.deadline
        turn = _Turn(game.contestants[game.active].player.id, deadline) if deadline else None
        if turn != register.turn:
            self._set_alarm(feed, register, turn)
            if turn and game.terms.HasField("clock"):
                _time_round_trip(feed, turn.player_id)

    def leave(self, feed: Feed, viewer: Viewer) -> None:
        """The viewer is no longer among the feed's."""
        register, player = self._registers.get(feed), viewer.player
        if register and player and player.id in feed.connected:
            heard_at = viewer.line.heard_at if viewer.line.owes_answer else self._loop.time()
            register.left_at[player.id] = max(heard_at, register.left_at.get(player.id, 0))
            self._process.spawn(self._linger(feed.id, player, register.left_at[player.id]))
        if register and not feed.viewers:
            self._set_alarm(feed, self._registers.pop(feed), None)

    def reconcile(self, feed: Feed) -> None:
        """Corrects what the room believes of its members."""
        here, register = feed.members_here(), self._registers.get(feed)
        for player in here.values():
            if not feed.connected[player.id]:
                self._process.spawn(self._visit(feed, player))
        for player, viewer in feed.seated():
            heard_at = viewer.line.heard_at
            if register and player.id not in here and viewer.reported_silent_from != heard_at:
                viewer.reported_silent_from = heard_at
                since = max(heard_at, register.left_at.get(player.id, 0))
                self._process.spawn(self._release(feed.id, player, since))

    def _set_alarm(self, feed: Feed, register: _Register, turn: _Turn | None) -> None:
        if register.alarm:
            register.alarm.cancel()
        register.turn, register.alarm = turn, None
        if turn:
            left = (turn.deadline - self._clock.now()) / 1000 + GRACE_SECONDS
            ends = self._loop.time() + left
            wait = max(0, min(PROBE_SECONDS, left - ANSWER_SECONDS))
            register.alarm = self._loop.call_later(wait, self._look, feed, register, turn, ends)

    def _look(self, feed: Feed, register: _Register, turn: _Turn, ends: float) -> None:
        """Notices a silence in the course of a turn, though it be over before the turn is."""
        now = self._loop.time()
        if now >= ends - ANSWER_SECONDS:
            self._process.spawn(self._watch(feed, register, turn, ends))
            return
        own = [viewer.line for player, viewer in feed.seated() if player.id == turn.player_id]
        quiet_from = min((line.heard_at for line in own), default=now) + QUIET_SECONDS
        if now >= quiet_from:
            for line in own:
                line.probe()
            self.reconcile(feed)
        wait = min(max(quiet_from - now, PROBE_SECONDS), ends - ANSWER_SECONDS - now + STEP_SECONDS)
        register.alarm = self._loop.call_later(wait, self._look, feed, register, turn, ends)

    async def _watch(self, feed: Feed, register: _Register, turn: _Turn, ends: float) -> None:
        """Finds out whether the mover was there when their time ran out."""
        while (now := self._loop.time()) < ends + WATCH_SECONDS:
            own = [each for each in feed.seated() if each[0].id == turn.player_id]
            was_there = any(viewer.line.heard_at > ends for _, viewer in own)
            has_moved = now < ends - GRACE_SECONDS
            is_over = register.turn != turn and (was_there or has_moved or not own)
            if is_over or self._process.stopping.is_set():
                return
            if was_there and register.is_called:
                await self._visit(feed, own[0][0])
            for _, viewer in own:
                heard_at = viewer.line.heard_at
                if now > heard_at + PROBE_SECONDS or heard_at <= ends < now:
                    viewer.line.probe()
            self.reconcile(feed)
            await asyncio.sleep(STEP_SECONDS)

    async def _linger(self, room_id: str, player: Player, heard_at: float) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._process.stopping.wait(), LINGER_SECONDS)
            return  # it is we who are leaving: the lease lasts until they reach another gateway
        feed = self._feed_of(room_id)
        if feed is None or player.id not in feed.members_here():
            await self._release(room_id, player, heard_at)

    async def _release(self, room_id: str, player: Player, heard_at: float) -> None:
        request = pb.ReleaseRequest(
            room_id=room_id,
            visitor=pb.Visitor(player=player, gateway_id=self._gateway_id),
            silent_ms=round(1000 * (self._loop.time() - heard_at)),
        )
        with suppress(AioRpcError):  # then the lease runs out by itself
            await self._rooms.Release(request)
