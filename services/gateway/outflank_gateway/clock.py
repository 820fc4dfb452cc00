"""The server's time, as the timer service last told it."""

import time

from outflank.timer.v1.timer_pb2 import GetTimeRequest
from outflank.timer.v1.timer_pb2_grpc import TimerServiceStub

SYNC_SECONDS = 5
_LONGEST_USEFUL_TRIP_MS = 100


class Clock:
    def __init__(self, timer: TimerServiceStub) -> None:
        self._timer = timer
        self._offset = time.time() * 1000 - _steady()

    def now(self) -> int:
        return round(_steady() + self._offset)

    async def sync(self) -> None:
        asked = _steady()
        now = (await self._timer.GetTime(GetTimeRequest())).now
        answered = _steady()
        offset = now - (asked + answered) / 2
        # A slow answer is only worth having if it shows us to be further out than it can be.
        if answered - asked < max(_LONGEST_USEFUL_TRIP_MS, abs(offset - self._offset)):
            self._offset = offset


def _steady() -> float:
    return time.monotonic() * 1000
