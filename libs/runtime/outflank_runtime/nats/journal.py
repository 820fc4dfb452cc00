"""Durable streams: every reader gets every entry, at its own pace and across restarts.

An entry is kept until each reader that existed when it was written has dealt with it.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from nats.js import api
from nats.js.errors import APIError, NotFoundError

from outflank_contracts import ids
from outflank_runtime.nats.bus import Bus
from outflank_runtime.nats.consumer import add_durable
from outflank_runtime.process.logs import log

# So that a reader which has gone for good can't fill the disk.
KEPT_SECONDS = 7 * 24 * 3600
# A cluster's answer to a key whose first copy it is still storing, which may yet fail.
_BEING_STORED = 10158
_WAITS_SECONDS = (0.02, 0.05, 0.1, 0.3, 0.5, 1)


@dataclass(frozen=True)
class Journal:
    name: str

    @property
    def stream(self) -> str:
        return f"OUTFLANK_{self.name.upper()}"

    @property
    def subject(self) -> str:
        return f"outflank.journals.{self.name}"

    async def append(self, bus: Bus, key: str, payload: bytes) -> None:
        """Returns once NATS has stored it. A key that comes again soon is dropped."""
        for seconds in _WAITS_SECONDS:
            try:
                return await self._store(bus, key, payload)
            except APIError as error:
                if error.err_code != _BEING_STORED:
                    raise
            await asyncio.sleep(seconds)
        return await self._store(bus, key, payload)

    async def _store(self, bus: Bus, key: str, payload: bytes) -> None:
        bus.require_connection()
        headers = {api.Header.MSG_ID.value: key}
        await bus.store(self.subject, payload, lambda: self.declare(bus), **headers)

    async def declare(self, bus: Bus) -> None:
        await bus.declare(
            name=self.stream,
            subjects=[self.subject],
            retention=api.RetentionPolicy.INTEREST,
            max_age=KEPT_SECONDS,
        )


# Of GameRecorded.
GAMES_RECORDED = Journal("recorded")


@dataclass(frozen=True)
class Reader:
    """One part's place in a journal, for a `Consumer`. The part's replicas share it."""

    journal: Journal
    durable: str
    is_sent_again: ClassVar[bool] = False

    @property
    def name(self) -> str:
        return self.journal.name

    @property
    def stream(self) -> str:
        return self.journal.stream

    async def prepare(self, bus: Bus) -> None:
        await self.journal.declare(bus)
        if await self._is_ahead(bus):
            await bus.settle()
            if await self._is_ahead(bus):
                await self._forget_place(bus)
        await add_durable(bus, self.stream, self.durable)

    async def _is_ahead(self, bus: Bus) -> bool:
        jetstream = bus.nats.jetstream(timeout=2)
        with suppress(NotFoundError):
            place = (await jetstream.consumer_info(self.stream, self.durable)).delivered
            last = (await jetstream.stream_info(self.stream)).state.last_seq
            return bool(place and place.stream_seq > last)
        return False

    async def _forget_place(self, bus: Bus) -> None:
        """After a power cut it may lie past the stream's end, and new entries would be skipped."""
        log.warning("a reader was ahead of its stream, so it starts again", reader=self.durable)
        # Entries that nobody waits for are dropped, so a stand-in waits meanwhile, and then lapses.
        await add_durable(bus, self.stream, f"{self.durable}-{ids.new_id()}", inactive_threshold=30)
        await bus.nats.jetstream(timeout=2).delete_consumer(self.stream, self.durable)
