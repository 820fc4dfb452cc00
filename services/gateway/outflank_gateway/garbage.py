"""Collects reference cycles in small steps, since every socket waits while a collection runs.

Python's own collector starts when enough more objects are made than freed. Sockets make and free
theirs at the same rate, so with thousands of them it runs seldom, finds nothing, and takes long.
"""

import gc
import sys

STEP_SECONDS = 0.05
# What outlives a step is looked at again only once the heap has grown by this factor.
GROWTH = 1.25


class Garbage:
    def __init__(self) -> None:
        gc.disable()
        self._blocks = sys.getallocatedblocks()

    async def collect(self) -> None:
        gc.collect(0)
        blocks = sys.getallocatedblocks()
        if blocks > GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        self._blocks = min(self._blocks, blocks)
