"""Core NATS. Every message is a hint that may be lost or repeated; Redis holds what is owed."""

import asyncio
import ssl
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, cast
from urllib.parse import unquote, urlsplit

from nats.aio.client import Client
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription as NatsSubscription
from nats.errors import ConnectionReconnectingError
from nats.errors import Error as NatsError
from nats.js.errors import APIError, NoStreamResponseError

from outflank_runtime.process import tracing
from outflank_runtime.process.logs import log
from outflank_runtime.process.settings import Settings

SETTLE_SECONDS = 2
_OTHER_CONFIG = 10058  # JetStream's code for a stream that exists with other settings

# Given each payload, in the task that reads the connection.
OnMessage = Callable[[bytes], None]


class Subscription:
    """A gateway has one for each room, and the client's own cost 5 KB in a task and a queue.

    So this passes for the future of a request, which the client hands each message directly.
    """

    __slots__ = ("_early", "_made", "_on_message", "_subject")

    def __init__(self, subject: str, on_message: OnMessage, early: set["Subscription"]) -> None:
        self._subject = subject
        self._on_message = on_message
        self._early = early
        self._made: NatsSubscription | None = None

    async def make(self, nats: Client) -> None:
        self._made = await nats.subscribe(self._subject, future=cast(asyncio.Future[Msg], self))
        del self._made._pending_queue

    def cancelled(self) -> bool:
        return False

    def set_result(self, message: Msg) -> None:
        try:
            self._on_message(message.data)
        except Exception:
            log.exception("a message failed", subject=message.subject)

    async def unsubscribe(self) -> None:
        self._early.discard(self)
        if self._made:
            await self._made.unsubscribe()


class Bus:
    def __init__(self, settings: Settings) -> None:
        self.nats = Client()
        self._replicas = settings.nats_replicas
        # Counts connections, so that users can tell that messages may have been missed.
        self.connection = 0
        self._urls = [str(url) for url in settings.nats_url]
        ca_file = settings.nats_ca_file
        self._tls = ssl.create_default_context(cafile=ca_file) if ca_file else None
        self._complained = False
        # The client renews subscriptions when it reconnects, but takes none until it has connected.
        self._early: set[Subscription] = set()

    async def connect(self, name: str) -> None:
        """Wait for the first connection. Later ones are made in the background, for ever."""
        # The client would send a URL's password still percent-encoded.
        login = urlsplit(self._urls[0])
        await self.nats.connect(
            self._urls,
            user=login.password and unquote(login.username or ""),
            password=login.password and unquote(login.password),
            tls=self._tls,
            name=name,
            max_reconnect_attempts=-1,
            reconnect_time_wait=0.5,  # type: ignore[arg-type]
            ping_interval=1,
            error_cb=self._on_error,
            reconnected_cb=self._on_reconnected,
        )
        self._complained = False
        self.connection += 1
        while self._early:
            await self._early.pop().make(self.nats)

    async def close(self) -> None:
        if self.connection:
            with suppress(NatsError, OSError):
                await self.nats.close()

    async def is_connected(self) -> bool:
        return self.nats.is_connected

    async def settle(self) -> None:
        """In a cluster, a stream and its consumers take a moment to agree with each other."""
        await asyncio.sleep(SETTLE_SECONDS if self._replicas > 1 else 0)

    async def declare(self, **stream: Any) -> None:
        """Makes a stream, or gives it more copies if the settings now ask for more."""
        jetstream = self.nats.jetstream(timeout=2)
        try:
            await jetstream.add_stream(num_replicas=self._replicas, **stream)
        except APIError as error:
            if error.err_code != _OTHER_CONFIG:
                raise
            copies = (await jetstream.stream_info(stream["name"])).config.num_replicas or 1
            await jetstream.update_stream(num_replicas=max(copies, self._replicas), **stream)

    def require_connection(self) -> None:
        """Otherwise the client would hold a request back, and send it long after it mattered."""
        if not self.nats.is_connected:
            raise ConnectionReconnectingError

    async def publish(self, subject: str, payload: bytes) -> None:
        if self.nats.is_connected:
            with suppress(NatsError):
                await self.nats.publish(subject, payload)

    async def store(
        self, subject: str, payload: bytes, declare: Callable[[], Awaitable[None]], **headers: str
    ) -> None:
        """Returns once a stream has it. `declare` makes the stream, if NATS has none."""
        jetstream, sent = self.nats.jetstream(timeout=2), (tracing.headers() or {}) | headers
        try:
            await jetstream.publish(subject, payload, headers=sent or None)
        except NoStreamResponseError:
            await declare()
            await jetstream.publish(subject, payload, headers=sent or None)

    async def subscribe(self, subject: str, on_message: OnMessage) -> Subscription:
        """Returns once the server has the subscription, unless it is slow or away."""
        subscription = Subscription(subject, on_message, self._early)
        if not self.connection:
            self._early.add(subscription)
            return subscription
        await subscription.make(self.nats)
        if self.nats.is_connected:
            with suppress(NatsError, asyncio.TimeoutError):
                await self.nats.flush(timeout=1)
        return subscription

    async def _on_error(self, error: Exception) -> None:
        if not self._complained:
            log.warning("trouble with NATS", error=repr(error))
        self._complained = not self.nats.is_connected

    async def _on_reconnected(self) -> None:
        log.info("NATS is back")
        self.connection += 1
        self._complained = False
