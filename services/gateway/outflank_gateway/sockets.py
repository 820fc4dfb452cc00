"""The sockets, put together: who may open one, and how it is closed on a refusal."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import WebSocket
from grpc.aio import AioRpcError
from starlette.types import ASGIApp, Receive, Scope, Send

from outflank_contracts.refusal import Refused
from outflank_gateway import callers, problems
from outflank_gateway.app import API
from outflank_gateway.backend import Services
from outflank_gateway.limits import quotas
from outflank_gateway.limits.tallies import Quota
from outflank_gateway.live import routes as room
from outflank_gateway.live.frames import Close
from outflank_gateway.live.viewer import Viewer
from outflank_gateway.metrics import SOCKETS
from outflank_gateway.notices import routes as notices
from outflank_gateway.tournaments import live as tournament

Conversation = Callable[[WebSocket, Viewer, Services], Awaitable[None]]

_OWN = f"{API}/me/live"
_SHARED = re.compile(f"{API}/(rooms|tournaments)/([^/]+)/live")
_CONVERSATIONS = {"rooms": room.converse, "tournaments": tournament.converse}
_CLOSE_CODES = {
    401: Close.IDENTITY_ENDED,
    403: Close.IDENTITY_ENDED,
    404: Close.NO_SUCH_ROOM,
    429: Close.TOO_MANY,
}


def beside(app: ASGIApp, backend: Services) -> ASGIApp:
    """Inside `app`, each socket would hold some thirty coroutines, and wake them for each frame."""

    def choose(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] == "websocket":
            socket = WebSocket(scope, receive, send)
            if scope["path"] == _OWN:
                return _hold(socket, notices.converse, quotas.OWN_SOCKETS, backend)
            if path := _SHARED.fullmatch(scope["path"]):
                converse = partial(_CONVERSATIONS[path[1]], path[2])
                return _hold(socket, converse, quotas.SOCKETS_OF_PLAYER, backend)
        return app(scope, receive, send)

    return choose


async def _hold(socket: WebSocket, converse: Conversation, quota: Quota, backend: Services) -> None:
    try:
        callers.require_own_origin(socket, backend)
    except Refused:
        await socket.close()  # before the handshake, this is a 403
        return
    await socket.accept()
    viewer = Viewer(socket, callers.token_of(socket))
    socket.scope["headers"].clear()  # they have been read, and a browser's take 3 KB
    held = None
    try:
        await backend.identities.identify(viewer)
        if viewer.player and await callers.address_of(socket):
            held = await backend.tallies.hold(quota, viewer.player.id)
        with backend.identities.follow(viewer), SOCKETS.track_inprogress():
            await converse(socket, viewer, backend)
    except (Refused, AioRpcError) as error:
        problem = problems.problem_of(error)
        viewer.dismiss(_CLOSE_CODES.get(problem.status, Close.TRY_AGAIN_LATER), problem.detail)
    finally:
        if held:
            backend.tallies.release(held)
    await viewer.sent()
