"""Holds a place in a queue for a socket, which then need not keep asking."""

import asyncio
from contextlib import suppress

from grpc.aio import AioRpcError

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.room_pb2 import SeekRequest, SeekResponse
from outflank_contracts.refusal import Refused
from outflank_gateway import problems
from outflank_gateway.backend import Services
from outflank_gateway.callers import require
from outflank_gateway.live.frames import Refusal
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.notices import frames
from outflank_gateway.notices.inboxes import tell
from outflank_gateway.queues import asking
from outflank_gateway.queues.views import waiting_view

ASK_SECONDS = 1


class Seeking:
    def __init__(self, player: Player, viewer: Viewer, backend: Services) -> None:
        self._player = player
        self._viewer = viewer
        self._backend = backend
        self._wish: frames.Seek | None = None
        # The last wish that got a place.
        self._granted: frames.Seek | None = None
        self._changed = asyncio.Event()
        # It is never cancelled: a call that was on its way could then land after the one to leave.
        self._asking: asyncio.Task[None] | None = None

    def want(self, wish: frames.Seek | None) -> None:
        self._wish = wish
        self._changed.set()
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(self._keep_asking())

    async def end(self, keep_place: bool) -> None:
        """A place that is kept lasts a few seconds, in which another gateway can take it over."""
        if self._wish and not keep_place:
            self.want(None)
        self._wish = None
        if self._asking:
            await self._asking

    async def _keep_asking(self) -> None:
        while self._wish or self._changed.is_set():
            self._changed.clear()
            pause = ASK_SECONDS
            try:
                self._report(await self._ask())
            except (Refused, AioRpcError) as error:
                refusal = problems.refusal_of(error)
                if refusal.code == "seeking_elsewhere" and self._wish is self._granted:
                    self._wish = None
                if refusal.code == "site_busy":
                    pause = refusal.retry_after
                problem, wait = problems.problem_of(refusal), problems.wait_after(refusal)
                tell(self._viewer, Refusal(command_id=None, problem=problem, retry_after=wait))
            if self._wish:
                self._viewer.line.probe()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), pause)

    async def _ask(self) -> SeekResponse:
        # No game starts without them, so a silent socket is out of the queue until it is heard.
        if (wish := self._wish) and not self._viewer.line.is_silent:
            self._viewer.trusted_until = 0  # they are paired by their latest rating
            player = require(await self._backend.identities.identify(self._viewer))
            renews = wish is self._granted
            status = await asking.seek(self._backend, player, wish.pool, wish.rated, renews)
            self._granted = wish
            return status
        return await self._backend.rooms.Seek(SeekRequest(player=self._player, cancel=True))

    def _report(self, status: SeekResponse) -> None:
        if status.HasField("room"):
            self._wish = None
            tell(self._viewer, frames.Paired(room=status.room.id))
        else:
            waiting = waiting_view(status, self._backend.clock.now())
            tell(self._viewer, frames.QueuePlace(waiting=waiting))
