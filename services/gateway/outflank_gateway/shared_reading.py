"""Something that every home page asks for, so it is read once a second for all of them."""

import asyncio
import math
import time
from abc import ABC, abstractmethod
from typing import Generic, TypeVar

Value = TypeVar("Value")

FRESH_SECONDS = 1


class SharedReading(ABC, Generic[Value]):
    def __init__(self) -> None:
        self._reading: asyncio.Task[Value] | None = None
        self._read_at = -math.inf

    async def read(self) -> Value:
        """Whoever asks during a reading shares it."""
        is_stale = time.monotonic() - self._read_at > FRESH_SECONDS
        if self._reading is None or (is_stale and self._reading.done()):
            self._reading, self._read_at = asyncio.create_task(self._fetch()), time.monotonic()
        return await asyncio.shield(self._reading)

    @abstractmethod
    async def _fetch(self) -> Value: ...
