"""Holds a place in the ranked queue for a socket, which then need not keep asking."""

import asyncio
from contextlib import suppress

from grpc.aio import AioRpcError

from outflank.player.v1.player_pb2 import Player
from outflank.room.v1.room_pb2 import SeekRequest, SeekResponse
from outflank_contracts.refusal import Refused
from outflank_gateway import problems
from outflank_gateway.backend import Services
from outflank_gateway.live.frames import Refusal
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.notices import frames
from outflank_gateway.notices.inboxes import tell
from outflank_gateway.ranked.views import waiting_view

ASK_SECONDS = 1


class Seeking:
    def __init__(self, player: Player, viewer: Viewer, backend: Services) -> None:
        self._player = player
        self._viewer = viewer
        self._backend = backend
        self._is_wanted = False
        self._changed = asyncio.Event()
        # It is never cancelled: a call that was on its way could then land after the one to leave.
        self._asking: asyncio.Task[None] | None = None

    def want(self, is_wanted: bool) -> None:
        self._is_wanted = is_wanted
        self._changed.set()
        if self._asking is None or self._asking.done():
            self._asking = asyncio.create_task(self._keep_asking())

    async def end(self, keep_place: bool) -> None:
        """A place that is kept lasts a few seconds, in which another gateway can take it over."""
        if self._is_wanted and not keep_place:
            self.want(False)
        self._is_wanted = False
        if self._asking:
            await self._asking

    async def _keep_asking(self) -> None:
        while self._is_wanted or self._changed.is_set():
            self._changed.clear()
            try:
                self._report(await self._ask())
            except (Refused, AioRpcError) as error:
                tell(self._viewer, Refusal(command_id=None, problem=problems.problem_of(error)))
            if self._is_wanted:
                self._viewer.line.probe()
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), ASK_SECONDS)

    async def _ask(self) -> SeekResponse:
        request = SeekRequest(player=self._player, cancel=True)
        # No game starts without them, so a silent socket is out of the queue until it is heard.
        if self._is_wanted and not self._viewer.line.is_silent:
            self._viewer.trusted_until = 0  # they are paired by their latest rating
            request = SeekRequest(player=await self._backend.identities.identify(self._viewer))
        return await self._backend.rooms.Seek(request)

    def _report(self, status: SeekResponse) -> None:
        if status.HasField("room"):
            self._is_wanted = False
            tell(self._viewer, frames.Paired(room=status.room.id))
        else:
            tell(self._viewer, frames.QueuePlace(waiting=waiting_view(status)))
