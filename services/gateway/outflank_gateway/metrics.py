"""How many players are here, and how long they wait."""

import time

from prometheus_client import Gauge, Histogram
from starlette.types import ASGIApp, Message, Receive, Scope, Send

SOCKETS = Gauge("outflank_sockets", "Open sockets on this gateway.")

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 4)
COMMAND_SECONDS = Histogram(
    "outflank_command_seconds",
    "From a command's arrival, on a socket or in a request, until it is stored or refused.",
    ["command"],
    buckets=_BUCKETS,
)
HTTP_SECONDS = Histogram(
    "outflank_http_seconds",
    "From a request's arrival until its answer begins.",
    ["route", "status"],
    buckets=_BUCKETS,
)


def timed(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        started = time.perf_counter()

        async def timing(message: Message) -> None:
            if message["type"] == "http.response.start":
                # A route's name, never its path, which is the caller's text.
                route = getattr(scope.get("route"), "name", "site")
                HTTP_SECONDS.labels(route, message["status"]).observe(time.perf_counter() - started)
            await send(message)

        await app(scope, receive, timing if scope["type"] == "http" else send)

    return wrapped
