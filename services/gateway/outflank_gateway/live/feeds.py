"""Keeps this gateway's sockets up to date, and their players' leases alive."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from grpc.aio import AioRpcError
from nats.errors import Error as NatsError

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1 import room_pb2 as pb
from outflank.room.v1.command_pb2 import Command, Move
from outflank.room.v1.room_pb2_grpc import RoomServiceStub
from outflank_contracts import banks, ids
from outflank_contracts.refusal import Grounds, Refused
from outflank_contracts.subjects import room_subject
from outflank_gateway.clock import Clock
from outflank_gateway.live.attendance import Attendance
from outflank_gateway.live.audience import by_turns
from outflank_gateway.live.feed import Feed
from outflank_gateway.live.frames import Close, Status
from outflank_gateway.live.viewer import Viewer
from outflank_runtime.nats.bus import Bus
from outflank_runtime.process.lifecycle import Process
from outflank_runtime.rpc.streams import Streamed

HEARTBEAT_SECONDS = 1
# Each heartbeat rechecks its share of the rooms, so every room has its turn once in this many.
RECHECK_EVERY = 3
# A version that a recheck finds first is usually on its way.
IN_FLIGHT_SECONDS = 0.25
# A move that the site fails to take for longer than this has met an outage.
BLIP_MS = 2000


class Feeds:
    def __init__(self, rooms: RoomServiceStub, bus: Bus, clock: Clock, process: Process) -> None:
        self._gateway_id = ids.new_id()
        self._rooms = rooms
        self._act = Streamed(rooms.Act, rooms.ActMany, pb.ActManyRequest)
        self._bus = bus
        self._clock = clock
        self._process = process
        self._feeds: dict[str, Feed] = {}
        self._attendance = Attendance(
            self._gateway_id, rooms, clock, process, self._catch_up, self._feeds.get
        )
        self._rounds = itertools.cycle(range(RECHECK_EVERY))
        self._checked_on = bus.connection
        self._status = Status(paused=False)

    def _visitor(self, player: Player | None) -> pb.Visitor:
        return pb.Visitor(player=player, gateway_id=self._gateway_id)

    async def act(self, feed: Feed, viewer: Viewer, player: Player, command: Command) -> int:
        """Returns the room's version, once the command is stored."""
        is_move, stuck = command.HasField("move"), feed.stuck
        if is_move and stuck and (stuck[0], stuck[1].turn) == (player.id, command.move.turn):
            command.move.arrived_at = stuck[1].arrived_at
        request = pb.ActRequest(room_id=feed.id, visitor=self._visitor(player), command=command)
        try:
            room = (await self._act(request)).room
        except Refused as refusal:
            if is_move and refusal.grounds is Grounds.UNAVAILABLE:
                self._note_stuck(feed, player, command.move)
            raise
        feed.offer(room)
        feed.show(viewer)
        return room.version

    def _note_stuck(self, feed: Feed, player: Player, move: Move) -> None:
        """Heartbeats may get through where moves don't, and then nothing else stops the clock."""
        feed.stuck = player.id, move
        if move.turn == feed.turn > 0 and self._clock.now() > move.arrived_at + BLIP_MS:
            missed = pb.Missed(last_turn_shown=move.turn - 1, player_ids=[player.id])
            self._process.spawn(self._catch_up(feed, None, missed))

    @asynccontextmanager
    async def watch(self, room_id: str, viewer: Viewer) -> AsyncIterator[Feed]:
        feed = self._feeds.get(room_id)
        if feed is None:
            feed = self._feeds[room_id] = Feed(room_id, self._clock, self._attendance.follow)
            subscribing = self._bus.subscribe(room_subject(room_id), feed.on_message)
            feed.subscription = asyncio.create_task(subscribing)
        feed.viewers.add(viewer)
        try:
            # Subscribe, then take the snapshot, so that no version falls in between.
            await asyncio.shield(feed.subscription)
            await self._fetch(feed, viewer.player)
            feed.show(viewer)
            if self._status.paused:
                viewer.notify(self._status.model_dump_json())
            yield feed
        finally:
            feed.viewers.remove(viewer)
            self._attendance.leave(feed, viewer)
            if not feed.viewers:
                del self._feeds[room_id]
                with suppress(NatsError):
                    await (await feed.subscription).unsubscribe()

    async def heartbeat(self, players_locked_out: bool, online: Iterable[Player]) -> None:
        """Renew leases, and catch up on whatever NATS failed to bring."""
        connection, turn = self._bus.connection, next(self._rounds)
        all_of_them = connection != self._checked_on or not await self._bus.is_connected()
        feeds = [
            feed
            for feed in self._feeds.values()
            if feed.version and (all_of_them or hash(feed.id) % RECHECK_EVERY == turn)
        ]
        request = pb.RenewRequest(
            gateway_id=self._gateway_id, players_locked_out=players_locked_out
        )
        for player in online:
            (request.bots_online if player.bot else request.people_online).append(player.id)
        async for feed in by_turns(feeds):
            request.rooms.add(room_id=feed.id, player_ids=feed.members_here())
        shown = {feed.id: feed.version for feed in feeds}
        try:
            renewed = await self._rooms.Renew(request)
        except AioRpcError:
            self._announce(paused=True)
            raise
        self._announce(paused=renewed.paused)
        self._checked_on, versions = connection, renewed.versions

        async for feed in by_turns(feeds):
            if not (version := versions[feed.id]):
                for viewer in feed.viewers:
                    viewer.dismiss(Close.NO_SUCH_ROOM, "This room has expired.")
                continue
            self._attendance.reconcile(feed)
            if version > feed.version:
                self._process.spawn(self._await_version(feed, version))
            elif version < shown[feed.id]:  # Redis has lost writes, and this begins a new epoch
                self._process.spawn(self._catch_up(feed, None))

    def _announce(self, paused: bool) -> None:
        if paused != self._status.paused:
            self._status = Status(paused=paused)
            text = self._status.model_dump_json()
            for feed in self._feeds.values():
                for viewer in feed.viewers:
                    viewer.notify(text)

    async def _fetch(
        self, feed: Feed, player: Player | None, missed: pb.Missed | None = None
    ) -> None:
        request = pb.GetRoomRequest(room_id=feed.id, visitor=self._visitor(player), missed=missed)
        room = (await self._rooms.GetRoom(request)).room
        feed.offer(room, is_for_newcomer=banks.time_left(room.game, 0) is not None)

    async def _await_version(self, feed: Feed, version: int) -> None:
        await asyncio.sleep(IN_FLIGHT_SECONDS)
        if feed.version < version:
            missed = pb.Missed(last_turn_shown=feed.turn, player_ids=feed.members_here())
            await self._catch_up(feed, None, missed)

    async def _catch_up(
        self, feed: Feed, player: Player | None, missed: pb.Missed | None = None
    ) -> None:
        with suppress(AioRpcError):  # the next recheck tries again
            await self._fetch(feed, player, missed)
