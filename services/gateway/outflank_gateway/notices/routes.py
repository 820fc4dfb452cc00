"""A player's own socket: notices out, and a wish for a game in."""

from fastapi import WebSocket
from pydantic import ValidationError
from websockets.frames import CloseCode

from outflank_gateway import callers, problems
from outflank_gateway.backend import Services
from outflank_gateway.live.frames import Ping, Pong, Refusal
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.notices import frames
from outflank_gateway.notices.seeking import Seeking


async def converse(socket: WebSocket, viewer: Viewer, backend: Services) -> None:
    player = callers.require(viewer.player)
    seeking, is_restart = Seeking(player, viewer, backend), False
    async with backend.inboxes.open(player.id, viewer):
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                frame = message.get("text") or message.get("bytes") or ""
                if answer := _answer(frame, seeking, backend):
                    await viewer.reply(answer.model_dump_json())
            is_restart = message.get("code") == CloseCode.SERVICE_RESTART
        finally:
            await seeking.end(keep_place=is_restart)


def _answer(frame: str | bytes, seeking: Seeking, backend: Services) -> Refusal | Pong | None:
    try:
        given = frames.MyClientFrame.model_validate_json(frame).root
    except ValidationError as error:
        problem = problems.problem_of(problems.malformed(error.errors()))
        return Refusal(command_id=None, problem=problem)
    if isinstance(given, Ping):
        return Pong(now=backend.clock.now())
    seeking.want(given if isinstance(given, frames.Seek) else None)
    return None
