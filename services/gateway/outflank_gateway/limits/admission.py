"""Counts each request and each socket, before anything else is done for it."""

from collections.abc import Callable

from fastapi import WebSocket
from fastapi.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from outflank_contracts.refusal import Refused
from outflank_gateway import callers, problems
from outflank_gateway.limits import quotas
from outflank_gateway.limits.tallies import REFUSALS, Tallies
from outflank_gateway.live.frames import Close

_LONGEST_TOKEN = 64


class Admission:
    def __init__(
        self, app: ASGIApp, address_of: Callable[[Scope], str], tallies: Tallies, max_sockets: int
    ) -> None:
        self._app = app
        self._address_of = address_of
        self._tallies = tallies
        self._free_sockets = max_sockets

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = scope["address"] = self._address_of(scope)
        is_socket, held = scope["type"] == "websocket", None
        try:
            # A probe may share its address with players, and a refused one would end the pod.
            if address and scope["path"] != "/healthz":
                self._count_request(scope, address)
            if address and is_socket:
                held = await self._tallies.hold(quotas.SOCKETS_FROM_ADDRESS, address)
        except Refused as refusal:
            if is_socket:
                return await _turn_away(WebSocket(scope, receive, send), refusal.reason)
            return await problems.response_to(refusal)(scope, receive, send)

        self._free_sockets -= is_socket
        try:
            if is_socket and self._free_sockets < 0:
                REFUSALS.labels("sockets-gateway").inc()
                reason = "This server has no room for another connection. Try again shortly."
                await _turn_away(WebSocket(scope, receive, send), reason)
            else:
                await self._app(scope, receive, send)
        finally:
            self._free_sockets += is_socket
            if held:
                self._tallies.release(held)

    def _count_request(self, scope: Scope, address: str) -> None:
        counts = [(quotas.REQUESTS_FROM_ADDRESS, address)]
        # By the token and not by the player whom it names, which nobody has checked yet.
        if token := callers.token_of(HTTPConnection(scope)):
            counts.append((quotas.REQUESTS_WITH_TOKEN, token[:_LONGEST_TOKEN]))
        self._tallies.spend(*counts)


async def _turn_away(socket: WebSocket, reason: str) -> None:
    """A browser tells a page nothing about a handshake that failed, so this one succeeds first."""
    await socket.accept()
    await socket.close(Close.TOO_MANY, reason)
