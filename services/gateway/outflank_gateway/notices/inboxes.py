"""Brings each player's notices to their sockets, and says when some may have been lost."""

import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from nats.errors import Error as NatsError

from outflank.player.v1.notice_pb2 import Notice
from outflank_contracts.subjects import notice_subject
from outflank_gateway.live.audience import by_turns
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.notices import frames
from outflank_gateway.notices.views import notice_view
from outflank_gateway.wire.words import Shape
from outflank_runtime.nats.bus import Bus

CHECK_SECONDS = 1
# Catching up costs requests, so each check is for a share of the sockets: one in this many.
SHARES = 10


def tell(viewer: Viewer, frame: Shape) -> None:
    """A slow reader gets only the newest frame of each type about each room or challenge."""
    subject = getattr(frame, "room", None) or getattr(frame, "challenge", None)
    viewer.notify(frame.model_dump_json(), topic=(type(frame), subject))


class Inboxes:
    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        # In each share, by socket: the connection to NATS on which it has missed nothing.
        self._shares: list[dict[Viewer, int | None]] = [{} for _ in range(SHARES)]
        self._to_fill, self._to_check = itertools.cycle(self._shares), itertools.cycle(self._shares)

    @asynccontextmanager
    async def open(self, player_id: str, viewer: Viewer) -> AsyncIterator[None]:
        share, connection = next(self._to_fill), self._connection()

        def deliver(payload: bytes) -> None:
            if viewer in share:  # the first frame covers whatever came before it
                tell(viewer, notice_view(Notice.FromString(payload)))

        subscription = await self._bus.subscribe(notice_subject(player_id), deliver)
        share[viewer] = connection
        try:
            tell(viewer, frames.CatchUp())
            yield
        finally:
            del share[viewer]
            with suppress(NatsError):
                await subscription.unsubscribe()

    async def check(self) -> None:
        """While NATS is away, and once after, pages are told to look for themselves."""
        share, connection = next(self._to_check), self._connection()
        async for viewer in by_turns(share):
            if viewer in share and (connection is None or share[viewer] != connection):
                share[viewer] = connection
                tell(viewer, frames.CatchUp())

    def _connection(self) -> int | None:
        return self._bus.connection if self._bus.nats.is_connected else None
