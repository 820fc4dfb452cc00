"""A room's socket: each new version out, commands in."""

import re
from collections.abc import Awaitable
from contextlib import suppress

from fastapi import WebSocket
from grpc.aio import AioRpcError
from pydantic import BaseModel, ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from outflank_contracts import ids
from outflank_contracts.refusal import Refused
from outflank_gateway import callers, problems
from outflank_gateway.app import API
from outflank_gateway.backend import Services
from outflank_gateway.limits.quotas import SOCKETS_OF_PLAYER
from outflank_gateway.live import frames
from outflank_gateway.live.feed import Feed
from outflank_gateway.live.frames import Close
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.metrics import COMMAND_SECONDS
from outflank_gateway.rooms.requests import command
from outflank_gateway.wire.bodies import Id
from outflank_runtime.process import tracing

_PATH = re.compile(f"{API}/rooms/([^/]+)/live")
_CLOSE_CODES = {
    401: Close.IDENTITY_ENDED,
    403: Close.IDENTITY_ENDED,
    404: Close.NO_SUCH_ROOM,
    429: Close.TOO_MANY,
}


class _Identified(BaseModel):
    """As much of a malformed frame as its refusal needs."""

    command_id: Id | None = None


def beside(app: ASGIApp, backend: Services) -> ASGIApp:
    """Inside `app`, each socket would hold some thirty coroutines, and wake them for each frame."""

    def choose(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] == "websocket" and (path := _PATH.fullmatch(scope["path"])):
            return _live(WebSocket(scope, receive, send), path[1], backend)
        return app(scope, receive, send)

    return choose


async def _live(socket: WebSocket, room_id: str, backend: Services) -> None:
    try:
        callers.require_own_origin(socket, backend)
    except Refused:
        await socket.close()  # before the handshake, this is a 403
        return
    await socket.accept()
    viewer = Viewer(socket, callers.token_of(socket))
    held = None
    try:
        await backend.identities.identify(viewer)
        if viewer.player and await callers.address_of(socket):
            held = await backend.tallies.hold(SOCKETS_OF_PLAYER, viewer.player.id)
        if ids.is_id(room_id):
            with backend.identities.follow(viewer):
                await _converse(socket, room_id, viewer, backend)
        else:
            viewer.dismiss(Close.NO_SUCH_ROOM, "There is no such room.")
    except (Refused, AioRpcError) as error:
        problem = problems.problem_of(error)
        viewer.dismiss(_CLOSE_CODES.get(problem.status, Close.TRY_AGAIN_LATER), problem.detail)
    finally:
        if held:
            backend.tallies.release(held)
    await viewer.sent()


async def _converse(socket: WebSocket, room_id: str, viewer: Viewer, backend: Services) -> None:
    async with backend.feeds.watch(room_id, viewer) as feed:
        while (message := await socket.receive())["type"] == "websocket.receive":
            frame = message.get("text") or message.get("bytes") or ""
            await viewer.reply((await _answer(frame, feed, viewer, backend)).model_dump_json())


async def _answer(
    frame: str | bytes, feed: Feed, viewer: Viewer, backend: Services
) -> frames.Ack | frames.Refusal | frames.Pong:
    try:
        given = frames.ClientFrame.model_validate_json(frame).root
    except ValidationError as error:
        command_id = None
        with suppress(ValidationError):
            command_id = _Identified.model_validate_json(frame).command_id
        problem = problems.problem_of(problems.malformed(error.errors()))
        return frames.Refusal(command_id=command_id, problem=problem)
    if isinstance(given, frames.Ping):
        return frames.Pong(now=backend.clock.now())

    with tracing.span(f"socket {given.type}"), COMMAND_SECONDS.labels(given.type).time():
        try:
            player = callers.require(await backend.identities.identify(viewer))
            version = await backend.feeds.act(feed, viewer, player, command(given))
        except Refused as error:
            return frames.Refusal(command_id=given.command_id, problem=problems.problem_of(error))
        return frames.Ack(command_id=given.command_id, version=version)
