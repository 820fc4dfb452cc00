"""A tournament's socket: word of each new version, and as many of its boards as a page shows."""

import asyncio
from collections.abc import Hashable

from fastapi import WebSocket
from grpc.aio import AioRpcError
from pydantic import ValidationError

from outflank_contracts.refusal import Grounds, Refused
from outflank_gateway import callers, problems
from outflank_gateway.backend import Services
from outflank_gateway.limits.tallies import Quota
from outflank_gateway.live.frames import Close, Ping, Pong, Refusal
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.tournaments.frames import TournamentClientFrame

BOARDS_FROM_ADDRESS = Quota("boards-address", 3000, "boards opened from your network")
RETRY_SECONDS = 2


class _Onlooker(Viewer):
    """Stands in a room's feed for a socket that watches many. It is nobody's sign of life."""

    __slots__ = ("_room_id", "_viewer", "is_dismissed")

    def __init__(self, socket: WebSocket, viewer: Viewer, room_id: str) -> None:
        super().__init__(socket, None)
        self._viewer = viewer
        self._room_id = room_id
        self.is_dismissed = asyncio.Event()

    def notify(self, frame: str, topic: Hashable = "status") -> None:
        if topic == "room":
            self._viewer.notify(frame, topic=self._room_id)

    def dismiss(self, code: Close, reason: str) -> None:
        self.is_dismissed.set()


class _Boards:
    def __init__(self, socket: WebSocket, viewer: Viewer, backend: Services) -> None:
        self._socket = socket
        self._viewer = viewer
        self._backend = backend
        self._watching: dict[str, asyncio.Task[None]] = {}

    async def watch(self, room_ids: set[str]) -> None:
        new = room_ids - self._watching.keys()
        if address := await callers.address_of(self._socket):
            for _ in new:
                self._backend.tallies.spend((BOARDS_FROM_ADDRESS, address))
        for room_id in self._watching.keys() - room_ids:
            self._watching.pop(room_id).cancel()
        for room_id in new:
            self._watching[room_id] = asyncio.create_task(self._watch(room_id))

    async def _watch(self, room_id: str) -> None:
        while True:
            onlooker = _Onlooker(self._socket, self._viewer, room_id)
            try:
                async with self._backend.feeds.watch(room_id, onlooker):
                    await onlooker.is_dismissed.wait()
            except (Refused, AioRpcError) as error:
                if problems.refusal_of(error).grounds is not Grounds.UNAVAILABLE:
                    return
            await asyncio.sleep(RETRY_SECONDS)


async def converse(
    tournament_id: str, socket: WebSocket, viewer: Viewer, backend: Services
) -> None:
    boards = _Boards(socket, viewer, backend)
    async with backend.galleries.follow(tournament_id, viewer):
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                frame = message.get("text") or message.get("bytes") or ""
                if answer := await _answer(frame, boards, backend):
                    await viewer.reply(answer.model_dump_json())
        finally:
            await boards.watch(set())


async def _answer(frame: str | bytes, boards: _Boards, backend: Services) -> Refusal | Pong | None:
    try:
        given = TournamentClientFrame.model_validate_json(frame).root
        if isinstance(given, Ping):
            return Pong(now=backend.clock.now())
        await boards.watch(set(given.rooms))
    except ValidationError as error:
        problem = problems.problem_of(problems.malformed(error.errors()))
        return Refusal(command_id=None, problem=problem)
    except Refused as refusal:
        problem = problems.problem_of(refusal)
        return Refusal(command_id=None, problem=problem, retry_after=refusal.retry_after)
    return None
