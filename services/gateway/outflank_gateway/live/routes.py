"""A room's socket: each new version out, commands in."""

from contextlib import suppress

from fastapi import WebSocket
from pydantic import BaseModel, ValidationError

from outflank_contracts import ids
from outflank_contracts.refusal import Refused
from outflank_gateway import callers, problems
from outflank_gateway.backend import Services
from outflank_gateway.live import frames
from outflank_gateway.live.feed import Feed
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.metrics import COMMAND_SECONDS
from outflank_gateway.rooms.requests import command
from outflank_gateway.wire.bodies import Id
from outflank_runtime.process import tracing


class _Identified(BaseModel):
    """As much of a malformed frame as its refusal needs."""

    command_id: Id | None = None


async def converse(room_id: str, socket: WebSocket, viewer: Viewer, backend: Services) -> None:
    if not ids.is_id(room_id):
        viewer.dismiss(frames.Close.NO_SUCH_ROOM, "There is no such room.")
        return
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
        message = command(given, backend.clock.now(), viewer.line.round_trip_ms)
        if message.HasField("move"):
            viewer.says_thought = message.move.HasField("think_ms")
        try:
            player = callers.require(await backend.identities.identify(viewer))
            with backend.pressure.obeying(feed.id, message):
                version = await backend.feeds.act(feed, viewer, player, message)
        except Refused as error:
            problem, wait = problems.problem_of(error), problems.wait_after(error)
            return frames.Refusal(command_id=given.command_id, problem=problem, retry_after=wait)
        return frames.Ack(command_id=given.command_id, version=version)
