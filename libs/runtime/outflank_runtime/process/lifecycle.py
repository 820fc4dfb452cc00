"""A service's process: it starts its pieces, runs until told to stop, and closes them in order."""

import asyncio
import signal
import sys
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from typing import Any

import grpc
import uvloop
from grpc_health.v1 import health_pb2_grpc
from prometheus_client import Gauge, start_http_server
from redis.asyncio import Redis

from outflank_contracts.parts import Part, Store
from outflank_runtime.nats.bus import Bus
from outflank_runtime.process import logs, tracing
from outflank_runtime.process.logs import log
from outflank_runtime.process.settings import Settings
from outflank_runtime.process.startup import CannotStart, hosts_for, listen
from outflank_runtime.redis.clients import FOLLOW_SECONDS, Clients
from outflank_runtime.rpc import calls
from outflank_runtime.rpc.calls import Servicer

# How long calls and jobs in hand get to finish.
GRACE_SECONDS = 10

TASKS = Gauge("outflank_tasks", "Tasks on the event loop.")

Spawn = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]


class Process:
    """What a service's `start` function asks for its connections and tasks."""

    def __init__(self, part: Part, settings: Settings, closing: AsyncExitStack) -> None:
        self.part = part
        self.port = settings.port or part.port
        self.stopping = asyncio.Event()
        self._settings = settings
        self._closing = closing
        self._reached: set[str] = set()
        self._checks: list[calls.Check] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._server: grpc.aio.Server | None = None
        self._crashed = False

    def redis(self) -> Redis:
        self._reached.add("redis")
        clients = Clients(self._settings)
        self._closing.push_async_callback(clients.redis.aclose)
        self._checks.append(clients.redis.ping)
        if clients.has_sentinels:
            self.every(FOLLOW_SECONDS, clients.follow)
        self.every(1, clients.survey)
        return clients.redis

    def bus(self) -> Bus:
        """It connects in the background, since people can play each other without NATS."""
        self._reached.add("nats")
        bus = Bus(self._settings)
        connecting = asyncio.create_task(bus.connect(self.part.name))
        connecting.add_done_callback(self._on_done)
        self._closing.push_async_callback(bus.close)
        self._closing.callback(connecting.cancel)
        self._checks.append(bus.is_connected)
        return bus

    def channel(self, callee: str) -> grpc.aio.Channel:
        self._reached.add(callee)
        channel = calls.channel(self._settings.address_of(callee))
        self._closing.push_async_callback(channel.close)
        return channel

    def uses(self, name: Store, close: Callable[[], Awaitable[object]]) -> None:
        """A store whose client is the service's own."""
        self._reached.add(name)
        self._closing.push_async_callback(close)

    def needs(self, check: calls.Check) -> None:
        """Count something else towards being ready."""
        self._checks.append(check)

    def serve(self, add: Callable[[Servicer, grpc.aio.Server], None], servicer: Servicer) -> None:
        """Calls are taken once `start` has returned."""
        self._server = self._server or grpc.aio.server(options=calls.SERVER_OPTIONS)
        add(calls.guarded(servicer), self._server)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run in the background. It gets time to finish on a stop; its crash stops the process."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)
        return task

    def every(self, seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
        """Repeat until the stop, with `seconds` between rounds, right through outages."""
        self.spawn(self._repeat(seconds, chore))

    async def _repeat(self, seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
        failing = False
        while not self.stopping.is_set():
            try:
                with tracing.untraced():
                    await chore()
                failing = False
            except calls.OUTAGES as error:
                if not failing and not self.stopping.is_set():
                    log.info("waiting for a dependency", error=calls.describe(error))
                failing = True
            with suppress(TimeoutError):
                await asyncio.wait_for(self.stopping.wait(), seconds)

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("a background task crashed", exc_info=error)
            self._crashed = True
            self.stopping.set()

    async def _start(self, start: Coroutine[Any, Any, None]) -> None:
        await start
        # NetworkPolicies follow from the registry, and would drop a call that it doesn't list.
        if differing := self._reached ^ set(self.part.reaches):
            names = ", ".join(sorted(differing))
            raise CannotStart(f"{self.part.name}'s main.py and parts.py disagree about {names}")
        self.every(2, _count_tasks)
        if server := self._server:
            health_pb2_grpc.add_HealthServicer_to_server(calls.Health(self._checks), server)
            host, port = hosts_for(self._settings.host)[-1], self.port  # gRPC takes `::` for both
            listen(host, port).close()  # gRPC's own error doesn't name the cause
            server.add_insecure_port(f"[{host}]:{port}" if ":" in host else f"{host}:{port}")
            await server.start()
            self._closing.push_async_callback(server.stop, GRACE_SECONDS)
        log.info("started", port=self.port)

    async def _live(self, start: Coroutine[Any, Any, None]) -> int:
        for signum in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(signum, self.stopping.set)
        starting = asyncio.create_task(self._start(start))
        stop = asyncio.create_task(self.stopping.wait())
        await asyncio.wait((starting, stop), return_when=asyncio.FIRST_COMPLETED)
        if starting.done():
            starting.result()
        starting.cancel()
        await stop
        log.info("stopping")
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=GRACE_SECONDS)
        for task in self._tasks:
            task.cancel()
        return 1 if self._crashed else 0


async def _count_tasks() -> None:
    TASKS.set(len(asyncio.all_tasks()))


def run(
    part: Part,
    settings: Settings,
    start: Callable[[Process, Settings], Coroutine[Any, Any, None]],
) -> int:
    """Run a service until SIGTERM or SIGINT. Returns the exit status."""

    async def live() -> int:
        async with AsyncExitStack() as closing:
            closing.callback(tracing.configure(part.name, settings))
            process = Process(part, settings, closing)
            return await process._live(start(process, settings))

    logs.configure(part.name, settings)
    # While a thread runs Python, the loop waits this long for each of its turns.
    sys.setswitchinterval(0.0005)
    if port := settings.metrics_port:
        try:
            start_http_server(port, hosts_for(settings.metrics_host)[-1])
        except OSError as error:
            raise CannotStart(f"can't serve metrics on port {port}: {error.strerror}") from None
    return uvloop.run(live())
