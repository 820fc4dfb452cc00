"""One room on this gateway. Its players are shown each version first, and then its watchers."""

import asyncio
from collections.abc import Callable

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.command_pb2 import Move
from outflank.room.v1.state_pb2 import Room
from outflank_contracts.refusal import Refused
from outflank_gateway.clock import Clock
from outflank_gateway.live.audience import Audience
from outflank_gateway.live.frames import Close
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.rooms.views import room_view
from outflank_runtime.nats.bus import Subscription


class Feed(Audience):
    """The newest version of one room that this gateway knows, and who is looking at it."""

    __slots__ = ("_clock", "_on_version", "connected", "id", "stuck", "subscription", "turn")

    def __init__(
        self, room_id: str, clock: Clock, on_version: Callable[["Feed", Room], None]
    ) -> None:
        super().__init__("room")
        self.id = room_id
        self._clock = clock
        self.turn = 0
        # The last move that the site failed to take, which keeps its time when it is sent again.
        self.stuck: tuple[str, Move] | None = None
        # For each member's id, whether the room believes them to be connected.
        self.connected: dict[str, bool] = {}
        self.subscription: asyncio.Task[Subscription]
        self._on_version = on_version

    def offer(self, room: Room, is_for_newcomer: bool = False) -> None:
        """A newcomer's clocks must read as they do now, though the version be an old one."""
        if room.version < self.version or (room.version == self.version and not is_for_newcomer):
            return
        is_new = room.version > self.version
        try:
            self.text = room_view(room, self._clock.now()).model_dump_json()
        except Refused as refusal:  # only a newer gateway can show it, and a socket may find one
            for viewer in self.viewers:
                viewer.dismiss(Close.TRY_AGAIN_LATER, refusal.reason)
            return
        if not is_new:
            return
        self.version, self.turn = room.version, room.game.turn
        self.connected = {member.player.id: not member.gone_at for member in room.members}
        for viewer in self.viewers:
            if viewer.player and viewer.player.id in self.connected:
                self.show(viewer)
            else:
                self.show_all_soon()
        self._on_version(self, room)

    def on_message(self, payload: bytes) -> None:
        self.offer(Room.FromString(payload))

    def seated(self) -> list[tuple[Player, Viewer]]:
        """The members' sockets, silent or not."""
        players = ((viewer.player, viewer) for viewer in self.viewers)
        return [(each, viewer) for each, viewer in players if each and each.id in self.connected]

    def members_here(self) -> dict[str, Player]:
        return {player.id: player for player, viewer in self.seated() if not viewer.line.is_silent}
