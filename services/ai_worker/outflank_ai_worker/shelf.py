"""What the workers keep for each other in NATS. It is only a cache: what is lost is made again."""

import hashlib
from contextlib import suppress

from nats.errors import Error as NatsError

from outflank_runtime.nats.bus import Bus
from outflank_runtime.process.logs import log
from outflank_runtime.rpc.calls import describe


class Shelf:
    """The newest payload under each key. When it is full, the oldest go first."""

    def __init__(self, bus: Bus, name: str, kept_seconds: int, kept_bytes: int) -> None:
        self._bus = bus
        self._stream, self._subjects = f"OUTFLANK_{name.upper()}", f"outflank.{name}"
        self._limits = {"max_age": kept_seconds, "max_bytes": kept_bytes, "max_msgs_per_subject": 1}

    async def get(self, key: str) -> bytes | None:
        if self._bus.nats.is_connected:
            with suppress(NatsError):
                jetstream = self._bus.nats.jetstream(timeout=1)
                return (await jetstream.get_last_msg(self._stream, self._subject(key))).data or b""
        return None

    async def put(self, key: str, payload: bytes) -> None:
        if not self._bus.nats.is_connected:
            return
        try:
            await self._bus.store(self._subject(key), payload, self._declare)
        except NatsError as error:
            log.warning("could not share a result", stream=self._stream, error=describe(error))

    async def _declare(self) -> None:
        await self._bus.declare(name=self._stream, subjects=[f"{self._subjects}.>"], **self._limits)

    def _subject(self, key: str) -> str:
        return f"{self._subjects}.{hashlib.blake2b(key.encode(), digest_size=16).hexdigest()}"
