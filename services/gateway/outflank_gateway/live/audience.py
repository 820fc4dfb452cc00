"""The sockets that follow one thing, and telling thousands of them without holding up a move."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

from outflank_gateway.live.viewer import Viewer

Item = TypeVar("Item")

AT_A_TURN = 32


class Audience:
    __slots__ = ("_spreading", "_topic", "text", "version", "viewers")

    def __init__(self, topic: str) -> None:
        self.viewers: set[Viewer] = set()
        # The newest that this gateway knows, and its frame.
        self.version, self.text = 0, ""
        self._topic = topic
        self._spreading: asyncio.Task[None] | None = None

    def show(self, viewer: Viewer) -> None:
        viewer.show(self.version, self.text, self._topic)

    def show_all_soon(self) -> None:
        self._spreading = self._spreading or asyncio.create_task(self._spread())

    async def _spread(self) -> None:
        spread = 0
        while spread < self.version:
            spread = self.version
            async for viewer in by_turns(self.viewers):
                self.show(viewer)
        self._spreading = None


async def by_turns(items: Iterable[Item]) -> AsyncIterator[Item]:
    """Lets moves through, which would otherwise wait for thousands of rooms or watchers."""
    for count, item in enumerate(list(items), 1):
        yield item
        if count % AT_A_TURN == 0:
            await asyncio.sleep(0)
